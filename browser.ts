import { defineBrowser } from "windowseat";
import { BISTRO_IDLE_SECONDS, BISTRO_PORT } from "./examples/bistro/settings.ts";

export const browser = defineBrowser({
  scope: "user",
  idleTtlSeconds: BISTRO_IDLE_SECONDS,
  localhost: [BISTRO_PORT],
});
