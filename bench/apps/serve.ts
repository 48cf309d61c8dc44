// Usage: node bench/apps/serve.ts [APP[@RELEASE]…]. Keeps applications up until Ctrl+C, to try jobs by hand.
import { once } from "node:events";
import { Command } from "commander";
import { APPLICATIONS } from "./applications.ts";
import { USERNAME } from "./server.ts";

const NAMES = APPLICATIONS.map(({ name }) => name);
const command: Command = new Command("node bench/apps/serve.ts")
  .argument("[app...]", `${NAMES.join(", ")}; node-red@4.0.9 asks for another release (default: all)`)
  .parse();
const chosen = (command.args.length > 0 ? command.args : NAMES).map((argument) => {
  const [name, release] = argument.split("@");
  const application = APPLICATIONS.find((candidate) => candidate.name === name);
  if (!application) command.error(`No application is named "${name}". There are ${NAMES.join(", ")}.`);
  return { application, release };
});

const stopped = Promise.race(["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal)));
await using servers = new AsyncDisposableStack();
for (const { application, release } of chosen) {
  const { url, password } = servers.use(await application.start(release));
  console.log(`${application.name.padEnd(10)}  ${url}  user ${USERNAME}  password ${password}`);
}
console.log(`Ready. Ctrl+C, or kill ${process.pid}, stops them and deletes their data.`);
await stopped;
