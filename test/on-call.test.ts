// What whoever looks after a server relies on: a whole timeline, a search, lists by pages, and a fair queue.
import { connectService } from "@windowseat/client";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { BIN, cleanUp, newFolder, start, startServer } from "./support/command.ts";
import { startSite } from "./support/stage.ts";

const KEY = "a-key-for-these-tests";
const BROWSER = `import { defineBrowser } from "windowseat";
  defineBrowser({ localhost: true, humanOnly: ["POST http://127.0.0.1:*/pay"] });`;
let site, server;

async function serve(env = {}, cwd = newFolder({ "browser.ts": BROWSER })) {
  const started = await startServer(["serve"], { cwd, env: { WINDOWSEAT_API_KEY: KEY, ...env } });
  const json = async (path, body?, signal?) => {
    const init = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal };
    return (await fetch(started.url + path, { ...init, headers: { authorization: `Bearer ${KEY}` } })).json();
  };
  // A thread's user is the part of its id before the dash.
  const call = (thread, tool, input, signal?) =>
    json(`/v1/threads/${thread}/tools/${tool}`, { userId: thread.split("-")[0], input }, signal);
  const run = (thread, ...actions) => call(thread, "browser_run", { actions });
  const timeline = async (thread) =>
    (await json(`/studio/thread/timeline?thread=${thread}`)).map(
      ({ outcome, steps }) => `${outcome}: ${steps.at(-1).did}`,
    );
  return { ...started, cwd, json, call, run, timeline };
}
const goto = (path, base = site.url) => ({ op: "goto", url: base + path });

beforeAll(async () => {
  site = await startSite({
    "/": `<form method=post action=/pay><button>Pay</button></form>`,
    "/never": () => new Promise(() => {}),
    "/greedy": `<script>const kept = []; setInterval(() => kept.push(new Uint8Array(2e7).fill(1)), 100)</script>Growing`,
  });
  server = await serve({ WINDOWSEAT_MAX_BROWSERS: "2" });
});

afterAll(async () => {
  site.close();
  await cleanUp();
});

test("the timeline has every call, each with what became of it", async () => {
  const thread = "ann-story";
  await server.run(thread, { op: "clik" });
  await server.run(thread, goto("/"));
  await server.run(thread, { op: "click", name: "Pay" });
  const { id, userId } = await server.json("/studio/thread/take-over", { thread });
  await server.call(thread, "browser_snapshot", {});
  await server.json(`/v1/handoffs/${id}/end`, { state: "declined" });
  await server.run(thread, goto("/"));
  await server.json(`/v1/threads/${thread}/outcome`, { userId, status: "failed", summary: "Not paid." });
  expect(await server.timeline(thread)).toEqual([
    "refused: browser_run was not run",
    `done: opened ${site.url}/`,
    'held: clicked button "Pay"',
    "with_person: a person took the browser over (key: the server's own)",
    "refused: browser_snapshot was not run",
    "declined: the person declined the handoff",
    "refused: browser_run was not run",
    "failed: the job failed: Not paid.",
  ]);
});

test("threads are found by user, site, outcome and time, and lists come by pages", async () => {
  const since = new Date().toISOString();
  await server.run("bo-1", goto("/", site.otherUrl), { op: "click", name: "Missing" });
  await server.call("bo-1", "browser_snapshot", {});
  await server.run("bo-2", { op: "click", id: 99 });
  await server.run("bo-2", goto("/"));
  const found = async (query) => (await server.json(`/v1/threads?${query}`)).threads.map(({ thread }) => thread);
  expect(await found("user=BO&outcome=failed")).toEqual(["bo-1"]);
  expect(await found(`outcome=ever_failed&since=${since}`)).toEqual(["bo-2", "bo-1"]);
  expect(await found("site=localhost")).toEqual(["bo-1"]);
  expect(await found(`user=bo&until=${since}`)).toEqual([]);

  const [{ browsers: all, next: none }, paged] = [await server.json("/v1/browsers"), []];
  for (let query = "limit=1"; query;) {
    const { browsers, next } = await server.json(`/v1/browsers?${query}`);
    paged.push(...browsers.map(({ id }) => id));
    query = next && `limit=1&cursor=${next}`;
  }
  expect([paged, none]).toEqual([all.map(({ id }) => id), undefined]);
  expect((await server.json("/v1/browsers?owner=bo-2&state=running")).browsers).toMatchObject([{ threads: ["bo-2"] }]);
});

test("one user's 40 calls do not starve another's, and those that never ran leave no record", async () => {
  const giveUp = new AbortController();
  let served = 0;
  const flood = Array.from({ length: 40 }, (_, index) =>
    server.call(`cy-${index}`, "browser_run", { actions: [goto("/")] }, giveUp.signal).then(
      () => served++,
      () => {},
    ),
  );
  await expect.poll(() => served, { timeout: 30_000 }).toBeGreaterThan(0);
  const before = served;
  expect((await server.run("di-1", goto("/"))).isError).toBe(false);
  expect(served - before).toBeLessThan(8);
  giveUp.abort();
  await Promise.all(flood);
  expect((await server.json("/v1/threads?user=cy")).threads.length).toBeLessThanOrEqual(served + 2);
});

test("a refused call from a client with a tunnel leaves no record either", async () => {
  const client = connectService({ url: server.url, apiKey: KEY }, true);
  onTestFinished(() => client.close());
  const call = (input) => client.call({ threadId: "eve-1", userId: "eve", tool: "browser_run", input });
  const stored = async () => (await server.json("/v1/threads?user=eve")).threads.length;
  expect([(await call({ actions: [{ op: "fly" }] })).code, await stored()]).toEqual(["bad_input", 0]);
  expect([(await call({ actions: [goto("/")] })).isError, await stored()]).toEqual([false, 1]);
});

test("a call that was under way at a kill is in the timeline, with the steps that it took", async () => {
  server.run("ed-1", goto("/"), goto("/never")).catch(() => {});
  await expect.poll(() => site.requests, { timeout: 30_000 }).toContain("GET /never");
  expect(await server.timeline("ed-1")).toEqual(["running: browser_run is running"]);
  await server.stop("SIGKILL");
  server = await serve({ WINDOWSEAT_BROWSER_MEMORY_MB: "600" }, server.cwd);
  // It counts as running while the new server seals what the browser left.
  await expect.poll(async () => (await server.json("/v1/threads?user=ed&outcome=failed")).threads).toHaveLength(1);
  await server.call("ed-1", "browser_snapshot", {});
  const [cutOff] = await server.json("/studio/thread/timeline?thread=ed-1");
  expect(cutOff).toMatchObject({ outcome: "cut_off", steps: [{ did: `opened ${site.url}/` }, {}] });
});

test.runIf(process.platform === "linux")(
  "a browser that outgrows its memory says so, and leaves that page closed",
  async () => {
    await server.run("flo-1", goto("/"), { op: "tab", url: `${site.otherUrl}/greedy` });
    const state = async () => (await server.json("/v1/browsers?owner=flo-1")).browsers[0].state;
    await expect.poll(state, { timeout: 60_000 }).toBe("stopped");
    site.requests.length = 0;
    const { text } = await server.call("flo-1", "browser_snapshot", {});
    expect(text).toMatch(/outgrew its 600 MB.*not opened again: http\S+\/greedy/);
    await expect.poll(() => site.requests).toContain("GET /");
    expect(site.requests).not.toContain("GET /greedy");
  },
);

test.runIf(process.platform === "linux")("a server is not ready while its disk is full", async () => {
  const [cwd, disk] = [newFolder(), newFolder()];
  const small = ["--dev-bind", "/", "/", "--size", "12000000", "--tmpfs", disk, "--die-with-parent"];
  const env = { WINDOWSEAT_API_KEY: KEY, WINDOWSEAT_DATA_DIR: disk, WINDOWSEAT_SECRET_KEY: KEY };
  const script = `"$0" "$1" serve --port 0 --no-jail & while read command; do eval "$command"; done`;
  const { child, printed } = start(
    "bwrap",
    [...small, "--unshare-pid", "--proc", "/proc", "sh", "-c", script, process.execPath, BIN],
    { cwd, env },
  );
  await expect.poll(() => printed.stdout + printed.stderr, { timeout: 30_000 }).toMatch(/Server: \S+\s/);
  const readiness = async () => (await fetch(new URL("/readyz", /Server: (\S+)/.exec(printed.stdout)[1]))).status;
  expect(await readiness()).toBe(200);
  child.stdin.write(`cat /dev/zero > ${disk}/filler\n`);
  await expect.poll(readiness).toBe(503);
  child.stdin.write(`rm ${disk}/filler\n`);
  await expect.poll(readiness).toBe(200);
});
