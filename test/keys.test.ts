import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { KEY_KINDS, OPERATIONS, parseDefinition, readSettings } from "@windowseat/protocol";
import { loadApiServer } from "@windowseat/server";
import { createHost } from "@windowseat/service";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { cleanUp, filesUnder, newFolder, startServer, windowseat } from "./support/command.ts";

const KEY = "the-servers-own-key";
const BROWSER = `import { defineBrowser } from "windowseat"; defineBrowser({ scope: "user" });`;
const keys = {};
let server, cwd;

const send = (key, route, body?) => {
  const [method, path] = route.split(" ");
  const headers = { authorization: `Bearer ${key}` };
  return fetch(server.url + path, {
    method,
    headers,
    body: method === "POST" ? JSON.stringify(body ?? {}) : undefined,
  });
};
const json = async (...args) => (await send(...args)).json();
const make = (key, kind, more = {}) =>
  json(key, "POST /v1/keys", { name: `the ${kind}`, kind, ...(kind === "user" && { userId: "ann" }), ...more });
const call = (key, thread, tool, more = {}) => json(key, `POST /v1/threads/${thread}/tools/${tool}`, more);

beforeAll(async () => {
  cwd = newFolder({ "browser.ts": BROWSER });
  server = await startServer(["serve"], { cwd, env: { WINDOWSEAT_API_KEY: KEY } });
  for (const kind of KEY_KINDS) keys[kind] = (await make(KEY, kind)).key;
});

afterAll(cleanUp);

/** Written out here, so that a new route fails this test until somebody has decided who may use it. */
const MAY_USE = {
  "backend user": [
    /^POST \/v1\/threads\/x\/(tools\/x|prepare|cancel|close|tasks|outcome)$/,
    /^GET \/v1\/threads\/x\/(downloads\/x|handoffs)$/,
    /^ALL \/mcp$/,
  ],
  "backend operator user": [
    /^POST \/v1\/procedures\/x\/(runs|start)$/,
    /^GET \/v1\/threads\/x\/run$/,
    /^GET \/v1\/handoffs\/x$/,
    /^POST \/v1\/handoffs\/x\/end$/,
  ],
  "backend operator": [
    /^GET \/v1\/(threads|threads\/x\/export|procedures|procedures\/x\/(export|reviews)|browsers|events|openapi\.json)$/,
    /^POST \/v1\/(demonstrations|procedures\/x\/(teach|pin|hold|runs\/x\/(accept|reject)))$/,
    /^DELETE \/v1\/browsers\/x$/,
    /^GET \/metrics$/,
  ],
  backend: [/ \/v1\/threads\/x\/(connect|logins)$/, /^POST \/v1\/keys$/, /^DELETE \/v1\/keys\/x$/, /^GET \/tunnel\//],
  operator: [/ \/studio\//],
  "": [/^GET \/v1\/keys$/],
};

test("each kind of key opens its own routes and no other", async () => {
  const host = createHost({
    definition: parseDefinition({}),
    settings: readSettings({ WINDOWSEAT_DATA_DIR: newFolder() }),
  });
  const app = await (await loadApiServer()).startApiServer({ host, hostname: "127.0.0.1", port: 0, keys: [] });
  await app.close().finally(() => host.close());
  const isKeyless = /^\/(\*?$|healthz|readyz|assets\/|handoff\/|cdp\/)|\*$/;
  const routes = new Set(
    app.routes
      .filter(({ path }) => !isKeyless.test(path))
      .map(({ method, path }) => `${method} ${path.replaceAll(/:\w+/g, "x")}`),
  );
  routes.delete("GET /studio/watch");
  expect(routes.size).toBeGreaterThan(Object.keys(OPERATIONS).length);
  for (const route of routes) {
    const admitted = [];
    for (const kind of KEY_KINDS) {
      const response = await send(keys[kind], route.replace("ALL", "POST"));
      const { error } = response.status === 403 ? await response.json() : ((await response.body?.cancel()) ?? {});
      if (!error?.message.includes("may not do this")) admitted.push(kind);
    }
    const [expected] = Object.entries(MAY_USE).find(([, patterns]) => patterns.some((each) => each.test(route))) ?? [];
    expect(admitted.join(" "), route).toBe(expected);
    expect((await send("wsk_0000000000000000_" + "a".repeat(32), route.replace("ALL", "POST"))).status, route).toBe(
      401,
    );
  }
});

test.for([
  ["backend", 403],
  ["user", 403],
  ["operator", 404],
])("a key of the kind %s gets %i from the socket that watches a window", async ([kind, status]) => {
  const protocol = `windowseat.key.${Buffer.from(keys[kind]).toString("base64url")}`;
  const response = await fetch(`${server.url}/studio/watch?thread=x`, {
    headers: { "sec-websocket-protocol": protocol },
  });
  expect(response.status === 403).toBe(status === 403);
});

test("a user's key acts as that user alone, over HTTP and MCP", async () => {
  const { artifact } = await call(KEY, "of-bo", "browser_handoff", { userId: "bo", input: { reason: "Sign in" } });
  expect((await call(keys.user, "of-ann", "browser_snapshot")).isError).toBe(false);
  expect((await json(KEY, "GET /v1/browsers")).browsers.find(({ owner }) => owner === "ann").threads).toContain(
    "of-ann",
  );
  const refusals = [
    call(keys.user, "new", "browser_snapshot", { userId: "bo" }),
    call(keys.user, "of-bo", "browser_snapshot"),
    json(keys.user, "GET /v1/threads/of-bo/handoffs"),
    json(keys.user, `GET /v1/handoffs/${artifact.id}`),
    json(keys.user, `POST /v1/handoffs/${artifact.id}/end`),
  ];
  const codes = (await Promise.all(refusals)).map(({ error }) => error?.code);
  expect(codes).toEqual(["forbidden", ...Array(4).fill("wrong_user")]);

  const mcp = new Client({ name: "test", version: "1" });
  const headers = { authorization: `Bearer ${keys.user}`, "X-Thread-Id": "of-bo", "X-User-Id": "bo" };
  await mcp.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), { requestInit: { headers } }));
  onTestFinished(() => mcp.close());
  expect((await mcp.callTool({ name: "browser_run", arguments: { code: "1" } })).content[0].text).toContain(
    "for another user",
  );
});

test("a back end makes only users' keys, which expire, and which end with its own", async () => {
  const backend = await make(KEY, "backend");
  expect((await make(backend.key, "operator", { madeBy: undefined })).error.code).toBe("forbidden");
  expect((await make(backend.key, "user", { seconds: 90_000 })).error.message).toContain("a day at most");
  const [brief, usual] = [await make(backend.key, "user", { seconds: 0.2 }), await make(backend.key, "user")];
  const statusWith = async ({ key }) => (await send(key, "GET /v1/threads/none/handoffs")).status;
  await expect.poll(() => statusWith(brief)).toBe(401);
  expect((await send(keys.backend, `DELETE /v1/keys/${usual.id}`)).status).toBe(404);
  expect(await statusWith(usual)).toBe(200);
  const events = await send(backend.key, "GET /v1/events");
  await send(KEY, `DELETE /v1/keys/${backend.id}`);
  expect([await statusWith(backend), await statusWith(usual)]).toEqual([401, 401]);
  await events.text().catch(() => "");
});

test("the command makes, lists and revokes a key, which no file holds", async () => {
  const command = async (...args) => (await windowseat(["keys", ...args], { cwd })).stdout.trim();
  const key = await command("create", "Night shift", "--kind", "operator");
  const [id] = /\w+(?= +operator +"Night shift")/.exec(await command("list"));
  expect((await send(key, "GET /studio/overview")).status).toBe(200);
  expect(filesUnder(join(cwd, ".windowseat")).filter((file) => readFileSync(file).includes(key.slice(-32)))).toEqual(
    [],
  );
  await command("revoke", id);
  expect((await send(key, "GET /studio/overview")).status).toBe(401);
});

test("a user's key that asks for a tunnel is told which option did that", async () => {
  const own = newFolder({ "browser.ts": BROWSER.replace(`"user"`, `"user", localhost: [1234]`) });
  const other = await startServer(["serve"], { cwd: own, env: { WINDOWSEAT_API_KEY: KEY } });
  onTestFinished(() => other.stop());
  const made = await windowseat(["keys", "create", "widget", "--kind", "user", "--user", "ann"], { cwd: own });
  const env = { WINDOWSEAT_URL: other.url, WINDOWSEAT_API_KEY: made.stdout.trim() };
  const { stdout } = await windowseat(["call", "browser_snapshot"], { cwd: own, env });
  expect(stdout).toMatch(/forbidden.*localhost option.*backend/);
});

test("the timeline says which key took over and which erased, whatever the request claims", async () => {
  await call(keys.backend, "watched", "browser_snapshot", { userId: "cy" });
  await json(keys.operator, "POST /studio/thread/take-over", { thread: "watched", by: "somebody else" });
  const told = async () =>
    (await json(keys.operator, "GET /studio/thread/timeline?thread=watched")).map(({ steps }) => steps[0].did);
  expect((await told()).at(-1)).toBe("a person took the browser over (key: the operator)");
  const { id } = (await json(KEY, "GET /v1/browsers")).browsers.find(({ owner }) => owner === "cy");
  await send(keys.backend, `DELETE /v1/browsers/${id}?by=nobody`);
  expect(await told()).toEqual(["the browser was erased (key: the backend)"]);
});
