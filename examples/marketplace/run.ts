// Starts the marketplace and a receiver of notices, and shops three times. With arguments, it runs `windowseat` instead.
import { explainPort, windowseat } from "../shared/command.ts";
import { startReceiver } from "./receiver.ts";
import { MARKET_PORT, NOTICE_PORT } from "./settings.ts";
import { startMarket } from "./site.ts";

const FIRST = "Add the Alder stovetop kettle in Sage to my cart";
const SECOND = "Add the Brook pour-over kettle in Ochre to my cart";

const args = process.argv.slice(2);
const market = await startMarket(MARKET_PORT).catch(explainPort("MARKET_PORT"));
const receiver = await startReceiver(
  ({ type, data }) => console.error(`Signed notice, ${type}: ${data.summary}`),
  NOTICE_PORT,
).catch(explainPort("MARKET_NOTICE_PORT"));

if (args.length > 0) await windowseat(args, { SITE: market.url });
else {
  const { InMemoryStore } = await import("@langchain/langgraph");
  const { createBrowserAgent } = await import("windowseat");
  const { newThread, print } = await import("../shared/job.ts");
  const { options } = await import("./agent.ts");
  const store = new InMemoryStore();
  const visits = [
    { title: "A first visit", task: FIRST, store },
    { title: "A second visit, with the notes of the first", task: SECOND, store },
    { title: "The second visit again, with an empty store", task: SECOND, store: new InMemoryStore() },
  ];
  for (const { title, task, ...notes } of visits) {
    console.log(`\n== ${title}`);
    market.records.cart = [];
    print(task, await createBrowserAgent({ ...options, ...notes }).invoke({ messages: task }, newThread()));
  }
  await options.browser.close();
}
await Promise.all([market.close(), receiver.close()]);
