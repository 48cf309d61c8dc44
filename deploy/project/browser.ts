// The browser that the nodes serve. Agents have to declare the same one.
import { defineBrowser } from "windowseat";

export const browser = defineBrowser({ scope: "user" });
