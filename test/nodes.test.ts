import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Redis } from "ioredis";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startAgentMachine } from "./support/agent-machine.ts";
import { cleanUp, newFolder, startServer } from "./support/command.ts";
import { logOf, metricsOf } from "./support/monitoring.ts";
import { makeCertificate, startRedis } from "./support/redis.ts";
import { sitAt } from "./support/seat.ts";
import { startSite } from "./support/stage.ts";

// Each test has a Redis and nodes of its own, since most of them break one.
vi.setConfig({ testTimeout: 120_000 });
const KEY = "a-key-for-these-tests";
const BROWSER = `import { defineBrowser } from "windowseat"; defineBrowser({ scope: "user", localhost: true });`;
const PERSISTENT = ["port PORT", "appendonly yes", "appendfsync always"];
let redis, site, tls, slowAnswer;

async function startNode(more = {}) {
  const env = {
    WINDOWSEAT_API_KEY: KEY,
    WINDOWSEAT_SECRET_KEY: "one key for all the nodes",
    WINDOWSEAT_REDIS_URL: redis.url,
    WINDOWSEAT_MAX_BROWSERS: "1",
    NODE_EXTRA_CA_CERTS: tls.certificate,
    ...more,
  };
  const server = await startServer(["serve"], { cwd: newFolder({ "browser.ts": BROWSER }), env });
  const request = (path, body?, method = body ? "POST" : "GET") =>
    fetch(server.url + path, {
      method,
      headers: { authorization: `Bearer ${KEY}` },
      body: body && JSON.stringify(body),
    });
  const json = async (...args) => (await request(...args)).json();
  const call = (userId, tool, input, callId?) => json(`/v1/threads/${userId}/tools/${tool}`, { userId, input, callId });
  const run = (userId, actions, callId?) => call(userId, "browser_run", { actions }, callId);
  return {
    ...server,
    request,
    json,
    call,
    run,
    goto: (userId, path, callId?) => run(userId, [{ op: "goto", url: site.url + path }], callId),
  };
}

const startNodes = (length) => Promise.all(Array.from({ length }, startNode));

async function inRedis(work) {
  const connection = new Redis(redis.url);
  return work(connection).finally(() => connection.disconnect());
}
const browserOf = async (node, user) =>
  (await node.json("/v1/browsers")).browsers.find(({ owner }) => owner === user).id;
const keysOfOwners = async () =>
  (await inRedis((it) => it.keys("*"))).filter((key) => /\{|:(thread|handoff):/.test(key));
/** The other nodes learn at a node's next heartbeat how much room it has. */
const untilRoom = ({ url }, room) =>
  expect
    .poll(() => inRedis(async (it) => it.mget(await it.keys("*:node:*"))))
    .toContainEqual(expect.stringContaining(`"${url}","room":${room}`));
const holders = () =>
  inRedis(async (it) => Promise.all((await it.keys("*:lease")).map(async (key) => (await it.get(key)).split(" ")[1])));

beforeEach(async () => {
  slowAnswer = Promise.withResolvers();
  tls = makeCertificate();
  redis = await startRedis(PERSISTENT);
  site = await startSite({
    "/": ({ request }) => `Signed in as ${/who=(\w+)/.exec(request.headers.cookie)?.[1] ?? "nobody"}`,
    "/login": `<form action=/in><input name=who autofocus></form>`,
    "/in": ({ request, response }) =>
      void response.writeHead(303, { location: "/", "set-cookie": request.url.split("?")[1] }).end(),
    "/slow": () => slowAnswer.promise.then(() => "Booked"),
  });
});

afterEach(async () => {
  site.close();
  await cleanUp();
});

test("a person accepts a procedure's run on another node than the one that ran it", async () => {
  const shared = { WINDOWSEAT_PROCEDURES_DIR: newFolder() };
  const [first, second] = await Promise.all([startNode(shared), startNode(shared)]);
  Object.assign(site.pages, {
    "/form": "<form method=post action=/sent><button>Send</button></form>",
    "/sent": "<h1>Got it</h1>",
  });
  await first.goto("ann", "/form");
  await first.run("ann", [{ op: "click", name: "Send" }]);
  await first.json("/v1/procedures/send/teach", { thread: "ann" });
  site.pages["/sent"] = "<h1>Received</h1>";
  const run = () => first.json("/v1/procedures/send/runs", { thread: "ann", userId: "ann" });
  const { id, status } = await run();
  const accepted = await second.json(`/v1/procedures/send/runs/${id}/accept`, {});
  expect([status, accepted.status, (await run()).status]).toEqual(["unconfirmed", "succeeded", "succeeded"]);
});

test("any node takes an owner's calls, MCP and live view, and the owner has one browser", async () => {
  const [first, second, third] = await startNodes(3);
  await first.goto("ann", "/login");
  const events = (await third.request("/v1/events")).body.pipeThrough(new TextDecoderStream());
  const { artifact } = await second.call("ann", "browser_handoff", { reason: "Sign in" });
  for await (const chunk of events) if (chunk.includes(artifact.id)) break;
  const seat = await sitAt(artifact.link.replace(first.url, third.url));
  await seat.type("annie\n");
  await expect.poll(() => site.requests).toContain("GET /");
  await seat.handBack();

  const client = new Client({ name: "test", version: "1" });
  const headers = { authorization: `Bearer ${KEY}`, "x-thread-id": "ann", "x-user-id": "ann" };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${second.url}/mcp`), { requestInit: { headers } }));
  expect((await client.callTool({ name: "browser_snapshot", arguments: {} })).content[0].text).toMatch(
    /handed_back[^]*Signed in as annie/,
  );
  await client.close();

  site.requests.length = 0;
  await Promise.all([first, second, third].map((node) => node.goto("ann", "/", "the same call")));
  expect(site.requests.filter((line) => line === "GET /")).toHaveLength(1);
  expect(await holders()).toEqual([first.url]);
  expect((await third.json("/v1/browsers")).browsers).toMatchObject([{ owner: "ann", state: "running" }]);
  expect((await third.json("/v1/threads/ann/tools/browser_snapshot", { userId: "bo" })).error.code).toBe("wrong_user");
  expect((await second.request("/node/call", { input: {} })).status).toBe(401);
  expect((await first.run("ann", [{ op: "goto", url: `${second.url}/healthz` }])).code).toBe("blocked");
});

test("a call that came through one node is cancelled through another", async () => {
  const [first, second, third] = await startNodes(3);
  await first.goto("ann", "/");
  const waiting = second.run("ann", [{ op: "wait", text: "never" }], "to be cancelled");
  await expect
    .poll(() => third.json("/v1/threads/ann/cancel", { userId: "ann", callId: "to be cancelled" }))
    .toEqual({ cancelled: true });
  expect((await waiting).code).toBe("cancelled");
  const lines = () =>
    [first, second, third].map((node) => logOf(node).filter(({ callId }) => callId === "to be cancelled").length);
  await expect.poll(lines).toEqual([1, 0, 0]);
  const passedOn = await metricsOf(second.url, KEY);
  expect(passedOn['forwarded_total{operation="call"}']).toBeGreaterThan(0);
  expect(passedOn).toMatchObject({ handoffs_opened_total: 0, 'call_seconds_count{tool="browser_run"}': 0 });
});

test("Redis holds no login, address or page in plain, and nothing of a browser once it is erased", async () => {
  const node = await startNode();
  await node.goto("ann", "/in?who=annie", "with an id");
  // A thumbnail that takes too long is skipped, so the page is loaded until one is there.
  const thumbnails = () => inRedis((it) => it.keys("*:timeline:*"));
  await expect.poll(() => node.goto("ann", "/").then(thumbnails), { interval: 1000 }).not.toEqual([]);
  await node.call("ann", "browser_handoff", { reason: "Sign in" });
  await node.request("/studio/browser/stop", { id: await browserOf(node, "ann") });
  const dump = await inRedis(async (it) => {
    await it.config("SET", "rdbcompression", "no");
    return Buffer.concat(
      await Promise.all((await it.keys("*")).map(async (key) => (await it.dumpBuffer(key)) ?? Buffer.of())),
    );
  });
  expect(dump.includes("WSEAT")).toBe(true);
  expect(await inRedis(async (it) => it.pttl((await thumbnails())[0]))).toBeGreaterThan(0);
  expect(["annie", site.url, "Sign in"].filter((text) => dump.includes(text))).toEqual([]);

  await node.request(`/v1/browsers/${await browserOf(node, "ann")}`, undefined, "DELETE");
  await expect.poll(keysOfOwners).toEqual([]);
});

test("a tunnel takes HTTP, HTTPS and WebSockets to the agent's machine, for the agent's own owners only", async () => {
  const [first, second, third] = await startNodes(3);
  await first.goto("ann", "/in?who=annie");
  const ways = { calls: second, control: second, connection: third };
  // The site's port, so that the same address means one thing here and another there.
  const agent = await startAgentMachine({ key: KEY, port: site.port, tls, nodeFor: (kind) => ways[kind] });
  expect((await agent.goto("cy", site.url)).text).toContain("On the agent's machine");
  expect((await agent.goto("cy", `${site.otherUrl}/socket`, "echoed")).text).toContain("echoed hello");
  expect((await agent.goto("cy", "https://127.0.0.1:8443/")).text).toContain("On the agent's machine");
  expect((await agent.goto("cy", "http://localhost:8444/")).text).toMatch(/nothing on the agent's machine took/);
  for (const api of [agent.apiUrl, first.url])
    expect((await agent.goto("cy", `${api}/healthz`)).text).toMatch(/blocked.*Windowseat's own address/);
  expect((await first.goto("ann", "/")).text).toContain("Signed in as annie");
});

test("a frozen node's owner goes on elsewhere, and when it wakes it writes nothing stale", async () => {
  const [first, second] = await startNodes(2);
  await first.goto("ann", "/in?who=annie");
  first.child.kill("SIGSTOP");
  const moved = await second.goto("ann", "/").finally(async () => {
    await second.goto("ann", "/in?who=renamed");
    first.child.kill("SIGCONT");
  });
  expect(moved.text).toContain("Signed in as annie");
  expect((await first.goto("ann", "/")).text).toContain("Signed in as renamed");
  expect(await holders()).toEqual([second.url]);
  await expect
    .poll(() => metricsOf(first.url, KEY))
    .toMatchObject({ leases_lost_total: 1, 'evictions_total{cause="lease_lost"}': 1 });
});

test("after kill -9 the owner is still signed in, and an open handoff's link works on another node", async () => {
  const [first, second] = await startNodes(2);
  await second.goto("ann", "/in?who=annie");
  const { artifact } = await second.call("ann", "browser_handoff", { reason: "Look" });
  await second.stop("SIGKILL");
  const seat = await sitAt(artifact.link.replace(second.url, first.url));
  await seat.handBack();
  expect((await first.goto("ann", "/")).text).toMatch(/handed_back[^]*Signed in as annie/);
});

test("the tunnel outlives its node, follows the browser, serves a handoff, and ends with its script", async () => {
  const [first, second, third] = await startNodes(3);
  let ways = { calls: second, control: second, connection: second };
  const agent = await startAgentMachine({ key: KEY, port: site.port, tls, nodeFor: (kind) => ways[kind] });
  await agent.goto("cy", site.url);
  ways = { calls: third, control: first, connection: first };
  await second.stop("SIGKILL");
  await agent.goto("cy", `${site.url}/by-hand`);
  const { artifact } = await agent.call("cy", "browser_handoff", { reason: "Look" });
  const seat = await sitAt(artifact.link);
  agent.printed.stderr = "";
  seat.send({ type: "navigate", to: "reload" });
  await expect.poll(() => agent.printed.stderr).toContain("GET /by-hand");
  await seat.handBack();
  expect((await agent.goto("cy", `${site.url}/socket`, "echoed")).text).toContain("echoed hello");

  // The page has a socket open, and a download that it does not read.
  expect((await agent.finish()).code).toBe(0);
  expect(await first.goto("cy", "/")).toMatchObject({
    code: "navigation_failed",
    text: expect.stringContaining("the tunnel to it is gone"),
  });
  await first.request(`/v1/browsers/${await browserOf(first, "cy")}`, undefined, "DELETE");
  await expect.poll(keysOfOwners).toEqual([]);
});

test("a new browser goes to a node with room, and SIGTERM lets its call finish and frees it", async () => {
  const [first, third] = await startNodes(2);
  await first.goto("ann", "/");
  await untilRoom(first, 0);
  await untilRoom(third, 1);
  expect(await holders()).toEqual([first.url]);
  await first.goto("bo", "/in?who=bobby");
  expect(new Set(await holders())).toEqual(new Set([first.url, third.url]));
  const booking = first.goto("bo", "/slow");
  await expect.poll(() => site.requests).toContain("GET /slow");
  const stopped = third.stop("SIGTERM");
  await expect.poll(async () => (await third.request("/readyz")).status).toBe(503);
  slowAnswer.resolve();
  expect([(await booking).text, (await stopped).code, await holders()]).toEqual([
    expect.stringContaining("Booked"),
    0,
    [first.url],
  ]);
  expect(await inRedis((it) => it.keys("*:profile"))).toHaveLength(1);
  expect((await first.goto("bo", "/")).text).toContain("Signed in as bobby");
});

test("a login in IndexedDB survives the death of its node", async () => {
  const [first, second] = await startNodes(2);
  site.pages["/db"] = `<script>
    const opening = indexedDB.open("auth");
    opening.onupgradeneeded = () => opening.result.createObjectStore("tokens");
    opening.onsuccess = () => {
      const tokens = opening.result.transaction("tokens", "readwrite").objectStore("tokens");
      if (location.search) tokens.put(location.search.slice(1), "who");
      const reading = tokens.get("who");
      tokens.transaction.oncomplete = () => document.write("Token of " + reading.result);
    };</script>`;
  const visit = async (node, query) =>
    (
      await node.run("ann", [
        { op: "goto", url: `${site.url}/db${query}` },
        { op: "wait", text: "Token of" },
      ])
    ).text;
  await visit(first, "?nobody");
  await first.request("/studio/browser/stop", { id: await browserOf(first, "ann") });
  await visit(first, "?annie");
  await first.run("ann", [{ op: "goto", url: site.url }]);
  await first.stop("SIGKILL");
  expect(await visit(second, "")).toContain("Token of annie");
});

test("while Redis is away for 30 s calls fail and say why, and then the same browser goes on", async () => {
  const [first, second] = await startNodes(2);
  await first.goto("bo", "/in?who=bobby");
  await first.goto("bo", "/login");
  await first.run("bo", [{ op: "fill", role: "textbox", value: "half a name" }]);
  await redis.stop("SIGKILL");
  const outage = sleep(30_000);
  await expect.poll(async () => (await first.request("/readyz")).status).toBe(503);
  expect(await first.goto("bo", "/")).toMatchObject({
    code: "store_unavailable",
    text: expect.stringContaining("Redis is not available"),
  });
  expect((await first.request("/healthz")).status).toBe(200);
  expect(await metricsOf(first.url, KEY)).toMatchObject({
    'calls_total{tool="browser_run",code="store_unavailable"}': 1,
  });
  await outage;
  redis = await startRedis(PERSISTENT, redis);
  await expect.poll(async () => (await second.call("bo", "browser_snapshot", {})).text).toContain("half a name");
  expect((await second.goto("bo", "/")).text).toContain("Signed in as bobby");
  expect([await holders(), (await metricsOf(first.url, KEY)).leases_lost_total]).toEqual([[first.url], 0]);
  await first.stop();
});
