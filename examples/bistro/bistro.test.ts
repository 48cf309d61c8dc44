import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, MemorySaver } from "@langchain/langgraph";
import { createAgent } from "langchain";
import { expect, onTestFinished, test, vi } from "vitest";
import { defineBrowser } from "windowseat";
import { endHandoff } from "../../test/support/booking-desk.ts";
import { ScriptedModel } from "./scripted-model.ts";
import { startBistro } from "./site.ts";

test("the scripted model stops at the login, and once signed in runs its three errands", async () => {
  const bistro = await startBistro();
  const dataDir = mkdtempSync(join(tmpdir(), "windowseat-bistro-"));
  vi.stubEnv("WINDOWSEAT_DATA_DIR", dataDir);
  const browser = defineBrowser({ localhost: [bistro.port] });
  onTestFinished(async () => {
    await Promise.all([browser.close(), bistro.close()]);
    rmSync(dataDir, { recursive: true });
  });
  const model = new ScriptedModel(bistro.url);
  const agent = createAgent({ model, middleware: [browser.middleware()], checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: "t" }, recursionLimit: 100 };
  const ask = (content) => agent.invoke({ messages: [{ role: "user", content }] }, config);
  const answerTo = async (content) => (await ask(content)).messages.at(-1).text;

  const [pause] = (await ask("A table for two on Friday")).__interrupt__;
  await endHandoff(pause.value.link, { state: "declined" });
  expect((await agent.invoke(new Command({ resume: true }), config)).messages.at(-1).text).toContain("changed nothing");

  // Signing in through the live view is the story test's part.
  const run = browser.tools().find(({ name }) => name === "browser_run");
  const submit = (fields) => {
    const fills = Object.entries(fields).map(([name, value]) => ({ op: "fill", role: "textbox", name, value }));
    return run.invoke({ actions: [...fills, { op: "press", key: "Enter" }] }, config);
  };
  await submit({ Email: bistro.account.email, Password: bistro.account.password });
  await submit({ "One-time code": bistro.records.codes[0] });

  expect(await answerTo("A table for two on Friday")).toMatch(/for 2 on Friday.* is booked/);
  expect(await answerTo("Book for 5 on Monday, please")).toMatch(/for 5 on Monday.* is booked/);
  expect(await answerTo("Cancel Monday's booking")).toContain("is cancelled");
  expect(await answerTo("Cancel my subscription")).toContain("is cancelled");
  expect(await answerTo("What is the weather?")).toContain("scripted stand-in");
  const { bookings, subscription } = bistro.records;
  expect(bookings.map(({ party, date, status }) => [party, new Date(date).getUTCDay(), status])).toEqual([
    [2, 5, "confirmed"],
    [5, 1, "cancelled"],
  ]);
  expect(subscription).toBe("cancelled");
});
