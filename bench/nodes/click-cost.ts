// What a click costs a node and its store, beside the last release. docs/scaling.md has the method.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { forBoth, type Pair } from "../support/contenders.ts";
import { median, ratio, table } from "../support/figures.ts";
import { released } from "../support/released.ts";
import { windowseat, type Program } from "../support/servers.ts";
import { serveSite } from "../support/site.ts";
import { newScratchFolder, PAGES, spell, startNode, type Node } from "./node.ts";
import { startRedis, usedBy } from "./redis.ts";

const CLICKS = 30;
/** As when a model thinks between calls. Each click then gets its thumbnail, and its events go out by themselves. */
const PAUSE_MS = 800;
const THREADS = ["a", "b", "c", "d"];

async function clickSlowly(node: Node): Promise<void> {
  for (let click = 0; click < CLICKS; click++) await node.click("a").then(() => sleep(PAUSE_MS));
}

function bytesOfDatabase(dataDir: string): number {
  const sql = new Database(join(dataDir, "windowseat.db"), { readonly: true });
  const [pages, size] = ["page_count", "page_size"].map((name) => Number(sql.pragma(name, { simple: true })));
  sql.close();
  return Number(pages) * Number(size);
}

async function diskPerClick(program: Program, site: string): Promise<number> {
  await using stack = new AsyncDisposableStack();
  const dataDir = newScratchFolder(stack);
  const node = stack.use(await startNode({ WINDOWSEAT_DATA_DIR: dataDir }, program));
  await node.open("a", `${site}/in`);
  await clickSlowly(node);
  const before = bytesOfDatabase(dataDir);
  await clickSlowly(node);
  return (bytesOfDatabase(dataDir) - before) / CLICKS;
}

export async function clickCost(): Promise<string> {
  await using stack = new AsyncDisposableStack();
  const site = stack.use(await serveSite(PAGES)).url;
  const programs = { ours: windowseat("serve", "--port", "0"), peer: await released("serve", "--port", "0") };
  const disk = await forBoth(programs, (program) => diskPerClick(program, site));
  const sides = await forBoth(programs, async (program) => {
    const redis = await startRedis(stack, newScratchFolder(stack));
    const node = stack.use(await startNode({ WINDOWSEAT_REDIS_URL: redis.url }, program));
    for (const thread of THREADS) await node.open(thread, `${site}/in`);
    return { redis, node, rates: new Array<number>() };
  });
  for (let round = 0; round < 6; round++)
    await forBoth(sides, async ({ node, rates }) => rates.push((await spell([node], THREADS)).perSecond));
  const used = await forBoth(sides, async ({ redis, node }) => {
    await sleep(PAUSE_MS);
    const idle = await usedBy(redis.client, () => sleep(10_000));
    return usedBy(redis.client, () => clickSlowly(node), idle);
  });

  const row = (name: string, { ours, peer }: Pair<number>): string[] => [
    name,
    ...[ours, peer].map((figure) => figure.toLocaleString("en", { maximumFractionDigits: figure < 100 ? 1 : 0 })),
    ratio(ours, peer),
  ];
  const perClick = (field: keyof typeof used.ours): Pair<number> => ({
    ours: used.ours[field] / CLICKS,
    peer: used.peer[field] / CLICKS,
  });
  return table(
    ["figure", "now", "release 0.1.0", "ratio"],
    [
      row("clicks a second", await forBoth(sides, async ({ rates }) => median(rates.slice(1)))),
      row("per click: Redis commands", perClick("commands")),
      row("per click: Redis CPU, µs", perClick("cpuMicros")),
      row("per click: bytes sent to Redis", perClick("bytesIn")),
      row("per click: bytes kept in Redis", perClick("bytesKept")),
      row("per click: messages to other nodes", perClick("events")),
      row("per click: bytes kept in SQLite", disk),
    ],
  );
}
