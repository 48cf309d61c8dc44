import { defineBrowser } from "windowseat";
import { STAFF } from "./records.ts";
import { DESK_PORT, DESK_URL } from "./settings.ts";

const DESK = `localhost:${DESK_PORT}`;

export const browser = defineBrowser({
  scope: "user",
  // Anyone can write a ticket, and the model reads it. So the browser reaches the desk alone, and lifts no block.
  allowList: [DESK],
  localhost: [DESK_PORT],
  humanOnly: [`POST ${DESK_URL}/admin/users/*/unblock`],
  secrets: { DESK_PASSWORD: { value: STAFF.password, hosts: [DESK] } },
});
