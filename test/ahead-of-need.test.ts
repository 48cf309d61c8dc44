// A server starts the browser of an owner who comes back while their model is still thinking.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { defineBrowser } from "windowseat";
import { cleanUp, filesUnder, newFolder, startServer } from "./support/command.ts";
import { ask, GRAPHS, PlannedModel } from "./support/graphs.ts";
import { startSite } from "./support/stage.ts";

const KEY = "key-of-the-ahead-test";
const authorization = `Bearer ${KEY}`;
const BROWSER = `import { defineBrowser } from "windowseat"; defineBrowser({ scope: "user", localhost: true });`;
let server, site;

beforeAll(async () => {
  site = await startSite({
    "/login": "<script>localStorage.token = 't-1'</script>Welcome",
    "/": "<p id=who></p><script>who.append('Hello ' + localStorage.token)</script>",
  });
  server = await startServer(["serve"], {
    cwd: newFolder({ "browser.ts": BROWSER }),
    env: { WINDOWSEAT_API_KEY: KEY },
  });
});

afterAll(async () => {
  site.close();
  await cleanUp();
});

async function send(path, body?) {
  const init = body && { method: "POST", body: JSON.stringify(body) };
  return (await fetch(server.url + path, { headers: { authorization }, ...init })).json();
}

const browsersOf = async (user) => (await send(`/v1/browsers?owner=${user}`)).browsers;
const open = (userId, path) =>
  send(`/v1/threads/${crypto.randomUUID()}/tools/browser_run`, {
    userId,
    input: { actions: [{ op: "goto", url: site.url + path }] },
  });

async function connect(userId, mode) {
  const headers = { authorization, "X-User-Id": userId, "X-Thread-Id": crypto.randomUUID() };
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), { requestInit: { headers } }));
  onTestFinished(() => client.close());
  return client;
}

function chat(identity, env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const browser = defineBrowser({ scope: "user", localhost: true });
  onTestFinished(() => browser.close().finally(vi.unstubAllEnvs));
  const configurable = { thread_id: crypto.randomUUID(), langgraph_auth_user: { identity } };
  return GRAPHS.createAgent({ browser, model: new PlannedModel() }).invoke(ask(), { configurable });
}

const BEGINNINGS = {
  "an MCP session": (user) => connect(user, "legacy"),
  "a listing of the tools with no session": async (user) => (await connect(user, "auto")).listTools(),
  "an agent's run": (user) => chat(user, { WINDOWSEAT_URL: server.url, WINDOWSEAT_API_KEY: KEY }),
  "a request to prepare": (userId) => send(`/v1/threads/${crypto.randomUUID()}/prepare`, { userId }),
};

test.for(Object.entries(BEGINNINGS))(
  "%s starts the browser of a known owner, and stores nothing",
  async ([, begin]) => {
    const [known, stranger] = [crypto.randomUUID(), crypto.randomUUID()];
    await open(known, "/login");
    await send("/studio/browser/stop", { id: (await browsersOf(known))[0].id });
    const [stopped] = await browsersOf(known);
    expect(stopped.state).toBe("stopped");

    await begin(stranger);
    await begin(known);
    await expect.poll(() => browsersOf(known)).toMatchObject([{ ...stopped, state: "running" }]);
    expect((await send(`/v1/threads?user=${known}`)).threads).toHaveLength(1);
    expect(await browsersOf(stranger)).toEqual([]);
    expect((await open(known, "/")).text).toContain("Hello t-1");
    await send("/studio/browser/stop", { id: stopped.id });
  },
);

test("with no server, a run that does not use the browser writes no file", async () => {
  const folder = newFolder();
  await chat("ann", { WINDOWSEAT_DATA_DIR: folder });
  expect(filesUnder(folder)).toEqual([]);
});
