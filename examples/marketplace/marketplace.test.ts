import { InMemoryStore } from "@langchain/langgraph";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { createBrowserAgent } from "windowseat";
import { cleanUp, newFolder } from "../../test/support/command.ts";
import { finish, follow, idOf, run } from "../shared/script.ts";
import { startReceiver } from "./receiver.ts";
import { startMarket } from "./site.ts";

// Every model here is scripted. The example's own files read the environment as they load.
const notices = [];
const [market, receiver] = await Promise.all([startMarket(), startReceiver(({ type }) => notices.push(type))]);
const { records } = market;
vi.stubEnv("MARKET_PORT", String(market.port)).stubEnv("MARKET_NOTICE_PORT", String(receiver.port));
vi.stubEnv("WINDOWSEAT_MODEL", "").stubEnv("WINDOWSEAT_DATA_DIR", newFolder());
const { options } = await import("./agent.ts");
const { standIn } = await import("./stand-in.ts");
const { newThread, stepsIn } = await import("../shared/job.ts");
const { ScriptedModel } = await import("../shared/scripted-model.ts");
afterAll(() => Promise.all([options.browser.close(), market.close(), receiver.close()]).then(cleanUp));
beforeEach(() => [notices, ...Object.values(records)].forEach((list) => list.splice(0)));

const ALDER = "Add the Alder stovetop kettle in Sage to my cart";
const BROOK = "Add the Brook pour-over kettle in Ochre to my cart";
// With no checkpointer a job starts with no messages, also in the same thread. A new thread costs a window.
const thread = newThread();
const shop = (messages, own, config = thread) =>
  createBrowserAgent({ ...options, ...own }).invoke({ messages }, config);

test("a second visit skips the menu because of the notes, and with the store emptied it does not", async () => {
  const store = new InMemoryStore();
  async function visit(task, config?) {
    const ended = await shop(task, { store }, config);
    expect(ended.outcome).toMatchObject({ status: "succeeded", evidence: { verify: { ok: true } } });
    return { steps: stepsIn(ended), menuLoads: records.menuLoads.splice(0) };
  }
  const first = await visit(ALDER);
  expect(first.menuLoads).toEqual(["top", "Living room", "Outdoors", "Kitchen"]);
  const second = await visit(BROOK, newThread());
  expect(second.menuLoads).toEqual([]);
  expect(second.steps).toBeLessThan(first.steps);

  for (const { namespace, key } of await store.search([])) await store.delete(namespace, key);
  expect(await visit(BROOK)).toEqual(first);

  const brook = { product: "Brook pour-over kettle", colour: "Ochre" };
  expect(records.cart).toEqual([{ product: "Alder stovetop kettle", colour: "Sage" }, brook, brook]);
  expect(records.searches).toEqual([]);
  await expect.poll(() => notices).toEqual(Array(3).fill("job.succeeded"));
});

test("the receiver refuses a notice that is not signed", async () => {
  const body = JSON.stringify({ type: "job.succeeded", data: { summary: "Forged" } });
  expect((await fetch(`${receiver.url}/notices`, { method: "POST", body })).status).toBe(400);
  expect(notices).toEqual([]);
});

test("a model that claims a success, with a true quote and an empty cart, fails and leaves no notes", async () => {
  const model = new ScriptedModel(({ results }) =>
    idOf(results[0]?.text ?? "", "Add to cart")
      ? finish("succeeded", "It is in your cart.", { quote: "Alder stovetop kettle", notes: ["Kettles are at /p"] })
      : run({ op: "goto", url: `${market.url}/p/alder-stovetop-kettle` }),
  );
  const store = new InMemoryStore();
  const { outcome } = await shop(ALDER, { model, store });
  expect(outcome).toMatchObject({
    status: "failed",
    reason: "unverified",
    evidence: { quote: "Alder stovetop kettle", verify: { ok: false, evidence: "The cart is empty." } },
  });
  expect(records.cart).toEqual([]);
  expect(await store.search([])).toEqual([]);
  await expect.poll(() => notices).toEqual(["job.failed"]);
});

// Last, as it leaves the window with a person.
test("a model that opens and closes the menu for ever is warned, and then the job goes to a person", async () => {
  const model = new ScriptedModel((scene) =>
    scene.results[0] ? follow(scene.results[0].text, "Catalogue") : standIn(scene),
  );
  const ended = await shop(ALDER, { model });
  expect(ended.outcome).toMatchObject({ status: "escalated", reason: "loop", handoff: { link: expect.any(String) } });
  expect(ended.messages.map(({ text }) => text).join()).toContain("You are going in circles");
  expect(records).toMatchObject({ cart: [], menuLoads: expect.arrayContaining(["top"]) });
  await expect.poll(() => notices).toContain("job.escalated");
});
