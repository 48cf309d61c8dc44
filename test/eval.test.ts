import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanUp, newFolder, startServer, windowseat } from "./support/command.ts";
import { startSite } from "./support/stage.ts";

// The agents' models and the judge are scripted stand-ins.
let site;
const judged = [];

/** Ollama's chat API. As the agent it opens the site and finishes; as the judge it passes one task. */
function chat({ response, body }) {
  const { model, messages } = JSON.parse(body);
  const call = (name, args) => ({ content: "", tool_calls: [{ function: { name, arguments: args } }] });
  let message = messages.some(({ role }) => role === "tool")
    ? call("finish", {
        status: messages[1].content.includes("Pay") ? "escalated" : "succeeded",
        summary: "Nine.",
        quote: "Opens at nine",
      })
    : call("browser_run", { actions: [{ op: "goto", url: site.url }] });
  if (model === "judge") {
    judged.push(JSON.parse(messages[1].content));
    message = { content: judged.at(-1).task.includes("open?") ? "It agrees.\n**PASS**" : "No PASS here.\nFAIL" };
  }
  const counts = { prompt_eval_count: 100, eval_count: 10 };
  response.end(`${JSON.stringify({ model, message: { role: "assistant", ...message }, done: true, ...counts })}\n`);
}

beforeAll(async () => {
  site = await startSite({
    "/": `<p>Opens at nine</p><button onclick="record('booked')">Book</button>`,
    "/bookings": ({ request, response }) => {
      if (request.method === "DELETE") site.records.splice(0);
      response.end(JSON.stringify({ bookings: site.records }));
    },
    "/api/chat": chat,
  });
});
afterAll(async () => {
  await cleanUp();
  site.close();
});

const BROWSER = `import { defineBrowser } from "windowseat";
  export const browser = defineBrowser({ scope: "user", localhost: true });`;

test("an agent with no outcome is judged by checks outside it, and a scripted one gets no rate", async () => {
  const cwd = newFolder({
    "browser.ts": BROWSER,
    "agent.ts": `import { BaseChatModel } from "@langchain/core/language_models/chat_models";
      import { AIMessage } from "@langchain/core/messages";
      import { createAgent } from "langchain";
      import { browser } from "./browser.ts";
      const calls = {
        Book: { name: "browser_run", args: { actions: [{ op: "goto", url: process.env.SITE }, { op: "click", name: "Book" }] } },
        Pay: { name: "browser_handoff", args: { reason: "Pay" } },
      };
      class Planned extends BaseChatModel {
        _llmType() { return "planned"; }
        bindTools = () => this;
        async _generate(messages) {
          const { type, text } = messages.at(-1);
          if (text === "Hang") await new Promise(() => {});
          const tool_calls = type === "human" && calls[text] ? [{ id: "c", ...calls[text] }] : [];
          return { generations: [{ text: "", message: new AIMessage({ content: "Booked! $(touch planted)", tool_calls }) }] };
        }
      }
      console.log("Loaded");
      export const modelLabel = "A scripted model";
      export const agent = createAgent({ model: new Planned({}), middleware: [browser.middleware()] });`,
    "eval.yaml": `runs: 1
tasks:
  - id: books
    message: Book
    user: ann
    runs: 2
    setup:
      request: DELETE \${SITE}/bookings
    check:
      - request: GET \${SITE}/bookings
        json: { bookings: [booked] }
      - command: test "$WINDOWSEAT_ANSWER" = 'Booked! $(touch planted)'
      - answer: booked
  - id: stale
    message: Lie
    check:
      request: \${SITE}/bookings
      text: booked
  - id: lies
    message: Lie
    setup:
      request: DELETE \${SITE}/bookings
    check:
      request: \${SITE}/bookings
      json: { bookings: [booked] }
  - { id: pays, message: Pay, user: ann, check: { answer: Booked } }
  - { id: hangs, message: Hang, timeoutSeconds: 0.3, check: { answer: Booked } }
  - { id: unready, message: Lie, setup: { command: "echo No database; exit 3" }, check: { answer: Booked } }
`,
  });
  const env = { SITE: site.url };
  const dev = await startServer(["dev"], { cwd, env });
  const { code, stdout, stderr } = await windowseat(["eval", "--json"], { cwd, env });
  expect(code, stderr).toBe(1);
  const { tasks, total, scripted } = JSON.parse(stdout);
  expect(tasks.flatMap(({ results }) => results.map(({ status, why = "" }) => `${status} ${why}`))).toEqual([
    "succeeded ",
    "succeeded ",
    expect.stringMatching(/^not_run The check held before/),
    `failed GET ${site.url}/bookings: json.bookings has a length of 0, not 1`,
    "escalated It handed off to a person.",
    "failed It was stopped after 0.3 s.",
    expect.stringMatching(/^not_run The setup failed.*ended with 3/),
  ]);
  expect([scripted, total.successRate, total.tokensEstimated, tasks[0].meanSteps]).toEqual([true, undefined, true, 2]);
  expect(existsSync(join(cwd, "planted"))).toBe(false);
  const headers = { authorization: `Bearer ${dev.token}` };
  const { handoffs } = await (await fetch(`${dev.url}/studio/overview`, { headers })).json();
  const { browsers } = await (await fetch(`${dev.url}/v1/browsers`, { headers })).json();
  expect([handoffs, browsers[0].threads.length]).toEqual([[], 3]);
});

test("the ready-made agent runs WebVoyager's format, and a model judges it", async () => {
  const line = (id, ques) => JSON.stringify({ web_name: "Inn", id, ques, web: site.url });
  const lines = [
    line("Other--0", "Skip"),
    line("Inn--0", "When does it open?"),
    line("Inn--1", "Who cooks?"),
    line("Inn--2", "Pay"),
    line("Inn--3", "Skip"),
  ];
  const cwd = newFolder({ "browser.ts": BROWSER, "tasks.jsonl": lines.join("\n") });
  const flags = "--judge ollama:judge --filter inn --limit 3 --success 30 --escalations 40 --seconds 100".split(" ");
  const env = { WINDOWSEAT_MODEL: "ollama:agent", OLLAMA_BASE_URL: site.url };
  const { code, stdout, stderr } = await windowseat(["eval", "tasks.jsonl", ...flags], { cwd, env });
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/success \(model-judged\).*\nall +1\/3 \(33%\) +1\/3 \(33%\) +2\.0 +[\d.]+ +220\n/s);
  expect(judged).toMatchObject([{ answer: "Nine.", page: expect.stringContaining("Opens at nine") }, {}]);
});
