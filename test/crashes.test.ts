import { hash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, globSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import Database from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { descendantsOf, isBrowser, kill, livingProcesses } from "../bench/soak/processes.ts";
import { BIN, cleanEnv, cleanUp, filesUnder, newFolder, startServer } from "./support/command.ts";

const SECRET = "the key that the logins were saved with";

/** The login named in the address is a session cookie and a localStorage token. Each load reports both. */
const PAGE = `<title>Accounts</title>
  <button style="position:fixed;inset:0;width:100%;height:50%" onclick="change('in')">Sign in</button>
  <div style="margin-top:60vh"><button onclick="change('out')">Sign out</button> <button onclick="post('order')">Order</button>
  <a href="/file" download="statement.txt">Statement</a><p></p></div><script>
  const name = location.pathname.slice(1);
  const say = (text) => document.querySelector("p").append(text + ". ");
  const post = (what) => fetch("/" + name + "/" + what, { method: "POST", headers: { token: localStorage[name] ?? "" } });
  post("seen").then(() => say("Checked"));
  async function change(way) {
    await post(way);
    way === "in" ? (localStorage[name] = "yes") : localStorage.removeItem(name);
    say("Done");
  }</script>`;

const log = [];
const site = createServer(({ method, url, headers }, response) => {
  const [, name, what] = url.split("/");
  if (method === "GET") return void response.setHeader("content-type", "text/html").end(name === "file" ? "42" : PAGE);
  log.push({ name, what, cookie: (headers.cookie ?? "").includes(`${name}=yes`), token: headers.token === "yes" });
  if (what === "in") response.setHeader("set-cookie", `${name}=yes; Path=/; HttpOnly`);
  if (what === "out") response.setHeader("set-cookie", `${name}=; Path=/; Max-Age=0`);
  response.end();
});
const count = (name, what) => log.filter((entry) => entry.name === name && entry.what === what).length;

const visit = (name) => [
  { op: "goto", url: `http://127.0.0.1:${site.address().port}/${name}` },
  { op: "wait", text: "Checked" },
];
const click = (name) => ({ op: "click", name });
const signIn = (name) => [...visit(name), click("Sign in"), { op: "wait", text: "Done" }];
const signOut = (name) => [...visit(name), click("Sign out"), { op: "wait", text: "Done" }];
const [SIGNED_IN, SIGNED_OUT] = [true, false].map((has) => ({ what: "seen", cookie: has, token: has }));
const idsIn = ({ text }) => [...text.matchAll(/\[(\d+) /g)].map(([, id]) => Number(id));

let cwd, temporary, data, server;
const isSpare = (name) => globSync(join(data, "spares/*[^k]")).some((link) => readlinkSync(link).endsWith(name));
const hasProcess = (name) => livingProcesses().some(({ command }) => command.includes(join(temporary, name)));
const plainProfiles = () => readdirSync(temporary).filter((name) => name.startsWith("windowseat-") && !isSpare(name));
const storedFiles = () => filesUnder(data).filter((path) => !path.includes("/spares/"));

async function serve(secret = SECRET) {
  const env = { WINDOWSEAT_API_KEY: "key", WINDOWSEAT_SECRET_KEY: secret, TMPDIR: temporary };
  server = await startServer(["serve", "--no-jail", "--allow-localhost"], { cwd, env });
}

async function api(method, path, body?) {
  const init = { method, body: JSON.stringify(body), headers: { authorization: "Bearer key" } };
  return (await fetch(`${server.url}/v1${path}`, init)).json();
}

const call = (thread, tool, input, callId?) => api("POST", `/threads/${thread}/tools/${tool}`, { input, callId });

async function run(thread, actions) {
  const result = await call(thread, "browser_run", { actions });
  expect(result, result.text).toMatchObject({ isError: false });
  return result;
}

/** What the site is shown when this thread visits it. */
async function loginAt(thread, name) {
  const before = log.length;
  await run(thread, visit(name));
  return log.slice(before).findLast((entry) => entry.name === name);
}

/** A person signs in through the live view, and hands back as soon as the site has heard of it. */
async function signInByHand(thread, name) {
  await run(thread, visit(name));
  const { link } = (await call(thread, "browser_handoff", { reason: "Sign in" })).artifact;
  const socket = new WebSocket(`${link}/live`).on("error", () => {});
  await once(socket, "message");
  for (const action of ["move", "down", "up"])
    socket.send(JSON.stringify({ type: "mouse", action, x: 0.5, y: 0.2, button: "left", clickCount: 1 }));
  await expect.poll(() => count(name, "in"), { interval: 5 }).toBe(1);
  expect(await (await fetch(`${link}/end`, { method: "POST" })).json()).toEqual({ state: "handed_back" });
}

async function killBrowsers() {
  const browsers = descendantsOf(server.child.pid).filter(isBrowser);
  const processes = browsers.flatMap((browser) => [browser, ...descendantsOf(browser.pid)]);
  expect(browsers.filter(kill)).not.toEqual([]);
  const states = async () => (await api("GET", "/browsers")).browsers.map(({ state }) => state);
  await expect.poll(states).not.toContain("running");
  return processes;
}

async function killServer() {
  const processes = descendantsOf(server.child.pid);
  await server.stop("SIGKILL");
  expect(plainProfiles()).not.toEqual([]);
  await serve();
  return processes;
}

beforeAll(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  [cwd, temporary] = [newFolder(), newFolder()];
  data = join(cwd, ".windowseat");
  // localStorage is put back through a blank page at the site's root, which a guard on that address must not prevent.
  const options = { humanOnly: [`* http://127.0.0.1:${site.address().port}/`] };
  writeFileSync(
    join(cwd, "browser.ts"),
    `import { defineBrowser } from "windowseat"; defineBrowser(${JSON.stringify(options)})`,
  );
  // Under root, browsers run as another user.
  chmodSync(temporary, 0o711);
  await serve();
});
afterAll(async () => {
  await cleanUp();
  site.close().closeAllConnections();
});

describe.runIf(process.platform === "linux")("one data folder, through", () => {
  beforeAll(() => run("agent", signIn("first")));

  test.each([
    { victim: "browser", crash: killBrowsers, earlier: "first" },
    { victim: "server", crash: killServer, earlier: "browser" },
  ])("kill -9 of the $victim: logins, a logout and ids last, and nothing else does", async (round) => {
    const { victim, crash, earlier } = round;
    await Promise.all([run("agent", signIn(victim)), run("person", visit(victim))]);
    expect(await loginAt("agent", earlier)).toMatchObject(SIGNED_IN);
    const [shown] = await Promise.all([run("agent", signOut(earlier)), signInByHand("person", `by-hand-${victim}`)]);

    const before = new Set((await crash()).map(({ identity }) => identity));
    await expect.poll(() => livingProcesses().filter(({ identity }) => before.has(identity))).toEqual([]);
    await expect.poll(plainProfiles).toEqual([]);
    await expect.poll(() => readdirSync(temporary).filter(isSpare).map(hasProcess)).toEqual([true]);

    const [again, byHand] = await Promise.all([
      call("agent", "browser_snapshot", {}),
      loginAt("person", `by-hand-${victim}`),
    ]);
    expect(byHand).toMatchObject(SIGNED_IN);
    expect([idsIn(shown).length, idsIn(again).length]).toEqual([4, 4]);
    expect(Math.min(...idsIn(again))).toBeGreaterThan(Math.max(...idsIn(shown)));
    const stale = await call("agent", "browser_run", { actions: [{ op: "click", id: idsIn(shown)[0] }] });
    expect(stale.code).toBe("stale_id");
    expect(await loginAt("agent", victim)).toMatchObject(SIGNED_IN);
    expect(await loginAt("agent", earlier)).toMatchObject(SIGNED_OUT);
  });

  test("a call cut off in mid-batch: its outcome is unknown, and it never acts again", async () => {
    const actions = [...visit("cut"), click("Order"), click("Sign out"), { op: "wait", text: "Never" }, click("Order")];
    const order = () => call("agent", "browser_run", { actions, timeoutSeconds: 50 }, "order-1");
    const cutOff = order().catch(() => "no answer");
    await expect.poll(() => count("cut", "out")).toBe(1);
    await killServer();
    expect(await cutOff).toBe("no answer");

    for (const result of [await order(), await order()]) {
      expect(result.code).toBe("outcome_unknown");
      expect(result.text).toMatch(/1\. .*\/cut[^]*3\. .*"Order"/);
      expect(result.text).not.toMatch(/^[56]\. /m);
    }
    expect([count("cut", "order"), count("cut", "out")]).toEqual([1, 1]);
  });

  test("a wrong key, after a crash: a clear error, and no saved file changes", async () => {
    const saved = () =>
      filesUnder(data)
        .filter((path) => !/(server\.json|\.db-shm)$/.test(path))
        .map((path) => [path, hash("sha256", readFileSync(path))]);
    await run("agent", signIn("keyed"));
    await server.stop("SIGKILL");
    const before = saved();

    await expect(serve("another key, of a good length")).rejects.toThrow("WINDOWSEAT_SECRET_KEY is not the key");
    expect(saved()).toEqual(before);

    await serve();
    expect(await loginAt("agent", "keyed")).toMatchObject(SIGNED_IN);
  });

  test("DELETE: nothing of that browser is left in any file, and the others keep theirs", async () => {
    const owner = "owner-who-asked-to-be-forgotten";
    const [filesBefore, profilesBefore] = [storedFiles(), plainProfiles()];
    await call(owner, "browser_run", { actions: [...signIn("erased"), click("Statement")] }, "call-to-be-forgotten");
    await expect.poll(() => filesUnder(data).filter((path) => path.includes("/downloads/"))).not.toEqual([]);
    const { link } = (await call(owner, "browser_handoff", { reason: "Look" })).artifact;
    const { id } = (await api("GET", "/browsers")).browsers.find((browser) => browser.owner === owner);

    // Steps are encrypted, so they are looked for as they were stored.
    const database = new Database(join(data, "windowseat.db"), { readonly: true });
    const sealed = ["body FROM steps", "result FROM calls", "body FROM handoffs"].flatMap((rows) =>
      database.prepare(`SELECT ${rows} JOIN threads ON key = thread WHERE browserId = ?`).pluck().all(id),
    );
    database.close();
    expect(sealed).toHaveLength(8);
    const traces = [owner, id, "call-to-be-forgotten", ...sealed.map((bytes) => bytes.subarray(14, 46))];
    const tracesLeft = () => {
      const bytes = Buffer.concat(storedFiles().map((path) => readFileSync(path)));
      return traces.filter((trace) => bytes.includes(trace));
    };
    expect(tracesLeft()).toEqual(traces);

    expect(await api("DELETE", `/browsers/${id}`)).toEqual({ erased: true });
    expect(tracesLeft()).toEqual([]);
    await expect.poll(() => [storedFiles(), plainProfiles()]).toEqual([filesBefore, profilesBefore]);
    expect((await fetch(link)).status).toBe(404);
    expect(await loginAt(owner, "erased")).toMatchObject(SIGNED_OUT);
    expect(await loginAt("agent", "keyed")).toMatchObject(SIGNED_IN);
  });
});

test("two MCP processes with one --thread: the second is refused until the first has gone", async () => {
  const folder = newFolder();
  async function connect() {
    const client = new Client({ name: "test", version: "1" });
    const args = [BIN, "mcp", "--allow-localhost", "--thread", "shared"];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: folder, env: cleanEnv() }));
    onTestFinished(() => client.close());
    const act = async (actions) =>
      (await client.callTool({ name: "browser_run", arguments: { actions } })).content[0].text;
    return { client, act };
  }
  const clients = await Promise.all([connect(), connect()]);
  const results = await Promise.all(clients.map(({ act }) => act(signIn("mcp"))));
  const refused = results.findIndex((text) => text.startsWith("Error"));
  expect(results[refused]).toMatch(/browser_locked.*Another Windowseat process.*WINDOWSEAT_DATA_DIR/);
  expect(count("mcp", "in")).toBe(1);

  await clients[1 - refused].client.close();
  expect(await clients[refused].act(visit("mcp"))).toContain("Checked");
  expect(log.at(-1)).toMatchObject(SIGNED_IN);
});
