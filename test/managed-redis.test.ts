// Redis as providers run it: behind TLS with a name, with a limit on memory, and filled from a single server's folder.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { cleanUp, newFolder, startServer, windowseat } from "./support/command.ts";
import { freePort, makeCertificate, startRedis } from "./support/redis.ts";
import { startSite } from "./support/stage.ts";

vi.setConfig({ testTimeout: 120_000 });
const KEY = "a-key-for-these-tests";
const BROWSER = `import { defineBrowser } from "windowseat"; defineBrowser({ scope: "user", localhost: true });`;
const nodeEnv = (url) => ({ WINDOWSEAT_SECRET_KEY: "one key for all the nodes", WINDOWSEAT_REDIS_URL: url });
let site;

async function serve(env = {}, cwd = newFolder({ "browser.ts": BROWSER })) {
  const server = await startServer(["serve"], { cwd, env: { WINDOWSEAT_API_KEY: KEY, ...env } });
  const json = async (method, path, body?) =>
    (
      await fetch(server.url + path, {
        method,
        headers: { authorization: `Bearer ${KEY}` },
        body: JSON.stringify(body),
      })
    ).json();
  const goto = (userId, path) =>
    json("POST", `/v1/threads/${userId}/tools/browser_run`, {
      userId,
      input: { actions: [{ op: "goto", url: site.url + path }] },
    });
  return { ...server, json, goto, cwd };
}

beforeEach(async () => {
  site = await startSite({
    "/": ({ request }) => `Signed in as ${request.headers.cookie ?? "nobody"}`,
    "/in": ({ response }) => (response.setHeader("set-cookie", "who=ann"), "Welcome"),
  });
});

afterEach(async () => {
  site.close();
  await cleanUp();
});

test("an endpoint that routes by name gets that name, and a certificate for another is refused", async () => {
  const [redis, { certificate, key }] = [await startRedis(), makeCertificate("DNS:localhost")];
  const router = createServer({ cert: readFileSync(certificate), key: readFileSync(key) }, (socket) => {
    if (socket.servername !== "localhost") return void socket.destroy();
    const upstream = connect(redis.port, "127.0.0.1").on("error", () => {});
    socket
      .on("error", () => {})
      .pipe(upstream)
      .pipe(socket);
  });
  const port = await freePort();
  router.listen(port, "127.0.0.1");
  onTestFinished(() => void router.close());
  const trusting = { NODE_EXTRA_CA_CERTS: certificate };
  const node = await serve({ ...nodeEnv(`rediss://localhost:${port}`), ...trusting });
  expect(await node.json("GET", "/readyz")).toEqual({ ok: true });
  await expect(serve({ ...nodeEnv(`rediss://127.0.0.1:${port}`), ...trusting })).rejects.toThrow(/altnames/);
});

test("a cluster that announces addresses works with a certificate made out to a name", async () => {
  const { certificate, key } = makeCertificate("DNS:localhost");
  const files = [`tls-cert-file ${certificate}`, `tls-key-file ${key}`, `tls-ca-cert-file ${certificate}`];
  const cluster = [
    "cluster-enabled yes",
    "tls-cluster yes",
    "cluster-announce-ip 127.0.0.1",
    `cluster-port ${await freePort()}`,
  ];
  const { port } = await startRedis(["port 0", "tls-port PORT", "tls-auth-clients no", ...files, ...cluster]);
  const cli = (...args) =>
    execFileSync("redis-cli", ["--tls", "--insecure", "-p", String(port), ...args], { encoding: "utf8" });
  cli("cluster", "addslotsrange", "0", "16383");
  await vi.waitUntil(() => cli("cluster", "info").includes("cluster_state:ok"), 20_000);
  const node = await serve({ ...nodeEnv(`rediss+cluster://localhost:${port}`), NODE_EXTRA_CA_CERTS: certificate });
  expect((await node.goto("ann", "/")).text).toContain("Signed in as nobody");
});

test("a Redis that evicts keys is refused", async () => {
  const { url } = await startRedis(["port PORT", "maxmemory 50mb", "maxmemory-policy volatile-lru"]);
  await expect(serve(nodeEnv(url))).rejects.toThrow(/volatile-lru.*noeviction/);
});

test("a full Redis lets a node start, and is emptied by erasing and by a lower retentionDays", async () => {
  const { url } = await startRedis();
  const first = await serve(nodeEnv(url));
  for (const user of ["ann", "bo"]) await first.goto(user, "/in");
  await first.stop();
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  await redis.config("SET", "maxmemory", "1");

  const second = await serve(nodeEnv(url));
  expect((await second.goto("cy", "/")).text).toContain("Redis is out of memory");
  const [{ id }] = (await second.json("GET", "/v1/browsers")).browsers;
  expect(await second.json("DELETE", `/v1/browsers/${id}`)).toEqual({ erased: true });
  expect(await redis.keys("*:journal")).toHaveLength(1);
  await second.stop();
  await serve(nodeEnv(url), newFolder({ "browser.ts": BROWSER.replace("true", "true, retentionDays: 0.00001") }));
  await expect.poll(() => redis.keys("*:journal"), { timeout: 20_000 }).toEqual([]);
});

test("one command moves a single server's logins and procedures to the nodes", async () => {
  const single = await serve();
  await single.goto("ann", "/in");
  await single.json("POST", "/v1/procedures/enter/teach", { thread: "ann" });
  const [{ url }, shared] = [await startRedis(), newFolder()];
  const move = () => windowseat(["move", "--procedures", shared], { cwd: single.cwd, env: nodeEnv(url) });
  expect((await move()).stderr).toContain("A server is already running");
  await single.stop();
  expect((await move()).stdout).toContain("Copied the logins of 1 browser");
  expect((await move()).stdout).toContain('keeps them: ["ann"]');
  expect(existsSync(join(shared, "enter.yaml"))).toBe(true);
  const node = await serve({ ...nodeEnv(url), WINDOWSEAT_PROCEDURES_DIR: shared });
  expect((await node.goto("ann", "/")).text).toContain("Signed in as who=ann");
});
