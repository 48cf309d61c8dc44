// How long large work keeps a server from answering anyone else, beside the last release.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { newScratchFolder, PAGES, startNode, type Node } from "./nodes/node.ts";
import { copyRows, ORIGINAL } from "./nodes/stopped.ts";
import { forBoth } from "./support/contenders.ts";
import { millisecondsFor, table } from "./support/figures.ts";
import { released } from "./support/released.ts";
import { windowseat, type Program } from "./support/servers.ts";
import { serveSite } from "./support/site.ts";

const SIZE = { paragraphs: 20_000, calls: 5000, browsers: 50_000 };

const paragraph = (_: unknown, index: number): string =>
  `<p>Parcel ${index} left the depot ${index % 977} on day ${index % 365}, and reached customer ${index * 7} in good order by the evening.</p>`;
const textOf = (length: number): string =>
  `<!doctype html><title>Log</title>${Array.from({ length }, paragraph).join("")}`;

const tool = (name: string, input: object) => (node: Node) =>
  node.request(`/v1/threads/reader/tools/${name}`, { input });

function loadsOn(site: string): Record<string, (node: Node) => Promise<unknown>> {
  return {
    "opening 2 MB of text": tool("browser_run", { actions: [{ op: "goto", url: `${site}/long` }] }),
    "`find` in it": tool("browser_snapshot", { find: "depot 500 evening" }),
    "its 100th part": tool("browser_snapshot", { part: 100 }),
    "the timeline of 5,000 calls": (node) => node.request("/studio/thread/timeline?thread=busy"),
    "exporting those calls": (node) => node.request("/v1/threads/busy/export"),
    "listing 50,000 browsers": (node) => node.request("/v1/browsers"),
  };
}

/** The slowest answer to `/healthz` while `work` runs. */
async function longestWait(node: Node, work: Promise<unknown>): Promise<number> {
  const done = new AbortController();
  const ended = work.finally(() => done.abort());
  ended.catch(() => {});
  let longest = 0;
  for (; !done.signal.aborted; await sleep(5))
    longest = Math.max(longest, await millisecondsFor(() => node.request("/healthz")));
  await ended;
  return longest;
}

function grow(dataDir: string): void {
  const sql = new Database(join(dataDir, "windowseat.db"));
  for (const name of ["steps", "timeline"]) {
    const columns = sql
      .prepare("SELECT group_concat(name) FROM pragma_table_info(?) WHERE name != 'id'")
      .pluck()
      .get(name);
    const last = `SELECT max(id) FROM ${name} WHERE thread = (SELECT key FROM threads WHERE threadId = 'busy')`;
    sql.exec(`WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < ${SIZE.calls})
      INSERT INTO ${name} (${String(columns)}) SELECT ${String(columns)} FROM counter, ${name} WHERE id = (${last})`);
  }
  sql.close();
  copyRows(dataDir, SIZE.browsers, ["browsers", "threads"]);
}

async function waitsOf(program: Program, site: string): Promise<number[]> {
  await using stack = new AsyncDisposableStack();
  const settings = { WINDOWSEAT_DATA_DIR: newScratchFolder(stack) };
  {
    await using first = await startNode(settings, program);
    for (const thread of [ORIGINAL, "busy"]) await first.open(thread, `${site}/in`);
    await first.click("busy");
  }
  grow(settings.WINDOWSEAT_DATA_DIR);
  const node = stack.use(await startNode(settings, program));
  // A process loads the tokenizer once, at its first long page.
  await tool("browser_run", { actions: [{ op: "goto", url: `${site}/short` }] })(node);
  await sleep(3000);
  const waits: number[] = [];
  for (const load of Object.values(loadsOn(site))) waits.push(await longestWait(node, load(node)));
  return waits;
}

export async function stalls(): Promise<string> {
  using site = await serveSite({ ...PAGES, "/short": textOf(200), "/long": textOf(SIZE.paragraphs) });
  const programs = { ours: windowseat("serve", "--port", "0"), peer: await released("serve", "--port", "0") };
  const { ours, peer } = await forBoth(programs, (program) => waitsOf(program, site.url));
  return table(
    ["the longest wait during", "now, ms", "release 0.1.0, ms"],
    Object.keys(loadsOn(site.url)).map((name, index) => [name, ours[index] ?? NaN, peer[index] ?? NaN]),
  );
}
