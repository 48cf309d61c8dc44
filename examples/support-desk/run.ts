// Starts the desk, and works two tickets. With arguments, it runs `windowseat` with those instead.
import { explainPort, windowseat } from "../shared/command.ts";
import { DESK_PORT } from "./settings.ts";
import { startDesk } from "./site.ts";

const args = process.argv.slice(2);
const desk = await startDesk(DESK_PORT).catch(explainPort("DESK_PORT"));

if (args.length > 0) await windowseat(args, { SITE: desk.url });
else {
  const { newThread, print } = await import("../shared/job.ts");
  const { agent, options } = await import("./agent.ts");
  for (const task of ["Handle ticket 101", "Handle ticket 102"])
    print(task, await agent.invoke({ messages: task }, newThread()));
  await options.browser.close();
}
await desk.close();
