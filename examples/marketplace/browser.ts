import { defineBrowser } from "windowseat";
import { MARKET_PORT } from "./settings.ts";

// Notes belong to the browser's owner, so under "user" they last from one thread to the next.
export const browser = defineBrowser({
  scope: "user",
  allowList: [`localhost:${MARKET_PORT}`],
  localhost: [MARKET_PORT],
});
