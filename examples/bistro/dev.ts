// Starts the demo site, and then `windowseat dev` with this script's arguments.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { BISTRO_PORT } from "./settings.ts";
import { startBistro } from "./site.ts";

const bistro = await startBistro({
  port: BISTRO_PORT,
  onCode: (code) => console.log(`Bistro Lune's one-time code: ${code}`),
}).catch((error: unknown) => {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(`The demo site cannot start: ${cause}\nSet BISTRO_PORT to a free port, and try again.`);
  process.exit(1);
});

console.log(`Demo site: ${bistro.url}
Sign in there as ${bistro.account.email} with the password ${bistro.account.password}
Its one-time codes appear here.
`);

const dev = spawn(process.execPath, ["bin/windowseat.js", "dev", ...process.argv.slice(2)], {
  cwd: resolve(import.meta.dirname, "../.."),
  stdio: "inherit",
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => dev.kill(signal));

await once(dev, "exit");
await bistro.close();
process.exitCode = dev.exitCode ?? 1;
