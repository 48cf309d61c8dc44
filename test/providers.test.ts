import { randomUUID } from "node:crypto";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { ChatOpenAI } from "@langchain/openai";
import { loadModel } from "@windowseat/agent";
import { createAgent } from "langchain";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createBrowserAgent } from "windowseat";
import { openBookingDesk } from "./support/booking-desk.ts";
import { ask, GRAPHS, resultsOf } from "./support/graphs.ts";
import { startProviderServer } from "./support/provider-server.ts";

let desk;
beforeAll(async () => {
  desk = await openBookingDesk();
});
afterAll(() => desk.close());

/** The stand-in provider opens the site, then asks for a screenshot and a booking in one message. */
async function setUp() {
  const thread = randomUUID();
  const provider = await startProviderServer([
    [["browser_run", { actions: [{ op: "goto", url: `${desk.url}/?desk=${thread}` }] }]],
    [
      ["browser_screenshot", {}],
      ["browser_run", { actions: [{ op: "click", role: "button", name: "Book" }] }],
    ],
  ]);
  onTestFinished(() => {
    provider.close();
    vi.stubEnv("AZURE_OPENAI_API_DEPLOYMENT_NAME", undefined);
  });
  for (const [name, value] of Object.entries(provider.env)) vi.stubEnv(name, value);
  const config = { configurable: { thread_id: thread, langgraph_auth_user: { identity: "ann" } } };

  function expectBookedAndSeen(state) {
    expect(state.messages.at(-1).text).toBe("Done.");
    expect(desk.bookingsAt(thread)).toBe(1);
    const { data } = resultsOf(state).find(({ name }) => name === "browser_screenshot").content[1];
    // Once, and as the whole of a field: never inside a text, where it would cost tokens and show nothing.
    expect(provider.accepted[2].split(data)).toHaveLength(2);
    expect(provider.accepted[2]).toContain(`${data}"`);
  }
  return { config, expectBookedAndSeen };
}

const NAMES = ["anthropic:claude-sonnet-4-5", "openai:gpt-4.1", "azure_openai:my-deployment", "ollama:qwen3-vl:8b"];
const agentOn = (model) => createAgent({ model, middleware: [desk.browser.middleware()] });

describe.each(NAMES)("%s", (name) => {
  test("books and sees a screenshot, streaming as in Studio", async () => {
    const { config, expectBookedAndSeen } = await setUp();
    const stream = await agentOn(await loadModel(name)).stream(ask(), {
      ...config,
      streamMode: ["values", "messages"],
    });
    const events = await Array.fromAsync(stream);
    expectBookedAndSeen(events.findLast(([mode]) => mode === "values")[1]);
  });

  test("does so as a name given to createBrowserAgent, whose own tools the provider accepts", async () => {
    const { config, expectBookedAndSeen } = await setUp();
    const state = await createBrowserAgent({ model: name, browser: desk.browser, verify: () => true }).invoke(
      ask(),
      config,
    );
    expectBookedAndSeen(state);
  });

  test("does so as a name given to createAgent, after a call that was left without a result", async () => {
    const { config, expectBookedAndSeen } = await setUp();
    // LangChain's own reading of a name does not take the deployment from it.
    vi.stubEnv("AZURE_OPENAI_API_DEPLOYMENT_NAME", "my-deployment");
    const cutOff = new AIMessage({ content: "", tool_calls: [{ id: "cut_off", name: "browser_snapshot", args: {} }] });
    const messages = [new HumanMessage("Look"), cutOff, new HumanMessage("Book instead")];
    expectBookedAndSeen(await agentOn(name).invoke({ messages }, config));
  });
});

describe("with a plain ToolNode", () => {
  const run = (model, config) =>
    GRAPHS.ToolNode({ browser: desk.browser, model: model.bindTools(desk.browser.tools()) }).invoke(ask(), config);

  test.each([
    ["Anthropic", () => loadModel(NAMES[0])],
    ["OpenAI's Responses API", () => new ChatOpenAI({ model: "gpt-4.1", useResponsesApi: true })],
  ])("%s takes the screenshot in the tool's result", async (_name, model) => {
    const { config, expectBookedAndSeen } = await setUp();
    expectBookedAndSeen(await run(await model(), config));
  });

  test("chat completions refuse it there, which is why the middleware moves it", async () => {
    const { config } = await setUp();
    await expect(run(await loadModel(NAMES[1]), config)).rejects.toMatchObject({ status: 400 });
  });
});
