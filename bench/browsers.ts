import { setTimeout as sleep } from "node:timers/promises";
import { asPlaywrightMcp, asWindowseat, show, type Contender } from "./support/contenders.ts";
import { median, table, type Cell } from "./support/figures.ts";
import { megabytesOf, processorMsOf } from "./support/memory.ts";
import { overHttp, overStdio, playwrightMcp, windowseat, type Program } from "./support/servers.ts";
import { serveSite } from "./support/site.ts";

const COUNTS = [1, 4, 8];
/** Node frees some 40 MB of garbage up to 15 s after it falls idle, and an earlier reading may be on either side of that. */
const REST_MS = 20_000;
const IDLE_MS = 6000;
const PAGE = "<!doctype html><title>Ready</title><h1>Ready when you are</h1><button>Begin</button>";

/** Starts a server if it needs one, and gives a client whose browser is its own. */
type Fleet = (stack: AsyncDisposableStack, pids: number[]) => Promise<() => Promise<Contender>>;

function oneServer(program: Program, contender: typeof asWindowseat): Fleet {
  return async (stack, pids) => {
    const server = stack.use(await overHttp(program));
    pids.push(server.pid);
    return async () => contender(await server.connect());
  };
}

function serverEach(program: Program): Fleet {
  return async (stack, pids) => async () => {
    const server = stack.use(await overStdio(program));
    pids.push(server.pid);
    return asPlaywrightMcp(server.client);
  };
}

async function measure(
  fleet: Fleet,
  count: number,
  url: string,
): Promise<Record<"time" | "megabytes" | "idle", number>> {
  await using stack = new AsyncDisposableStack();
  const pids: number[] = [];
  const began = performance.now();
  const newBrowser = await fleet(stack, pids);
  // Every start has to end before a failure closes the servers.
  const starts = await Promise.allSettled(
    Array.from({ length: count }, async () => show(await newBrowser(), url, "Ready when you are")),
  );
  const time = performance.now() - began;
  for (const start of starts) if (start.status === "rejected") throw start.reason;
  await sleep(REST_MS);
  const [megabytes, usedMs] = [await megabytesOf(pids), await processorMsOf(pids)];
  await sleep(IDLE_MS);
  return { time, megabytes, idle: ((await processorMsOf(pids)) - usedMs) / IDLE_MS };
}

/** From nothing running until each of so many browsers has shown a page, and the memory that they then hold. */
export async function browsers(rounds: number): Promise<string> {
  if (process.platform !== "linux") return "Left out: memory is read from Linux's /proc.";
  using site = await serveSite({ "/": PAGE });
  const serve = windowseat("serve", "--port", "0");
  const env = { ...serve.env, WINDOWSEAT_MAX_BROWSERS: String(Math.max(...COUNTS) + 1) };
  const fleets = Object.entries({
    "Windowseat, one server": oneServer({ ...serve, env }, asWindowseat),
    "Playwright MCP, a server each": serverEach(await playwrightMcp()),
    "Playwright MCP, contexts in one Chromium": oneServer(
      await playwrightMcp("--host", "127.0.0.1", "--port", "0"),
      asPlaywrightMcp,
    ),
  });
  const rows: Cell[][] = [];
  const withOne = new Map<string, number>();
  for (const count of COUNTS) {
    const samples = [];
    for (let round = 0; round < Math.ceil(rounds / 3); round++) {
      for (const [name, fleet] of fleets) samples.push({ name, ...(await measure(fleet, count, site.url)) });
    }
    for (const [name, own] of Map.groupBy(samples, (sample) => sample.name)) {
      const [time, megabytes] = [median(own.map((one) => one.time)), median(own.map((one) => one.megabytes))];
      if (count === 1) withOne.set(name, megabytes);
      const further = count > 1 ? (megabytes - (withOne.get(name) ?? NaN)) / (count - 1) : "";
      rows.push([name, count, time, megabytes, further, (median(own.map((one) => one.idle)) * 100).toFixed(1)]);
    }
  }
  return table(["set-up", "browsers", "start, ms", "PSS, MB", "each further browser", "idle, % of a core"], rows);
}
