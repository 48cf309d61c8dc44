import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Slots } from "./slots.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Stand-in browsers that take time to start and stop, and note every broken rule. */
function world({ capacity = 2, queueLength = 100, partyLength = 100 } = {}) {
  const alive = new Map();
  const stopped = [];
  const faults = [];
  async function start(id) {
    if (alive.has(id)) faults.push(`${id} started twice`);
    const death = new AbortController();
    const occupant = { id, death, ended: death.signal, leases: 0, stop };
    async function stop() {
      if (occupant.leases > 0 && !occupant.doomed) faults.push(`${id} evicted while leased`);
      if (occupant.stopping) faults.push(`${id} stopped twice`);
      occupant.stopping = true;
      await sleep(20);
      alive.delete(id);
      stopped.push(id);
    }
    alive.set(id, occupant);
    if (alive.size > capacity) faults.push("over capacity");
    await sleep(30);
    if (id === "broken" && alive.delete(id)) throw new Error("broken");
    return occupant;
  }
  const onError = (error) => faults.push(error);
  const slots = new Slots({
    capacity,
    queueLength,
    partyLength,
    turnMs: 200,
    idleMs: 1000,
    unusedMs: 400,
    queueMs: 500,
    start,
    onState() {},
    onError,
  });
  const lease = async (id) => (await Promise.all([slots.acquire(id), pass(100)]))[0];
  return { slots, alive, stopped, faults, lease };
}

const step = fc.record({
  op: fc.constantFrom(
    "acquire",
    "acquire",
    "acquire",
    "release",
    "release",
    "cancel",
    "stop",
    "crash",
    "erase",
    "prepare",
  ),
  id: fc.constantFrom("a", "b", "c", "d", "broken"),
  thenMs: fc.constantFrom(0, 0, 10, 25, 60, 1100),
});

test("whatever happens in whatever order, the rules hold and every caller is answered", async () => {
  const property = fc.asyncProperty(
    fc.array(step, { size: "medium" }),
    fc.integer({ min: 1, max: 3 }),
    async (steps, capacity) => {
      const { slots, alive, faults } = world({ capacity });
      const releases = [];
      const cancels = [];
      let unanswered = 0;
      const track = (work) => {
        unanswered++;
        work
          .catch((error) => /broken|busy|abort|shutting/.test(error.message) || faults.push(error))
          .finally(() => unanswered--);
      };
      const doom = (id) => alive.has(id) && (alive.get(id).doomed = true);
      const take = ({ occupant, release }) => {
        if (occupant.stopping || occupant.ended.aborted) faults.push(`${occupant.id} leased after its end`);
        occupant.leases++;
        releases.push(() => {
          occupant.leases--;
          release();
          release();
        });
      };
      const ops = {
        acquire(id) {
          cancels.push(new AbortController());
          track(slots.acquire(id, { party: id < "c" ? "one" : id, signal: cancels.at(-1).signal }).then(take));
        },
        prepare: (id) => slots.prepare(id),
        release: () => releases.shift()?.(),
        cancel: () => cancels.pop()?.abort(),
        stop: (id) => doom(id) && track(slots.stop(id)),
        crash: (id) => doom(id) && alive.get(id).death.abort(),
        erase: (id) =>
          track(
            slots.reserve(id, async () => {
              doom(id);
              await slots.stop(id);
              await sleep(15);
              if (alive.has(id)) faults.push(`${id} ran while it was reserved`);
            }),
          ),
      };
      for (const { op, id, thenMs } of steps) {
        ops[op](id);
        await pass(thenMs);
      }
      await pass(2000);
      for (const release of releases) release();
      await pass(1100);
      expect({ faults, unanswered, alive: alive.size, timers: vi.getTimerCount() }).toEqual({
        faults: [],
        unanswered: 0,
        alive: 0,
        timers: 0,
      });
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

test("the longest idle makes room, and only one", async () => {
  const { lease, stopped } = world({ capacity: 3 });
  const [a, b] = [await lease("a"), await lease("b"), await lease("busy")];
  b.release();
  a.release();
  await lease("c");
  expect(stopped).toEqual(["b"]);
});

test("an occupant that is started ahead of need takes nobody's place, and goes first and soon", async () => {
  const { slots, lease, alive, stopped } = world();
  (await lease("used")).release();
  slots.prepare("first");
  slots.prepare("no room");
  await pass(50);
  expect([...alive.keys()]).toEqual(["used", "first"]);
  await lease("caller");
  expect(stopped).toEqual(["first"]);

  await Promise.all([slots.stop("used"), pass(50)]);
  slots.prepare("second");
  await pass(500);
  expect(stopped).toEqual(["first", "used", "second"]);
  slots.prepare("third");
  (await lease("third")).release();
  await pass(900);
  expect(alive.has("third")).toBe(true);
});

test("the idle time runs from the last release", async () => {
  const { lease, stopped } = world();
  const [first, second] = [await lease("a"), await lease("a")];
  first.release();
  await pass(5000);
  second.release();
  await pass(990);
  expect(stopped).toEqual([]);
  await pass(50);
  expect(stopped).toEqual(["a"]);
});

test("callers queue in order, for a bounded time and in bounded number", async () => {
  const { slots, lease } = world({ capacity: 1, queueLength: 2 });
  const busy = await lease("a");
  const outcomes = {};
  for (const id of ["b", "c", "d"]) {
    slots.acquire(id).then(
      () => (outcomes[id] = "leased"),
      (error) => (outcomes[id] = error.code),
    );
  }
  await lease("a").then(({ release }) => release());
  expect(outcomes).toEqual({ d: "at_capacity" });
  busy.release();
  await pass(500);
  expect(outcomes).toEqual({ b: "leased", c: "at_capacity", d: "at_capacity" });
});

test("parties take turns, and each has a share of the queue", async () => {
  const { slots } = world({ capacity: 1, partyLength: 5 });
  const served = [];
  const ask = (id) =>
    slots.acquire(id, { party: id[0] }).then(
      ({ release }) => (served.push(id), release()),
      ({ message }) => served.push(`${id}: ${message}`),
    );
  for (const id of ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "b1", "b2", "c1"]) void ask(id);
  await pass(490);
  expect(served).toEqual([expect.stringMatching(/^a7: 5 calls/), ..."a1 b1 c1 a2 b2 a3 a4 a5 a6".split(" ")]);
});

test("an occupant that is never idle makes room after its turn, and comes back", async () => {
  const { slots } = world({ capacity: 1 });
  const outcomes = [];
  const use = (id) =>
    slots.acquire(id).then(
      ({ release }) => sleep(60).then(() => (outcomes.push(id), release())),
      ({ code }) => outcomes.push(code),
    );
  for (let call = 0; call < 20; call++) {
    void use(call === 1 ? "other" : "busy");
    await pass(25);
  }
  await pass(500);
  expect(outcomes.join(" ")).toMatch(/^(busy )+other( busy)+$/);
});

test("closing stops what runs or is starting, and refuses the rest", async () => {
  const { slots, lease, alive } = world();
  await lease("a");
  const callers = Promise.allSettled([slots.acquire("starting"), slots.acquire("queued")]);
  await Promise.all([slots.close(), pass(100)]);
  expect((await callers).map(({ reason }) => reason.code)).toEqual(["cancelled", "cancelled"]);
  expect(alive.size).toBe(0);
});
