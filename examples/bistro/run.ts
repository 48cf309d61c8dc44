// Starts the site, and then `windowseat` with this script's arguments. The default is `dev`: these jobs need a person.
import { explainPort, windowseat } from "../shared/command.ts";
import { BISTRO_PORT } from "./settings.ts";
import { startBistro } from "./site.ts";

const args = process.argv.slice(2);
const bistro = await startBistro({
  port: BISTRO_PORT,
  onCode: (code) => console.log(`Bistro Lune's one-time code: ${code}`),
}).catch(explainPort("BISTRO_PORT"));

if (args[0] !== "eval") {
  console.log(`Demo site: ${bistro.url}
Sign in there as ${bistro.account.email} with the password ${bistro.account.password}
Its one-time codes appear here.
`);
}

await windowseat(args.length > 0 ? args : ["dev"], { SITE: bistro.url });
await bistro.close();
