import { defineBrowser } from "windowseat";
import { BISTRO_IDLE_SECONDS, BISTRO_PORT, BISTRO_URL } from "./settings.ts";

export const browser = defineBrowser({
  scope: "user",
  idleTtlSeconds: BISTRO_IDLE_SECONDS,
  localhost: [BISTRO_PORT],
  // The agent fills in the form. Booking and cancelling go through only while a person holds the window.
  humanOnly: [`POST ${BISTRO_URL}/api/bookings*`, `POST ${BISTRO_URL}/api/subscription/cancel`],
});
