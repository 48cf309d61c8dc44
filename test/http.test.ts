import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Validator } from "@seriousme/openapi-schema-validator";
import { connectService, openService } from "@windowseat/client";
import { LIMITS, parseDefinition, policyOf, readSettings, TOOLS } from "@windowseat/protocol";
import { loadApiServer, serveLinks } from "@windowseat/server";
import { createHost } from "@windowseat/service";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { defineBrowser } from "windowseat";
import { WebSocket } from "ws";
import { cleanEnv, cleanUp, newFolder, ROOT, startServer } from "./support/command.ts";
import { logOf, metricsOf } from "./support/monitoring.ts";
import { heldTo, operationsOf } from "./support/openapi.ts";
import { clickInView, liveView, openPersonsBrowser } from "./support/person.ts";
import { FILE_BYTES, stall, startSmallSite } from "./support/small-site.ts";

// The bundle does not export the service, so it runs from source here, and has to be shown where its page scripts are.
vi.mock("../packages/driver/src/assets.ts", () => ({
  bundledScript: (name) => readFileSync(`${ROOT}/dist/${name}.iife.js`, "utf8"),
}));

const KEY = "key-of-the-http-test";
const OPTIONS = { scope: "user", localhost: true };
const definition = parseDefinition(OPTIONS);
const authorization = `Bearer ${KEY}`;
let site, server;

beforeAll(async () => {
  site = await startSmallSite();
  const cwd = newFolder({
    "browser.ts": `import { defineBrowser } from "windowseat"; export const browser = defineBrowser(${JSON.stringify(OPTIONS)});`,
  });
  const env = { WINDOWSEAT_API_KEY: KEY, WINDOWSEAT_PUBLIC_URL: "https://seat.example" };
  server = await startServer(["serve", "--no-jail"], { cwd, env });
});
afterAll(async () => {
  await cleanUp();
  site.close();
});

const goto = (path = "/") => ({ actions: [{ op: "goto", url: site.url + path }] });
const api = (path, body?, init = {}) =>
  fetch(server.url + path, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: { authorization },
    ...init,
  });
const client = (policy = policyOf(definition)) => connectService({ url: server.url, apiKey: KEY, policy });
/** Most tests are one user, so that they share one Chromium. */
const ann = (threadId) => ({ threadId, userId: "ann" });

/** Links name the public address, which stands for a proxy in front of this server. */
async function openHandoff(threadId, path = "/") {
  await client().call({ ...ann(threadId), tool: "browser_run", input: goto(path) });
  const { artifact } = await client().call({
    ...ann(threadId),
    tool: "browser_handoff",
    input: { reason: "<b>Sign in</b>" },
  });
  return { id: artifact.id, link: artifact.link.replace("https://seat.example", server.url) };
}

describe.each([
  [
    "in this process",
    () => openService(definition, readSettings(cleanEnv({ WINDOWSEAT_DATA_DIR: newFolder() })), { serveLinks }),
  ],
  ["over HTTP", () => client()],
])("BrowserService %s", (_, open) => {
  let service;
  beforeAll(() => void (service = open()));
  afterAll(() => service.close());

  test("acts, reads and shows", async () => {
    const opened = await service.call({ ...ann("acts"), tool: "browser_run", input: goto() });
    expect(opened).toMatchObject({ isError: false, artifact: { type: "browser_view", shows: "page" } });
    expect(opened.text).toContain('button "Press"');
    const { image } = await service.call({ ...ann("acts"), tool: "browser_screenshot", input: { type: "png" } });
    expect(Buffer.from(image.data, "base64").toString("latin1", 1, 4)).toBe("PNG");
  });

  test("a failure is a result", async () => {
    const call = (caller, input) => service.call({ ...caller, tool: "browser_run", input });
    expect(await call(ann("fails"), { actions: [{ op: "fly" }] })).toMatchObject({ isError: true, code: "bad_input" });
    expect(await call(ann("x".repeat(600)), goto())).toMatchObject({ isError: true, code: "bad_input" });
    expect(await call(ann("\ud800"), goto())).toMatchObject({ isError: true, code: "bad_input" });
    await call(ann("fails"), goto());
    const stranger = await call({ threadId: "fails", userId: "bob" }, goto());
    expect(stranger).toMatchObject({ isError: true, code: "wrong_user" });
    expect(stranger.text).toMatch(/^Error \(wrong_user\): (?!Error)/);
  });

  test("a callId acts once", async () => {
    site.log.length = 0;
    const call = (input) => service.call({ ...ann("once"), tool: "browser_run", input, callId: "a/1" });
    const first = await call(goto("/log/once"));
    expect(await call(goto("/log/once"))).toEqual(first);
    expect(await call(goto("/log/twice"))).toMatchObject({ code: "call_conflict" });
    expect(site.log).toEqual(["once"]);
  });

  test("ids of any characters are threads of their own", async () => {
    const ids = ["..", ".", "-", "a/../b", "%2F", "/", "é ?#\\\n😀"];
    for (const [index, id] of ids.entries())
      await service.call({ ...ann(id), tool: "browser_run", input: goto(`/id-${index}`) });
    for (const [index, id] of ids.entries()) {
      expect((await service.call({ ...ann(id), tool: "browser_snapshot", input: {} })).text).toContain(`/id-${index}`);
    }
  });

  test.each([undefined, "cancel-me"])("cancelling frees the window (callId %s)", async (callId) => {
    site.log.length = 0;
    const cancel = new AbortController();
    const call = service.call(
      { ...ann("cancel"), tool: "browser_run", input: stall(site.url, "stalled"), callId },
      cancel.signal,
    );
    await expect.poll(() => site.log).toContain("stalled");
    cancel.abort();
    expect(await call).toMatchObject({ isError: true, code: "cancelled" });
    expect(await service.call({ ...ann("cancel"), tool: "browser_snapshot", input: {} })).toMatchObject({
      isError: false,
    });
  });

  test("a handoff locks the tools, is awaited, and ends once", async () => {
    await service.call({ ...ann("handoff"), tool: "browser_run", input: goto() });
    const { id } = (await service.call({ ...ann("handoff"), tool: "browser_handoff", input: { reason: "Sign in" } }))
      .artifact;
    expect(await service.call({ ...ann("handoff"), tool: "browser_snapshot", input: {} })).toMatchObject({
      code: "in_handoff",
    });
    expect(await service.readHandoff({ id, wait: 0.05 })).toMatchObject({ state: "open", thread: "handoff" });
    const waiting = service.readHandoff({ id, wait: 50 });
    await service.endHandoff({ id, state: "declined", note: "Not now" });
    expect(await waiting).toMatchObject({ state: "declined", note: "Not now" });
    expect(await service.endHandoff({ id, state: "handed_back" })).toMatchObject({ state: "declined" });
    await expect(service.readHandoff({ id: "no/such" })).rejects.toMatchObject({ code: "not_found" });
  });

  test("a download comes back byte for byte, to its own user", async () => {
    const actions = [...goto().actions, { op: "click", role: "link", name: "File" }];
    const { artifact } = await service.call({ ...ann("file"), tool: "browser_run", input: { actions } });
    const [name] = artifact.downloads;
    expect(Buffer.from(await service.download({ ...ann("file"), name }))).toEqual(FILE_BYTES);
    await expect(service.download({ threadId: "file", name })).rejects.toMatchObject({ code: "wrong_user" });
    await expect(service.download({ ...ann("file"), name: "../x" })).rejects.toMatchObject({ code: "not_found" });
  });
});

test.each(["in this process", "at WINDOWSEAT_URL"])(
  "defineBrowser %s reads its settings late, and outlives close()",
  async (where) => {
    const browser = defineBrowser(OPTIONS);
    const remote = where === "at WINDOWSEAT_URL";
    vi.stubEnv("WINDOWSEAT_DATA_DIR", newFolder())
      .stubEnv("WINDOWSEAT_URL", remote ? server.url : "")
      .stubEnv("WINDOWSEAT_API_KEY", KEY);
    onTestFinished(() => browser.close().finally(() => vi.unstubAllEnvs()));
    // Not ann, whose localhost would end with this client's tunnel.
    const caller = { threadId: where, userId: "tunnelled" };
    const configurable = { thread_id: where, langgraph_auth_user: { identity: caller.userId } };
    const use = (name, args) =>
      browser
        .tools()
        .find((tool) => tool.name === name)
        .invoke({ type: "tool_call", id: crypto.randomUUID(), name, args }, { configurable });

    const { artifact } = await use("browser_run", {
      actions: [...goto().actions, { op: "click", role: "link", name: "File" }],
    });
    expect(Buffer.from(await browser.download(caller, artifact.downloads[0]))).toEqual(FILE_BYTES);
    const { browsers } = await (await api("/v1/browsers")).json();
    expect(browsers.some(({ threads }) => threads.includes(where))).toBe(remote);

    await browser.close();
    const { id, link } = (await use("browser_handoff", { reason: "Look" })).artifact;
    const waiting = browser.waitForHandoff(id);
    await fetch(`${link.replace("https://seat.example", server.url)}/end`, { method: "POST" });
    expect(await waiting).toMatchObject({ state: "handed_back" });
  },
);

describe("guards", () => {
  const statusWith = async (path, headers, method = "GET") => {
    const sent = request(server.url + path, { method, headers }).end();
    const [response] = await once(sent, "response");
    sent.destroy();
    return response.statusCode;
  };

  test.each([
    "POST /v1/threads/t/tools/browser_snapshot",
    "POST /v1/threads/t/cancel",
    "GET /v1/threads/t/downloads/a",
    "GET /v1/browsers",
    "DELETE /v1/browsers/a",
    "GET /v1/handoffs/a",
    "POST /v1/handoffs/a/end",
    "GET /v1/events",
    "GET /v1/openapi.json",
    "GET /metrics",
    "POST /mcp",
    "GET /studio/overview",
    "POST /studio/chat/send",
  ])("%s needs the key", async (route) => {
    const [method, path] = route.split(" ");
    expect(await statusWith(path, {}, method)).toBe(401);
    expect(await statusWith(path, { authorization: `${authorization}x` }, method)).toBe(401);
  });

  test("only known Hosts and Origins are answered", async () => {
    const status = (headers) => statusWith("/v1/browsers", { authorization, ...headers });
    for (const host of ["localhost:1", "[::1]:1", "seat.example"]) expect(await status({ host })).toBe(200);
    for (const host of ["other.example", "127.0.0.1.other.example"]) expect(await status({ host })).toBe(403);
    for (const origin of [server.url, "https://seat.example"]) expect(await status({ origin })).toBe(200);
    for (const origin of [site.url, "null", "http://seat.example"]) expect(await status({ origin })).toBe(403);
  });

  test("a request past the limit is refused before it is read", async () => {
    const headers = { authorization, "content-length": LIMITS.requestBytes + 1 };
    expect(await statusWith("/v1/threads/t/tools/browser_run", headers, "POST")).toBe(413);
    const code = "x".repeat(LIMITS.requestBytes);
    expect(await client().call({ ...ann("big"), tool: "browser_run", input: { code } })).toMatchObject({
      code: "too_large",
    });
  });

  test("a body of no stated length is read up to the limit", async () => {
    const send = (text) => api("/v1/threads/t/cancel", {}, { body: new Blob([text]).stream(), duplex: "half" });
    expect(await (await send('{"callId":"1"}')).json()).toEqual({ cancelled: false });
    expect((await send(" ".repeat(LIMITS.requestBytes + 1))).status).toBe(413);
  });

  test("another policy is a mismatch that names the option", async () => {
    const stricter = client(policyOf(parseDefinition({ ...OPTIONS, allowList: ["shop.example"] })));
    const result = await stricter.call({ ...ann("policy"), tool: "browser_run", input: goto("/log/looser") });
    expect(result).toMatchObject({ code: "definition_mismatch", text: expect.stringContaining(": allowList (") });
    expect(site.log).not.toContain("looser");
  });

  test("pages cannot reach the server, though localhost is open", async () => {
    const actions = [{ op: "goto", url: `${server.url}/healthz` }];
    expect(await client().call({ ...ann("self"), tool: "browser_run", input: { actions } })).toMatchObject({
      code: "blocked",
    });
  });

  test("Studio's page has strict headers, and only its own files are served", async () => {
    const { headers } = await fetch(server.url);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers.get("referrer-policy")).toBe("no-referrer");
    expect(await statusWith("/assets/..%2F..%2Fstart.js", {})).toBe(404);
    expect(await statusWith("/healthz", {})).toBe(200);
  });
});

describe("routes", () => {
  test("faults of the client have their status", async () => {
    const call = (body, init?) => api("/v1/threads/status/tools/browser_run", body, init);
    const refusal = async (response) => [response.status, (await response.json()).error.code];
    expect((await call({ input: goto(), userId: "ann", callId: "1" })).status).toBe(200);
    expect(await refusal(await call({ input: goto("/b"), userId: "ann", callId: "1" }))).toEqual([
      409,
      "call_conflict",
    ]);
    expect(await refusal(await call({ input: goto() }))).toEqual([403, "wrong_user"]);
    expect(await refusal(await call({ user: "ann" }))).toEqual([400, "bad_input"]);
    expect(await refusal(await call({}, { body: "{" }))).toEqual([400, "bad_input"]);
    expect(await refusal(await api("/v1/threads/t/tools/browser_fly", {}))).toEqual([404, "not_found"]);
    expect(await (await call({ input: { actions: 3 }, userId: "ann" })).json()).toMatchObject({ isError: true });
  });

  test("a call with a callId outlives its connection", async () => {
    const code = `await page.goto("${site.url}/log/begun"); await page.waitForTimeout(500); return "finished";`;
    const call = (signal?) =>
      api("/v1/threads/kept/tools/browser_run", { input: { code }, userId: "ann", callId: "1" }, { signal });
    const hangUp = new AbortController();
    const dropped = call(hangUp.signal);
    await expect.poll(() => site.log, { interval: 10 }).toContain("begun");
    hangUp.abort();
    await expect(dropped).rejects.toThrow();
    expect(await (await call()).json()).toMatchObject({ isError: false, text: expect.stringContaining("finished") });
    expect(site.log.filter((entry) => entry === "begun")).toHaveLength(1);
  });

  test("browsers are listed and erased, and events say so", async () => {
    let events = "";
    const stream = (await api("/v1/events")).body.pipeThrough(new TextDecoderStream());
    stream.pipeTo(new WritableStream({ write: (text) => void (events += text) })).catch(() => undefined);
    const zoe = { threadId: "erased", userId: "../zoë" };
    await client().call({ ...zoe, tool: "browser_run", input: goto("/login") });
    const { browsers } = await (await api("/v1/browsers")).json();
    const { id, ...browser } = browsers.find(({ threads }) => threads.includes("erased"));
    expect(browser).toMatchObject({ scope: "user", owner: "../zoë", state: "running" });
    expect(await (await api(`/v1/browsers/${id}`, undefined, { method: "DELETE" })).json()).toEqual({ erased: true });
    await expect.poll(() => events).toContain(`data: ${JSON.stringify({ type: "browser", id, state: "erased" })}`);
    expect((await client().call({ ...zoe, tool: "browser_run", input: goto("/me") })).text).toContain("Signed out");
  });

  test("a server that is not there is named", async () => {
    const gone = await startSmallSite();
    const call = () => connectService({ url: gone.url }).call({ ...ann("t"), tool: "browser_snapshot", input: {} });
    expect((await call()).text).toContain("is not Windowseat's");
    gone.close();
    await expect.poll(async () => (await call()).text).toMatch(/unreachable.*ECONNREFUSED.*WINDOWSEAT_URL/);
  });
});

describe("a handoff's link", () => {
  let person;
  beforeAll(async () => void (person = await openPersonsBrowser()));
  afterAll(() => person?.close());

  test("its socket needs the link and the right Origin, and the link opens nothing else", async () => {
    const { link } = await openHandoff("socket");
    const connect = (url, origin?) => once(new WebSocket(`${url}/live`, { origin }), "message");
    await expect(connect(link, site.url)).rejects.toThrow("403");
    await expect(connect(`${link}x`)).rejects.toThrow("404");
    await connect(link, server.url);
    const headers = { authorization: `Bearer ${link.split("/").at(-1)}` };
    expect((await api("/v1/browsers", undefined, { headers })).status).toBe(401);
    expect(await (await fetch(`${link}/end`, { method: "POST" })).json()).toEqual({ state: "handed_back" });
    await expect(connect(link)).rejects.toThrow("410");
  });

  test("its page takes mouse, keys, paste and wheel, and says when it has ended", async () => {
    const { id, link } = await openHandoff("page", "/pad");
    const { page, context, faults } = person;
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.setViewportSize({ width: 700, height: 800 });
    await page.goto(link);
    await page.getByText("<b>Sign in</b>").waitFor();
    await page.getByText(site.url, { exact: true }).waitFor();

    await clickInView(page, 960, 520);
    await page.keyboard.type("Ab@x");
    await page.keyboard.press("Backspace");
    await page.evaluate(() => navigator.clipboard.writeText("päste 密"));
    await page.keyboard.press("ControlOrMeta+v");
    await page.keyboard.press("Enter");
    await expect.poll(() => site.log).toContain("Ab@päste 密");
    await page.mouse.wheel(0, 300);
    await expect.poll(() => site.log).toContain("scrolled");

    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await page.keyboard.type("Not today");
    await page.getByRole("button", { name: "Decline" }).click();
    await page.getByRole("heading", { name: "Declined" }).waitFor();
    expect(await client().readHandoff({ id })).toMatchObject({ state: "declined", note: "Not today" });
    expect((await page.reload()).status()).toBe(410);
    await page.getByText("this link has ended").waitFor();
    expect((await page.goto(`${link}x`)).status()).toBe(404);
    await page.getByText("This link is not valid").waitFor();
    expect(faults).toEqual([]);
  });

  test("Studio without a model asks for the key, says how to set one, and shows handoffs", async () => {
    const { id } = await openHandoff("inbox");
    const { page } = person;
    await page.setViewportSize({ width: 1280, height: 860 });
    await page.goto(server.url);
    await page.getByLabel("Operator's key").fill("wrong");
    await page.keyboard.press("Enter");
    await page.getByText("did not accept").waitFor();
    await page.getByLabel("Operator's key").fill(KEY);
    await page.keyboard.press("Enter");
    await page.getByText("windowseat init --model").waitFor();
    await page.getByRole("link", { name: "inbox Your turn" }).click();
    await liveView(page);
    await page.getByRole("button", { name: "Hand back" }).click();
    expect(await client().readHandoff({ id, wait: 20 })).toMatchObject({ state: "handed_back" });
  });
});

describe.each(["legacy", "auto"])("MCP over HTTP, negotiating %s", (mode) => {
  async function connect(headers = {}) {
    const mcp = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    const requestInit = { headers: { authorization, "X-User-Id": "ann", ...headers } };
    await mcp.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), { requestInit }));
    onTestFinished(() => mcp.close());
    return mcp;
  }
  const read = async (mcp) => (await mcp.callTool({ name: "browser_snapshot" })).content[0].text;

  test("each client has a thread of its own", async () => {
    const [one, other] = [await connect(), await connect()];
    const { tools } = await one.listTools();
    expect(tools.map(({ inputSchema }) => inputSchema)).toEqual(
      Object.values(TOOLS).map(({ parameters }) => parameters),
    );
    await one.callTool({ name: "browser_run", arguments: goto() });
    expect(await read(one)).toContain("Small site");
    expect(await read(other)).not.toContain("Small site");
  });

  test("headers name the caller, and cancellation passes through", async () => {
    const threadId = `é/../${mode}`;
    const mcp = await connect({ "X-Thread-Id": Buffer.from(threadId).toString("latin1") });
    const cancel = new AbortController();
    const call = mcp.callTool({ name: "browser_run", arguments: stall(site.url, mode) }, { signal: cancel.signal });
    await expect.poll(() => site.log).toContain(mode);
    cancel.abort();
    await expect(call).rejects.toThrow();
    expect((await client().call({ ...ann(threadId), tool: "browser_snapshot", input: {} })).text).toContain(
      `/log/${mode}`,
    );
  });
});

describe("the OpenAPI document", () => {
  let document;
  beforeAll(async () => void (document = await (await api("/v1/openapi.json")).json()));

  test("is valid, and has every public route of the app and no other", async () => {
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
    const host = createHost({ definition, settings: readSettings({ WINDOWSEAT_DATA_DIR: newFolder() }) });
    const app = await (await loadApiServer()).startApiServer({ host, hostname: "127.0.0.1", port: 0, keys: [] });
    await app.close().finally(() => host.close());
    const isPrivate = /^\/(\*?$|studio\/|assets\/|node\/|tunnel\/|handoff\/(\*|assets\/|:token\/))/;
    const served = app.routes
      .filter(({ path }) => !isPrivate.test(path))
      .map(({ method, path }) => `${method.replace("ALL", "POST")} ${path.replaceAll(/:(\w+)/g, "{$1}")}`)
      .flatMap((route) => Object.keys(TOOLS).map((tool) => route.replace("{tool}", tool)));
    expect(new Set(operationsOf(document).map(({ route }) => route))).toEqual(new Set(served));
  });

  test("real requests and answers fit it", async () => {
    const { send, untried } = heldTo(document, server.url, authorization);
    const call = (tool, input) => send(`POST /v1/threads/spec/tools/${tool}`, { input, userId: "ann" });
    const by = { thread: "spec", userId: "ann" };
    await call("browser_run", { actions: [...goto().actions, { op: "click", role: "button", name: "Press" }] });
    await send("POST /v1/procedures/press/teach", { thread: "spec" });
    const [{ path, yaml }] = (await send("GET /v1/procedures")).procedures;
    // With no taught requests, the repair waits for a person.
    writeFileSync(path, yaml.replaceAll("Press", "Press it").replace(/ +requests:[^]*/, ""));
    const { adaptations, id: runId } = await send("POST /v1/procedures/press/runs", by);
    expect(adaptations).toHaveLength(1);
    expect((await send(`POST /v1/procedures/press/runs/${runId}/accept`)).savedVersion).toBe(2);
    await send(`POST /v1/procedures/press/runs/${runId}/reject`, undefined, 400);
    expect((await send("GET /v1/procedures/press/reviews")).runs).toEqual([]);
    expect((await send("POST /v1/procedures/press/pin", { step: 2 })).steps[1].pinned).toBe(true);
    expect((await send("POST /v1/procedures/press/hold", {})).holdsRepairs).toBe(true);
    const started = await send("POST /v1/procedures/press/start", by);
    await send(`GET /v1/threads/spec/run?userId=ann&callId=${started.callId}&wait=60`);
    await send("GET /v1/procedures/press/export");
    await call("browser_snapshot", { find: "Press" });
    await call("browser_screenshot", {});
    await call("browser_handoff", { reason: "Look" }).then(({ artifact }) =>
      send(`POST /v1/handoffs/${artifact.id}/end`, {}),
    );
    const { id, link } = await send("POST /v1/demonstrations", { ...by, url: site.url });
    await send(`GET ${new URL(link).pathname}`);
    await send(`GET /v1/handoffs/${id}`);
    expect((await send("GET /v1/threads/spec/handoffs?userId=ann")).handoffs).toMatchObject([{ id }]);
    await send("GET /v1/threads/spec/handoffs?userId=bo", undefined, 403);
    await send(`POST /v1/handoffs/${id}/end`, { state: "declined", note: "No" });
    await send("POST /v1/threads/spec/cancel", { callId: "1" });
    await send("GET /v1/threads/spec/export");
    const isFirst = async (task) =>
      (await send("POST /v1/threads/spec/tasks", { userId: "ann", step: "1", task })).isFirst;
    expect([await isFirst("a"), await isFirst("b"), await isFirst("a")]).toEqual([true, false, true]);
    await send("POST /v1/threads/spec/prepare", { userId: "ann" });
    await send("POST /v1/threads/spec/prepare", { userId: "bo" }, 403);
    await send("POST /v1/threads/spec/close", { userId: "ann" });
    await send("GET /v1/threads/spec/downloads/none?userId=ann", undefined, 404);
    const { browsers } = await send("GET /v1/browsers");
    await send(`DELETE /v1/browsers/${browsers.find(({ owner }) => owner === "ann").id}`);
    for (const route of ["/v1/procedures", "/v1/openapi.json", "/metrics", "/healthz", "/readyz"])
      await send(`GET ${route}`);
    const made = await send("POST /v1/keys", { name: "widget", kind: "user", userId: "ann" });
    await send("GET /v1/threads?user=ann&limit=1");
    await send("POST /v1/threads/spec/outcome", { userId: "ann", status: "succeeded", summary: "Pressed" });
    await send("POST /v1/threads/moved/connect", {});
    await send("POST /v1/threads/moved/logins", { storageState: await send("GET /v1/threads/moved/logins") });
    await send("GET /v1/keys");
    await send(`DELETE /v1/keys/${made.id}`);
    expect(untried()).toEqual(["GET /v1/events", "POST /mcp", "GET /cdp/{token}"]);
  });
});

test("metrics count what was done, and name nobody", async () => {
  const before = await metricsOf(server.url, KEY);
  const { text } = await client().call({ ...ann("spec"), tool: "browser_snapshot", input: {} });
  await client().call({
    ...ann("spec"),
    tool: "browser_run",
    input: { actions: [{ op: "goto", url: `${server.url}/healthz` }] },
  });
  const after = await metricsOf(server.url, KEY);
  const added = (series) => after[series] - before[series];
  expect(added('tokens_returned_total{tool="browser_snapshot"}')).toBe(countTokens(text));
  expect(added('call_seconds_count{tool="browser_snapshot"}')).toBe(1);
  expect(added('calls_total{tool="browser_run",code="blocked"}')).toBe(1);
  expect(added('blocked_requests_total{by="proxy"}')).toBeGreaterThan(0);
  const handoffs = logOf(server).filter(({ msg }) => msg === "handoff");
  expect(after).toMatchObject({
    'browsers{state="starting"}': 0,
    queue_length: 0,
    // The one repair was held for review, and only a run that succeeds counts its repairs.
    'repairs_total{by="match"}': 0,
    'evictions_total{cause="requested"}': 2,
    'evictions_total{cause="crash"}': 0,
    'handoff_wait_seconds_count{state="declined"}': handoffs.filter(({ state }) => state === "declined").length,
    handoffs_opened_total: handoffs.filter(({ state }) => state === "open").length,
  });
  expect(after['handoff_wait_seconds_sum{state="declined"}']).toBeGreaterThan(0);
  expect(after['browsers{state="idle"}']).toBeGreaterThan(0);
  expect(Object.keys(after).join()).not.toMatch(/ann\b|spec|127\.0/);
});

test("the server stops cleanly, and has logged calls and browsers, but no key, link, input or page", async () => {
  const { code, stdout, stderr } = await server.stop();
  expect(code).toBe(0);
  expect(stdout + stderr).not.toMatch(new RegExp(`${KEY}|/handoff/`));
  expect(stderr).not.toMatch(/Small site|Sign in|Not today|päste|127\.0/);
  const log = logOf(server);
  expect(log.filter(({ callId }) => callId === "cancel-me")).toMatchObject([
    { level: "info", msg: "call", thread: "cancel", tool: "browser_run", code: "cancelled", ms: expect.any(Number) },
  ]);
  expect(log.filter(({ msg, callId }) => msg === "call" && !callId)).toEqual([]);
  expect(log.at(-1)).toMatchObject({ msg: "browser", state: "stopped", cause: "shutdown" });
});
