import { readFileSync } from "node:fs";
import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { parseDefinition, readSettings } from "@windowseat/protocol";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { cleanUp, newFolder } from "../../../../test/support/command.ts";
import { freePort, makeCertificate, startRedis } from "../../../../test/support/redis.ts";
import { releasedRedis } from "../../../../test/support/released-data.ts";
import { KEPT } from "./records.ts";
import { openRedisStore } from "./redis/redis-store.ts";
import { openSqliteStore } from "./sqlite/sqlite-store.ts";

const definition = parseDefinition({ scope: "user" });
const settings = (key = "one key for all the nodes") =>
  readSettings({ WINDOWSEAT_DATA_DIR: newFolder(), WINDOWSEAT_SECRET_KEY: key });
const step = (op) => ({ op, fields: {}, url: "https://inn.example/private", at: 1, ms: 2 });
const entry = (shown) => ({ tool: "browser_run", at: "", ms: 1, outcome: "done", steps: [], shown, isError: false });
const run = (id, status) => ({
  run: {
    id,
    name: "book",
    version: 1,
    thread: "t",
    status,
    at: "2026-01-01T00:00:00.000Z",
    ms: 1,
    done: 0,
    steps: 1,
    submitted: false,
    adaptations: [],
    downloads: [],
    outputs: {},
    url: "",
  },
  job: "",
  begun: false,
  edits: [],
});

async function admin(port) {
  const redis = new Redis(port, "127.0.0.1");
  onTestFinished(() => redis.disconnect());
  return redis;
}

async function open(url) {
  const store = await openRedisStore(url, definition, settings());
  onTestFinished(() => store.close());
  return store;
}

async function startCluster() {
  const { port } = await startRedis([
    "port PORT",
    "cluster-enabled yes",
    `cluster-port ${await freePort()}`,
    "cluster-announce-ip 127.0.0.1",
  ]);
  const redis = new Redis(port, "127.0.0.1");
  await redis.call("CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
  while (!String(await redis.call("CLUSTER", "INFO")).includes("cluster_state:ok"))
    await new Promise((resolve) => setTimeout(resolve, 100));
  redis.disconnect();
  return `redis+cluster://127.0.0.1:${port}`;
}

afterAll(cleanUp);

/** The order of Redis's records never goes back within a process, so neither may a test's clock. */
let later = Date.now();

// A cluster of one shard refuses a script whose keys do not share a slot, as a larger one does.
describe.each([
  ["SQLite", async () => openSqliteStore(definition, settings())],
  ["Redis", async () => openRedisStore((await startRedis()).url, definition, settings())],
  ["Redis Cluster", async () => openRedisStore(await startCluster(), definition, settings())],
])("%s", (_name, openStore) => {
  let store;
  beforeAll(async () => void (store = await openStore()));
  afterAll(() => store.close());

  async function held(userId = crypto.randomUUID()) {
    const thread = await store.threads.claim({ threadId: `{${crypto.randomUUID()}} é:*`, userId });
    const lease = await store.lease(thread.browserId);
    onTestFinished(() => lease[Symbol.dispose]());
    return thread;
  }

  test("a thread stays with its first user, and a user's threads share a browser", async () => {
    const [one, two] = [await held("ann"), await held("ann")];
    await expect((async () => store.threads.claim({ threadId: one.threadId }))()).rejects.toMatchObject({
      code: "wrong_user",
    });
    expect([await store.threads.byId(one.threadId), await store.threads.byId("unknown")]).toEqual([one, undefined]);
    const browser = await store.threads.browser(one.browserId);
    expect({ ...browser, threads: new Set(browser.threads) }).toEqual({
      id: two.browserId,
      name: "default",
      scope: "user",
      owner: "ann",
      threads: new Set([one.threadId, two.threadId]),
    });
  });

  test("threads come by pages, the last used first, also where many share a millisecond", async () => {
    await Promise.all(Array.from({ length: 30 }, () => held()));
    const [all, paged] = [await store.threads.lastUsed("threads"), []];
    for (let page; (page = await store.threads.lastUsed("threads", paged.at(-1), 4)).length > 0;) paged.push(...page);
    expect(paged).toEqual(all);
    expect(all.length).toBeGreaterThanOrEqual(30);
    expect(all).toEqual(all.toSorted((a, b) => b.usedAt - a.usedAt));
    expect(await store.threads.lastUsed("browsers", { usedAt: 1, id: "" })).toEqual([]);
  });

  test("a window comes back with its tabs, and its ids never go down", async () => {
    const thread = await held();
    expect(await store.threads.windowOf(thread)).toEqual({ nextId: 1, tabs: [], current: 0 });
    await store.threads.saveWindow(thread, { nextId: 9, tabs: ["a"], current: 0 });
    await store.threads.saveWindow(thread, { nextId: 4, tabs: ["a", "b"], current: 1 });
    expect(await store.threads.windowOf(thread)).toEqual({ nextId: 9, tabs: ["a", "b"], current: 1 });
  });

  test("a call is on record from its beginning, with its steps in order", async () => {
    const [thread, result] = [await held(), { text: "Done", isError: false }];
    await store.calls.finish(thread, "one", result);
    expect(await store.calls.find(thread, "one")).toBeUndefined();
    await store.calls.begin(thread, "one", "digest");
    expect(await store.calls.find(thread, "one")).toEqual({ digest: "digest" });
    await store.calls.finish(thread, "one", result);
    expect(await store.calls.find(thread, "one")).toEqual({ digest: "digest", result });
    for (const [callId, op] of [
      ["z", "goto"],
      ["z", "fill"],
      ["a", "click"],
    ])
      await store.steps.add(thread, callId, step(op));
    await store.steps.written(thread);
    expect([await store.steps.ofThread(thread), await store.steps.ofCalls(thread, ["a"])]).toEqual([
      ["goto", "fill", "click"].map(step),
      [step("click")],
    ]);
  });

  test("a timeline keeps every entry, and gives them by pages", async () => {
    const thread = await held();
    const ids = [];
    for (let number = 0; number < 502; number++) ids.push(await store.timeline.add(thread, entry(`${number}`)));
    await store.timeline.setThumbnail(thread, ids[501], Buffer.of(255, 0));
    const page = await store.timeline.before(thread);
    expect([page.length, page[48].hasThumbnail, page[49]]).toEqual([
      50,
      false,
      { ...entry("501"), id: ids[501], hasThumbnail: true },
    ]);
    expect((await store.timeline.before(thread, ids[4])).map(({ shown }) => shown)).toEqual(["0", "1", "2", "3"]);
    expect(await store.timeline.thumbnail(thread, ids[501])).toEqual(Buffer.of(255, 0));
  });

  test("a handoff ends once, and is reported once it has", async () => {
    const thread = await held();
    const record = {
      id: crypto.randomUUID(),
      thread,
      state: "open",
      expiresAt: Date.now() + 60_000,
      servedAt: "a",
      reason: "Sign in",
      pageUrl: "",
      salt: "s",
    };
    await store.handoffs.add(record);
    await store.handoffs.markReported(thread);
    await store.handoffs.update({ ...record, servedAt: "b" });
    const moved = { ...record, servedAt: "b" };
    expect([
      await store.handoffs.allOpen(),
      await store.handoffs.openIds(thread),
      await store.handoffs.unreported(thread),
    ]).toEqual([[moved], [record.id], moved]);
    await store.handoffs.update({ ...moved, state: "declined", note: "No" });
    await store.handoffs.update({ ...moved, state: "handed_back" });
    await store.handoffs.markReported(thread);
    const ended = { ...moved, state: "declined", note: "No" };
    expect([await store.handoffs.find(record.id), await store.handoffs.newestOf(thread)]).toEqual([ended, ended]);
    expect([await store.handoffs.allOpen(), await store.handoffs.unreported(thread)]).toEqual([[], undefined]);
  });

  test("only a procedure's newest runs are kept, whichever threads they are in", async () => {
    const { runs } = KEPT;
    onTestFinished(() => void Object.assign(KEPT, { runs }));
    KEPT.runs = 2;
    const [one, two] = [await held(), await held()];
    const record = (id) => ({ ...run(id, "failed"), run: { ...run(id, "failed").run, name: "cancel" } });
    const save = (thread, id) => store.procedureRuns.save(thread, `call ${id}`, record(id));
    await save(one, "a");
    for (const id of ["b", "c", "d"]) await save(two, id);
    const kept = await store.procedureRuns.named("cancel", 10);
    expect(kept).toEqual([record("d"), record("c")]);
    expect(await store.procedureRuns.ofCall(one, "call a")).toBeUndefined();
    expect(await store.procedureRuns.lastOf(one)).toBeUndefined();
    expect(await store.procedureRuns.ofCall(two, "call b")).toBeUndefined();
  });

  test("runs and downloads are kept, and all of it goes with the browser", async () => {
    const thread = await held();
    for (const [callId, id, status] of [
      ["a", "1", "failed"],
      ["a", "1", "succeeded"],
      ["b", "2", "failed"],
    ])
      await store.procedureRuns.save(thread, callId, run(id, status));
    expect([
      await store.procedureRuns.named("book", 5),
      await store.procedureRuns.ofCall(thread, "a"),
      await store.procedureRuns.lastOf(thread),
    ]).toEqual([[run("2", "failed"), run("1", "succeeded")], run("1", "succeeded"), run("2", "failed")]);
    const downloads = store.downloadsOf(thread);
    expect(await Promise.all([1, 2].map((byte) => downloads.keep("bill.pdf", Buffer.of(byte))))).toEqual([
      "bill.pdf",
      "bill (2).pdf",
    ]);
    expect(await downloads.read("bill (2).pdf")).toEqual(Buffer.of(2));
    await store.steps.add(thread, "a", step("goto"));
    await downloads.erase();
    await store.threads.delete([thread], thread.browserId);
    expect([
      await store.threads.browser(thread.browserId),
      await store.steps.ofCalls(thread, ["a"]),
      await store.procedureRuns.named("book", 5),
    ]).toEqual([undefined, [], []]);
    await expect(downloads.read("bill.pdf")).rejects.toMatchObject({ code: "not_found" });
  });

  test("old results, steps, entries and runs expire in a thread that stays in use", async () => {
    const thread = await held();
    onTestFinished(() => void vi.useRealTimers());
    async function work(id) {
      vi.useFakeTimers({ toFake: ["Date"], now: (later += 2 * KEPT.callMs) });
      await store.calls.begin(thread, id, "digest");
      await store.steps.add(thread, id, step(id));
      await store.timeline.add(thread, entry(id));
      const record = run(id, "failed");
      await store.procedureRuns.save(thread, id, { ...record, run: { ...record.run, at: new Date().toISOString() } });
    }
    await work("old");
    await work("new");
    await store.deleteOld(Date.now() - KEPT.callMs);
    vi.useRealTimers();
    expect({
      calls: [await store.calls.find(thread, "old"), await store.calls.find(thread, "new")],
      steps: (await store.steps.ofThread(thread)).map(({ op }) => op),
      entries: (await store.timeline.before(thread)).map(({ shown }) => shown),
      runs: (await store.procedureRuns.named("book", 5)).map((record) => record.run.id),
    }).toEqual({ calls: [undefined, { digest: "digest" }], steps: ["new"], entries: ["new"], runs: ["new"] });
  });
});

test("one node holds a browser, and one whose lease has passed to another writes nothing", async () => {
  const { url, port } = await startRedis();
  const [first, second, redis] = [await open(url), await open(url), await admin(port)];
  const thread = await first.threads.claim({ threadId: "t" });
  const old = await first.profiles.hold(thread.browserId);
  await expect(second.lease(thread.browserId)).rejects.toMatchObject({ code: "browser_locked" });
  await expect(second.steps.add(thread, "a", step("goto"))).rejects.toMatchObject({ code: "browser_lost" });

  await redis.del(await redis.keys("*:lease"));
  using _ = await second.lease(thread.browserId);
  await second.profiles.write(thread.browserId, "journal", Buffer.from("new"));
  await expect(first.profiles.write(thread.browserId, "journal", Buffer.from("stale"))).rejects.toMatchObject({
    code: "browser_lost",
  });
  old[Symbol.dispose]();
  expect([
    old.lost.aborted,
    String(await first.profiles.read(thread.browserId, "journal")),
    await first.isElsewhere(thread.browserId),
  ]).toEqual([true, "new", true]);
});

test("a node with another key, with newer data or with a faulty URL does not start", async () => {
  const { url, port } = await startRedis();
  await open(url);
  await expect(openRedisStore(url, definition, settings("another key altogether"))).rejects.toMatchObject({
    code: "wrong_key",
  });
  await (await admin(port)).set("windowseat:format", 3);
  await expect(open(url)).rejects.toThrow("format version 3");
  await expect(open("redis+sentinel://:hunter2@127.0.0.1:1")).rejects.toThrow(
    /^WINDOWSEAT_REDIS_URL has to be (?!.*hunter2)/,
  );
});

test("what the first release kept in Redis opens whole, also when two nodes start at once", async () => {
  const { url, port } = await startRedis();
  const redis = await admin(port);
  for (const [command, ...args] of releasedRedis()) await redis.call(command, ...args);
  const [store] = await Promise.all([open(url), open(url)]);
  const thread = await store.threads.byId("old");
  const entries = await store.timeline.before(thread);
  expect({
    steps: (await store.steps.ofThread(thread)).map(({ op }) => op),
    ofCall: (await store.steps.ofCalls(thread, ["second"])).map(({ op }) => op),
    result: (await store.calls.find(thread, "second")).result.text,
    entries: entries.map(({ outcome }) => outcome),
    thumbnail: (await store.timeline.thumbnail(thread, entries[0].id)).toString("hex", 0, 2),
    tabs: (await store.threads.windowOf(thread)).tabs,
  }).toEqual({
    steps: ["goto", "fill", "click", "click"],
    ofCall: ["fill", "click"],
    result: expect.stringContaining("Hello, Ann"),
    entries: ["done", "done", "failed"],
    thumbnail: "ffd8",
    tabs: [expect.stringContaining("127.0.0.1")],
  });
  using _ = await store.lease(thread.browserId);
  await store.threads.delete([thread]);
  expect(await redis.keys(`*${thread.key}*`)).toEqual([]);
});

test("a TLS URL with a password works", async () => {
  const { certificate, key } = makeCertificate();
  const lines = [
    "port 0",
    "tls-port PORT",
    `tls-cert-file ${certificate}`,
    `tls-key-file ${key}`,
    "tls-auth-clients no",
    "requirepass p@ss/word",
  ];
  const { port } = await startRedis(lines);
  const trusted = getCACertificates();
  onTestFinished(() => setDefaultCACertificates(trusted));
  setDefaultCACertificates([readFileSync(certificate, "utf8")]);
  const store = await open(`rediss://:p%40ss%2Fword@127.0.0.1:${port}/3`);
  expect((await store.threads.claim({ threadId: "t" })).threadId).toBe("t");
});

test("a Sentinel URL follows a failover", async () => {
  const master = await startRedis(["port PORT", "repl-diskless-sync-delay 0"]);
  const replica = await startRedis(["port PORT", `replicaof 127.0.0.1 ${master.port}`]);
  const copy = await admin(replica.port);
  await expect.poll(() => copy.info("replication")).toContain("master_link_status:up");
  const watching = [
    "port PORT",
    `sentinel monitor seats 127.0.0.1 ${master.port} 1`,
    "sentinel down-after-milliseconds seats 500",
    "sentinel failover-timeout seats 2000",
  ];
  const sentinel = await startRedis(watching, { flags: ["--sentinel"] });
  const store = await open(`redis+sentinel://127.0.0.1:${sentinel.port}/seats`);
  const thread = await store.threads.claim({ threadId: "before" });
  await expect.poll(() => copy.keys("*:owner")).toHaveLength(1);
  await expect.poll(() => sentinel.printed.stdout).toContain("+slave");
  await master.stop("SIGKILL");
  await expect
    .poll(() => store.threads.claim({ threadId: "after" }), { timeout: 30_000 })
    .toMatchObject({ threadId: "after" });
  expect(await store.threads.byId("before")).toEqual(thread);
});
