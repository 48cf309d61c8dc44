import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { millisecondsFor } from "../support/figures.ts";
import { overHttp, windowseat } from "../support/servers.ts";

const SECRET_KEY = crypto.randomUUID();
const CALL_MS = 60_000;
const SPELL_MS = 3000;
const resultSchema = z.object({ text: z.string(), isError: z.literal(false) });

export const PAGES = {
  "/in": `<!doctype html><title>In</title><script>document.cookie = "who=ann"; localStorage.seen = 1; location = "/"</script>`,
  "/": `<!doctype html><title>Orders</title><h1 id=who></h1><script>who.append("Signed in: " + document.cookie)</script>
    <button onclick="count.textContent++">Add</button> <p id=count>0</p>
    ${Array.from({ length: 30 }, (_, index) => `<p><a href="/${index}">Order ${index}</a> is on its way</p>`).join("")}`,
};

export interface Node extends AsyncDisposable {
  pid: number;
  /** A GET, or with `body` a POST. It rejects for a refusal, and for a call that failed. */
  request(path: string, body?: object): Promise<string>;
  /** Each of these rejects unless the call did its work, and the last two give its milliseconds. */
  open(thread: string, url: string): Promise<void>;
  read(thread: string): Promise<number>;
  click(thread: string): Promise<number>;
}

/** A `windowseat serve`. Each call has a `callId`, as those of LangGraph have. */
export async function startNode(
  settings: Record<string, string>,
  { args, env } = windowseat("serve", "--port", "0"),
): Promise<Node> {
  const own = { WINDOWSEAT_SECRET_KEY: SECRET_KEY, WINDOWSEAT_MAX_BROWSERS: "8" };
  const server = await overHttp({ args, env: { ...env, ...own, ...settings } });
  async function request(path: string, body?: object): Promise<string> {
    const response = await fetch(server.url + path, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { authorization: `Bearer ${server.key}` },
      signal: AbortSignal.timeout(CALL_MS),
    });
    const answer = await response.text();
    if (response.ok && (!body || resultSchema.safeParse(JSON.parse(answer)).success)) return answer;
    throw new Error(`${path} failed: ${answer}`);
  }
  async function call(thread: string, tool: string, input: object, shows: string): Promise<void> {
    const answer = await request(`/v1/threads/${thread}/tools/${tool}`, { input, callId: crypto.randomUUID() });
    if (!answer.includes(shows)) throw new Error(`A call did not show "${shows}": ${answer}`);
  }
  const click = { actions: [{ op: "click", role: "button", name: "Add" }] };
  return {
    ...server,
    request,
    open: (thread, url) => call(thread, "browser_run", { actions: [{ op: "goto", url }] }, "Signed in: who=ann"),
    read: (thread) => millisecondsFor(() => call(thread, "browser_snapshot", {}, "Order 29")),
    click: (thread) => millisecondsFor(() => call(thread, "browser_run", click, "Add")),
  };
}

/** It also takes the profiles that a killed node leaves. Under root, browsers run as another user. */
export function newScratchFolder(stack: AsyncDisposableStack): string {
  const folder = mkdtempSync(join(tmpdir(), "nodes-"));
  stack.defer(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  chmodSync(folder, 0o711);
  return folder;
}

/** Each thread clicks again as soon as it is answered, and goes to the nodes by turns. */
export async function spell(through: Node[], threads: string[]): Promise<{ times: number[]; perSecond: number }> {
  const [times, began]: [number[], number] = [[], performance.now()];
  const clicking = threads.map(async (thread) => {
    while (performance.now() - began < SPELL_MS) for (const node of through) times.push(await node.click(thread));
  });
  await Promise.all(clicking);
  return { times, perSecond: (times.length * 1000) / (performance.now() - began) };
}

const WARM_UP_PAIRS = 20;

/** Times two ways by turns, each first half of the time, so that a busy machine slows both alike. */
export async function byTurns(
  pairs: number,
  one: () => Promise<number>,
  other: () => Promise<number>,
): Promise<[number[], number[]]> {
  const [ones, others]: [number[], number[]] = [[], []];
  for (let pair = 0; pair < WARM_UP_PAIRS + pairs; pair++) {
    if (pair % 2) ones.push(await one());
    others.push(await other());
    if (!(pair % 2)) ones.push(await one());
  }
  return [ones.slice(WARM_UP_PAIRS), others.slice(WARM_UP_PAIRS)];
}
