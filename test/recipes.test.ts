// The manual's recipes, run as they are written. Every model here is a stand-in.
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanUp, ROOT, start, startServer } from "./support/command.ts";
import { linkedProject, recipesIn } from "./support/recipes.ts";
import { startSite } from "./support/stage.ts";

const BROWSER = `import { defineBrowser } from "windowseat"; export const browser = defineBrowser({ scope: "user", localhost: true });`;
let site;

beforeAll(async () => void (site = await startSite({ "/": `<h1>Two orders</h1>` })));
afterAll(async () => {
  site.close();
  await cleanUp();
});

const node = (cwd, file) => start(process.execPath, [file], { cwd });

test("the AI SDK's loop pauses for a handoff, and goes on", async () => {
  const model = `import { MockLanguageModelV4 } from "ai/test";
    const turns = [{ type: "tool-call", toolCallId: "1", toolName: "browser_handoff", input: '{"reason":"Sign in"}' }, { type: "text", text: "Two orders" }];
    export const model = new MockLanguageModelV4({ doGenerate: async () => ({ content: [turns.shift()], warnings: [],
      finishReason: { unified: turns.length ? "tool-calls" : "stop" }, usage: { inputTokens: {}, outputTokens: {} } }) });`;
  const program = node(
    linkedProject({ ...recipesIn("ai-sdk.md"), "browser.ts": BROWSER, "model.ts": model }, ["ai"]),
    "ai-sdk.ts",
  );
  await expect
    .poll(() => program.printed.stdout + program.printed.stderr, { timeout: 60_000 })
    .toMatch(/Sign in http\S+\n/);
  await fetch(`${/http\S+/.exec(program.printed.stdout)[0]}/end`, { method: "POST", body: "{}" });
  expect(await program.ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/Two orders\n$/) });
});

test("keys are made and used, secrets come from a vault, and the call is traced", async () => {
  const recipes = {
    ...recipesIn("keys.md"),
    ...recipesIn("monitoring.md"),
    ...recipesIn("security.md", { "login.shop.example": "127.0.0.1" }),
  };
  const vault = `export const readFromVault = async (path) => (console.log("read " + path), "a-password");`;
  const cwd = linkedProject({ ...recipes, "browser.ts": recipes["vault-browser.ts"], "vault.ts": vault }, [
    "@opentelemetry/sdk-trace-node",
  ]);
  const env = { WINDOWSEAT_API_KEY: "a-key-for-these-tests" };
  const server = await startServer(["serve"], { cwd, env: { ...env, NODE_OPTIONS: "--import ./tracing.mjs" } });
  const shell = start("sh", ["-ec", ". ./keys.sh; . ./user-key.sh"], {
    cwd,
    env: { ...env, WINDOWSEAT_URL: server.url },
  });
  const { stdout } = await shell.ended;
  expect(stdout).toMatch(/backend +"shop"\n.*operator +"night-shift"/);
  const headers = { authorization: `Bearer ${JSON.parse(stdout.split("\n").at(-1)).key}` };
  await fetch(`${server.url}/v1/threads/t/tools/browser_snapshot`, { method: "POST", headers, body: "{}" });
  await expect.poll(() => server.printed.stdout).toMatch(/read shop\/ann[^]*name: 'windowseat.call'/);
});

test("the ready-made agent is a node of a larger graph, beside another interrupt and past its recursion limit", async () => {
  const goto = ["browser_run", { actions: [{ op: "goto", url: site.url }] }];
  const looks = ["Two", "orders", "order", "T"].map((find) => ["browser_snapshot", { find }]);
  const calls = [
    goto,
    ...looks,
    ["browser_handoff", { reason: "Look" }],
    ["finish", { status: "succeeded", summary: "There are two.", quote: "Two orders" }],
  ];
  const main = `import { Command } from "@langchain/langgraph"; import { graph } from "./graph.ts";
    const config = { configurable: { thread_id: "t" } };
    let state = await graph.invoke({ messages: ${JSON.stringify(JSON.stringify(calls))} }, config);
    for (let pause; (pause = state.__interrupt__?.[0]); ) {
      console.log(pause.value.type ?? pause.value);
      state = await graph.invoke(new Command({ resume: { [pause.id]: { decisions: [{ type: "approve" }] } } }), config);
    }
    console.log(state.messages.at(-1).text);`;
  const model = `import { ObedientModel } from ${JSON.stringify(join(ROOT, "test/support/obedient-model.ts"))}; export const model = new ObedientModel({});`;
  const cwd = linkedProject(
    { ...recipesIn("front-ends.md"), "browser.ts": BROWSER, "model.ts": model, "main.ts": main },
    ["@langchain/langgraph"],
  );
  expect(await node(cwd, "main.ts").ended).toMatchObject({
    code: 0,
    stdout: "May the agent book?\nbrowser_handoff\nThere are two.\n",
  });
});
