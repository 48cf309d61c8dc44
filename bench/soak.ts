// Many owners through few slots, while pages, browsers, servers and Redis are killed. docs/performance.md gives the method.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import PQueue from "p-queue";
import { z } from "zod";
import { planVisits, type Visit } from "./soak/plan.ts";
import { isBrowser, isPage, kill } from "./soak/processes.ts";
import { killableRedis } from "./soak/redis.ts";
import { Server, type Memory } from "./soak/server.ts";
import { serveAccounts } from "./soak/site.ts";

const SLOTS = 8;
const CALLERS = 4;
const TRIES = 20;
const RETRY_MS = 1500;
const MOST_GROWTH: Memory = { heapMb: 1.1, residentMb: 1.25 };

const text = { type: "string" } as const;
const count = z.coerce.number().int().positive();
const flags = z
  .object({
    owners: count.max(10_000).default(200),
    nodes: count.max(SLOTS).default(1),
    seed: count.default(1),
    minutes: count.default(20),
  })
  .safeParse(parseArgs({ options: { owners: text, nodes: text, seed: text, minutes: text } }).values);
if (!flags.success) throw new Error(z.prettifyError(flags.error));
if (process.platform !== "linux") throw new Error("The soak finds its processes in /proc, so it needs Linux.");
const { nodes, seed, minutes } = flags.data;
const owners = Array.from({ length: flags.data.owners }, (_, index) => `owner-${index + 1}`);

const began = Date.now();
const seconds = (): number => Math.round((Date.now() - began) / 1000);
using site = await serveAccounts();
await using stack = new AsyncDisposableStack();
const redis = nodes > 1 ? stack.use(await killableRedis()) : undefined;
const settings = { WINDOWSEAT_MAX_BROWSERS: String(Math.ceil(SLOTS / nodes)), WINDOWSEAT_REDIS_URL: redis?.url ?? "" };
const first = stack.use(new Server(settings));
const servers = [first, ...Array.from({ length: nodes - 1 }, () => stack.use(new Server(settings)))];
let turns = 0;
const nextServer = (): Server => servers[turns++ % nodes] ?? first;
const kills: string[] = [];
const failures: string[] = [];
const lastVisits = new Map<string, Promise<unknown>>();
let finished = 0;

async function strike({ victim, afterMs, pick }: NonNullable<Visit["kill"]>): Promise<void> {
  await sleep(afterMs);
  const server = servers[Math.floor(afterMs) % nodes] ?? first;
  if (victim === "redis" && !redis) return;
  if (victim === "server" || victim === "redis") await (victim === "redis" ? redis : server)?.killAndRestart();
  else {
    const candidates = (await server.processes()).filter(victim === "page" ? isPage : isBrowser);
    const chosen = candidates[Math.floor(pick * candidates.length)];
    if (!chosen || !kill(chosen)) return;
  }
  kills.push(victim);
}

/** Every call is sent twice under one id, as after a lost answer. After a failure comes a new call, as an agent's would. */
async function call({ owner, returning }: Visit): Promise<void> {
  for (let tries = 0; tries < TRIES; tries++) {
    const callId = crypto.randomUUID();
    const actions = [
      { op: "goto", url: site.pageFor(owner, returning, callId) },
      { op: "wait", text: "Checked" },
      { op: "click", role: "button", name: returning ? "Order" : "Sign in" },
      { op: "wait", text: returning ? "Ordered" : "Signed in" },
    ];
    const result = await nextServer().run(owner, actions, callId);
    await nextServer().run(owner, actions, callId);
    if (!result.code) {
      finished++;
      return;
    }
    failures.push(result.code);
    console.error(`${seconds()} s, ${owner}: ${result.text.split("\n")[0]}`);
    await sleep(RETRY_MS);
  }
}

async function visitAll(visits: Visit[]): Promise<void> {
  const tasks = visits.map((visit) => async () => {
    if (seconds() > minutes * 60) return;
    const calling = Promise.resolve(lastVisits.get(visit.owner)).then(() => call(visit));
    lastVisits.set(visit.owner, calling);
    await Promise.all([calling, visit.kill && strike(visit.kill)]);
  });
  await new PQueue({ concurrency: CALLERS }).addAll(tasks);
  console.error(`${seconds()} s: ${finished} of ${owners.length * 2} visits`);
}

const plan = planVisits(owners, seed);
await visitAll(plan.opening);
await visitAll(plan.warming);
const early = await first.memory();
await visitAll(plan.steady);
const late = await first.memory();
await visitAll(plan.closing);
const orphans = (await Promise.all(servers.map((server) => server.orphansAfterStop())))
  .flat()
  .map(({ pid, command }) => `${pid} ${command.slice(0, 40)}`);

const tally = (names: string[]): string =>
  [...Map.groupBy(names.toSorted(), (name) => name)].map(([name, all]) => `${name} ${all.length}`).join(", ") || "none";
const listed = (names: string[]): string => `${names.length} ${names.join(", ")}`.trim();
const growth = (of: keyof Memory): string => `${early[of].toFixed(1)} MB early, ${late[of].toFixed(1)} MB late`;
const [lost, crossed, repeated] = [site.lost(owners), site.seenByAnother(), site.repeated()];
const isFlat =
  late.heapMb <= early.heapMb * MOST_GROWTH.heapMb && late.residentMb <= early.residentMb * MOST_GROWTH.residentMb;

console.log(`${owners.length} owners, ${SLOTS} slots on ${nodes} ${nodes === 1 ? "server" : "nodes"}, seed ${seed}, ${seconds()} s
visits finished: ${finished} of ${owners.length * 2}
kills: ${tally(kills)}
calls that failed: ${tally(failures)}
logins lost: ${listed(lost)}
logins seen by another owner: ${listed(crossed)}
calls that acted twice: ${listed(repeated)}
orphan processes: ${listed(orphans)}
server heap and buffers: ${growth("heapMb")}
server resident: ${growth("residentMb")}
server memory over ${plan.steady.length} visits: ${isFlat ? "flat" : "grew"}`);
const isSound = finished === owners.length * 2 && lost.length + crossed.length + repeated.length + orphans.length === 0;
process.exitCode = isSound && isFlat ? 0 : 1;
