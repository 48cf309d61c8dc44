// docs/scaling.md has the method.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, millisecondsFor, ratio, table, type Cell } from "../support/figures.ts";
import { serveSite } from "../support/site.ts";
import { byTurns, newScratchFolder, PAGES, spell, startNode, type Node } from "./node.ts";
import { EVENTS, holdingLeases, LEASES, LISTENERS, tellingListeners } from "./redis-load.ts";
import { startRedis, usedBy, type RedisServer } from "./redis.ts";
import { fillFolder, fillRedis, ORIGINAL } from "./stopped.ts";

const [FEW, MANY] = [1000, 10_000];

interface Bench {
  site: string;
  folder: string;
  redis: RedisServer;
  pairs: number;
  start(settings: Record<string, string>): Promise<Node>;
}

const fine = (number: number): string => number.toFixed(1);
const p95 = (times: number[]): number => times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1] ?? NaN;

async function twoNodes(bench: Bench): Promise<Cell[][]> {
  const { site, redis, pairs } = bench;
  const settings = { WINDOWSEAT_REDIS_URL: `${redis.url}/3` };
  await using first = await bench.start(settings);
  await using second = await bench.start(settings);
  for (const thread of ["a", "b", "c", "d"]) await first.open(thread, `${site}/in`);
  for (const thread of ["e", "f"]) await second.open(thread, `${site}/in`);

  const [one, two] = [
    [await spell([first], ["a", "b", "c", "d"])],
    [await spell([first, second], ["a", "b", "e", "f"])],
  ];
  for (let round = 0; round < 3; round++) {
    one.push(await spell([first], ["a", "b", "c", "d"]));
    two.push(await spell([first, second], ["a", "b", "e", "f"]));
  }
  const rates = Object.entries({ "one node": one.slice(1), "two nodes": two.slice(1) }).flatMap(([name, spells]) => [
    [`clicks a second, ${name}`, fine(median(spells.map(({ perSecond }) => perSecond)))],
    [`their p95, ms`, p95(spells.flatMap(({ times }) => times))],
  ]);

  const [direct, forwarded] = await byTurns(
    pairs,
    () => first.read("a"),
    () => second.read("a"),
  );

  process.kill(first.pid, "SIGKILL");
  const recovery = await millisecondsFor(() => second.open("a", site));
  return [
    ...rates,
    ["a direct snapshot, median ms", fine(median(direct))],
    ["forwarding adds, median ms (target: 5)", fine(median(forwarded.map((ms, pair) => ms - (direct[pair] ?? NaN))))],
    ["from `kill -9` to a signed-in call, s (target: 10)", fine(recovery / 1000)],
  ];
}

async function amongStopped(
  bench: Bench,
  store: string,
  few: Record<string, string>,
  many: Record<string, string>,
): Promise<Cell[]> {
  await using small = await bench.start(few);
  await using large = await bench.start(many);
  await Promise.all([small, large].map((node) => node.open("live", `${bench.site}/in`)));
  const times = await byTurns(
    bench.pairs / 2,
    () => small.read("live"),
    () => large.read("live"),
  );
  const [less, more] = [median(times[0]), median(times[1])];
  return [
    `a snapshot among 1,000 / 10,000 stopped browsers, ${store}, median ms`,
    `${fine(less)} / ${fine(more)} (× ${ratio(more, less)})`,
  ];
}

async function stoppedBrowsers(bench: Bench): Promise<Cell[][]> {
  const inRedis = (database: number): Record<string, string> => ({
    WINDOWSEAT_REDIS_URL: `${bench.redis.url}/${database}`,
  });
  const inFolder = (name: string): Record<string, string> => ({ WINDOWSEAT_DATA_DIR: join(bench.folder, name) });
  for (const settings of [inRedis(0), inFolder("original")]) {
    await using node = await bench.start(settings);
    await node.open(ORIGINAL, `${bench.site}/in`);
  }
  const { client } = bench.redis;
  const profileBytes = await fillRedis(client, 1, FEW);
  const { bytesKept } = await usedBy(client, () => fillRedis(client, 2, MANY));
  fillFolder(join(bench.folder, "original"), join(bench.folder, "few"), FEW);
  fillFolder(join(bench.folder, "original"), join(bench.folder, "many"), MANY);
  return [
    await amongStopped(bench, "Redis", inRedis(1), inRedis(2)),
    await amongStopped(bench, "SQLite", inFolder("few"), inFolder("many")),
    ["per stopped browser: bytes kept", bytesKept / MANY],
    ["of which its profile", profileBytes],
  ];
}

async function fleet({ redis }: Bench): Promise<Cell[][]> {
  const idle = await usedBy(redis.client, () => sleep(1000));
  const held = await holdingLeases(redis, idle);
  const told = await tellingListeners(redis, idle);
  const leaseSeconds = LEASES * held.seconds;
  return [
    ["per live lease: Redis commands a second", fine(held.commands / leaseSeconds)],
    ["per live lease: Redis CPU, µs a second", held.cpuMicros / leaseSeconds],
    ["per live lease: bytes sent a second", held.bytesIn / leaseSeconds],
    ["per live lease: bytes kept", held.bytesKept / LEASES],
    ["per event and listening node: Redis CPU, µs", fine(told.cpuMicros / EVENTS / LISTENERS)],
  ];
}

/** Several nodes on one Redis, all on this machine. */
export async function nodes(rounds: number): Promise<string> {
  await using stack = new AsyncDisposableStack();
  const folder = newScratchFolder(stack);
  const bench: Bench = {
    site: stack.use(await serveSite(PAGES)).url,
    folder,
    redis: await startRedis(stack, folder),
    pairs: rounds * 16,
    start: (settings) => startNode({ TMPDIR: folder, ...settings }),
  };
  return table(
    ["figure", "value"],
    [...(await twoNodes(bench)), ...(await fleet(bench)), ...(await stoppedBrowsers(bench))],
  );
}
