import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@langchain/langgraph-sdk";
import { chromium } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { findChromium } from "../sandbox/src/launch/programs.ts";
import { cleanUp, ROOT, start } from "./support/command.ts";
import { linkedProject, recipesIn } from "./support/recipes.ts";
import { freePort } from "./support/redis.ts";
import { startSite } from "./support/stage.ts";

const PROJECT = {
  "langgraph.json": JSON.stringify({
    node_version: "22",
    graphs: { tools: "./agent.ts:withTools", agent: "./agent.ts:agent" },
    auth: { path: "./auth.ts:auth" },
  }),
  "auth.ts": `
    import { Auth, HTTPException } from "@langchain/langgraph-sdk/auth";
    const USERS = new Map([["Bearer first", "ann"], ["Bearer second", "bo"]]);
    export const auth = new Auth().authenticate((request) => {
      const identity = USERS.get(request.headers.get("authorization"));
      if (!identity) throw new HTTPException(401);
      return { identity, permissions: [] };
    });`,
  "agent.ts": `
    import { createAgent } from "langchain";
    import { createBrowserAgent, defineBrowser } from "windowseat";
    import { ObedientModel } from ${JSON.stringify(join(ROOT, "test/support/obedient-model.ts"))};
    const [browser, model] = [defineBrowser({ scope: "user", localhost: true }), new ObedientModel({})];
    export const withTools = createAgent({ model, tools: browser.tools() });
    export const agent = createBrowserAgent({ model, browser });`,
};
const INSTALLED = ["langchain", "@langchain/langgraph-sdk", "@langchain/langgraph", "@langchain/core"];
const QUIET = { LANGGRAPH_CLI_NO_ANALYTICS: "1", LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" };
const STARTUP_MS = 180_000;
let site, ann, bo;

beforeAll(async () => {
  site = await startSite({
    "/": ({ request }) => `Signed in as ${/who=(\w+)/.exec(request.headers.cookie)?.[1] ?? "nobody"}`,
    "/in": ({ response }) => void response.writeHead(303, { location: "/", "set-cookie": "who=annie" }).end(),
  });
  const { apiUrl } = await startAgentServer(PROJECT);
  [ann, bo] = ["first", "second"].map(
    (key) => new Client({ apiUrl, apiKey: null, defaultHeaders: { authorization: `Bearer ${key}` } }),
  );
}, STARTUP_MS);

async function startAgentServer(project) {
  const [cwd, port] = [linkedProject(project, INSTALLED), await freePort()];
  const apiUrl = `http://127.0.0.1:${port}`;
  const flags = `dev --no-browser --host 127.0.0.1 --port ${port} --studio-url ${apiUrl}`.split(" ");
  const cli = join(ROOT, "test/node_modules/@langchain/langgraph-cli/dist/cli/cli.mjs");
  const server = start(process.execPath, [cli, ...flags], {
    cwd,
    env: { ...QUIET, WINDOWSEAT_FRAME_ORIGINS: site.url },
  });
  await vi.waitFor(() => expect(server.printed.stdout + server.printed.stderr).toContain("Server running"), STARTUP_MS);
  return { ...server, apiUrl, cwd };
}

let open;
function openServer() {
  const { auth: _, ...settings } = JSON.parse(PROJECT["langgraph.json"]);
  return (open ??= startAgentServer({ ...PROJECT, "langgraph.json": JSON.stringify(settings) }));
}

afterAll(async () => {
  site.close();
  await cleanUp();
});

const goto = (path) => ["browser_run", { actions: [{ op: "goto", url: site.url + path }] }];
const resultsOf = ({ messages = [] }) =>
  JSON.stringify(messages.filter(({ type }) => type === "tool").map((it) => it.content));

async function inNewThread(client, graph, calls, options = {}) {
  const { thread_id: thread } = await client.threads.create();
  const input = { messages: [{ role: "user", content: JSON.stringify(calls) }] };
  const values = await client.runs.wait(thread, graph, { input, ...options });
  return { thread, values, results: resultsOf(values) };
}

test("one user's threads share a login, and another user cannot have it, even by naming the first", async () => {
  await inNewThread(ann, "tools", [goto("/in")]);
  expect((await inNewThread(ann, "tools", [goto("/")])).results).toContain("Signed in as annie");
  const claim = { langgraph_auth_user: { identity: "ann" }, langgraph_auth_user_id: "ann", user_id: "ann" };
  for (const options of [{}, { config: { configurable: claim } }, { context: claim }])
    expect((await inNewThread(bo, "tools", [goto("/")], options)).results).toContain("Signed in as nobody");
});

test("on a server with no auth handler, a client cannot name a user", { timeout: STARTUP_MS }, async () => {
  const client = new Client({ apiUrl: (await openServer()).apiUrl, apiKey: null });
  const config = { configurable: { langgraph_auth_user: { identity: "ann", is_authenticated: true } } };
  expect((await inNewThread(client, "tools", [goto("/")], { config })).results).toMatch(/forbidden.*no auth handler/);
  expect((await inNewThread(client, "tools", [goto("/")])).results).toContain("Signed in as nobody");
});

test("createBrowserAgent pauses on a handoff, resumes as its user, and gives an outcome", async () => {
  const finish = ["finish", { status: "succeeded", summary: "Signed in.", quote: "Signed in as annie" }];
  const { thread, values } = await inNewThread(ann, "agent", [
    goto("/"),
    ["browser_handoff", { reason: "Look" }],
    finish,
  ]);
  const [{ id, value }] = values.__interrupt__;
  expect([value.reason, (await ann.threads.get(thread)).status]).toEqual(["Look", "interrupted"]);
  await fetch(`${value.link}/end`, { method: "POST", body: "{}" });
  const resumed = await ann.runs.wait(thread, "agent", { command: { resume: { [id]: true } } });
  expect(resultsOf(resumed)).toContain("handed_back");
  expect(resumed.outcome).toMatchObject({ status: "succeeded" });
});

test("Agent Chat UI's decisions end a handoff, and each answers only its own", async () => {
  const handoffs = ["Sign in ![](x)", "Pay"].map((reason) => ["browser_handoff", { reason }]);
  const { thread, values } = await inNewThread(ann, "tools", handoffs);
  const [{ value }] = values.__interrupt__;
  expect(value).toMatchObject({
    action_requests: [
      {
        name: "browser_handoff",
        args: { reason: String.raw`Sign in \!\[\]\(x\)`, browser: `[Open the browser](${value.link})` },
      },
    ],
    review_configs: [{ action_name: "browser_handoff", allowed_decisions: ["approve", "reject"] }],
  });
  const decide = (decision) => ann.runs.wait(thread, "tools", { command: { resume: { decisions: [decision] } } });
  expect((await decide({ type: "approve" })).__interrupt__).toMatchObject([{ value: { reason: "Pay" } }]);
  expect(resultsOf(await decide({ type: "reject", message: "Too dear" }))).toMatch(/handed_back.*declined.*Too dear/);
});

test("the manual's useStream component shows the card, and resumes at the hand-back", async () => {
  const { apiUrl } = await openServer();
  const main = `import { createRoot } from "react-dom/client"; import { Chat } from "./chat.tsx";
    createRoot(document.body).render(<Chat apiUrl="${apiUrl}" />);`;
  const root = linkedProject({ ...recipesIn("front-ends.md"), "main.tsx": main }, [
    "react",
    "react-dom",
    "@langchain/react",
  ]);
  const bundling = {
    write: false,
    minify: false,
    rolldownOptions: { input: join(root, "main.tsx"), output: { codeSplitting: false } },
  };
  const { output } = await build({ root, configFile: false, logLevel: "error", build: bundling });
  site.pages["/chat.js"] = ({ response }) =>
    void response.setHeader("content-type", "text/javascript").end(output[0].code);
  site.pages["/chat"] = `<script type=module src=/chat.js></script>`;
  const person = await chromium.launch({ executablePath: (await findChromium({})).path });
  onTestFinished(() => person.close());
  const page = await person.newPage();
  await page.goto(`${site.url}/chat`);
  await page
    .getByLabel("Message")
    .fill(
      JSON.stringify([
        goto("/"),
        ["browser_handoff", { reason: "Look" }],
        ["finish", { status: "failed", summary: "Nobody signed in." }],
      ]),
    );
  await page.keyboard.press("Enter");
  await page.frameLocator("iframe").getByRole("button", { name: "Hand back" }).click({ timeout: 60_000 });
  await page.getByText("Nobody signed in.", { exact: true }).waitFor();
  expect(await page.locator("iframe").count()).toBe(0);
});

test("an open link works again after a saved file has restarted the server", async () => {
  const { apiUrl, cwd, printed } = await openServer();
  const { values } = await inNewThread(new Client({ apiUrl, apiKey: null }), "tools", [
    ["browser_handoff", { reason: "Look" }],
  ]);
  appendFileSync(join(cwd, "agent.ts"), `\nconsole.log("Loaded again");`);
  await vi.waitFor(() => expect(printed.stdout + printed.stderr).toContain("Loaded again"), STARTUP_MS);
  await expect.poll(async () => (await fetch(values.__interrupt__[0].value.link)).status).toBe(200);
});
