import { z } from "zod";
import { millisecondsFor } from "../support/figures.ts";
import { overHttp, windowseat } from "../support/servers.ts";

const SECRET_KEY = crypto.randomUUID();
const CALL_MS = 60_000;
const resultSchema = z.object({ text: z.string(), isError: z.literal(false) });

export const PAGES = {
  "/in": `<!doctype html><title>In</title><script>document.cookie = "who=ann"; localStorage.seen = 1; location = "/"</script>`,
  "/": `<!doctype html><title>Orders</title><h1 id=who></h1><script>who.append("Signed in: " + document.cookie)</script>
    <button onclick="count.textContent++">Add</button> <p id=count>0</p>
    ${Array.from({ length: 30 }, (_, index) => `<p><a href="/${index}">Order ${index}</a> is on its way</p>`).join("")}`,
};

export interface Node extends AsyncDisposable {
  pid: number;
  /** Each of these rejects unless the call did its work, and the last two give its milliseconds. */
  open(thread: string, url: string): Promise<void>;
  read(thread: string): Promise<number>;
  click(thread: string): Promise<number>;
}

/** A `windowseat serve`. Each call has a `callId`, as those of LangGraph have. */
export async function startNode(settings: Record<string, string>): Promise<Node> {
  const { args, env } = windowseat("serve", "--port", "0");
  const own = { WINDOWSEAT_SECRET_KEY: SECRET_KEY, WINDOWSEAT_MAX_BROWSERS: "8" };
  const server = await overHttp({ args, env: { ...env, ...own, ...settings } });
  async function call(thread: string, tool: string, input: object, shows: string): Promise<void> {
    const response = await fetch(`${server.url}/v1/threads/${thread}/tools/${tool}`, {
      method: "POST",
      headers: { authorization: `Bearer ${server.key}` },
      body: JSON.stringify({ input, callId: crypto.randomUUID() }),
      signal: AbortSignal.timeout(CALL_MS),
    });
    const answer: unknown = await response.json();
    if (!resultSchema.safeParse(answer).data?.text.includes(shows))
      throw new Error(`A call failed: ${JSON.stringify(answer)}`);
  }
  const click = { actions: [{ op: "click", role: "button", name: "Add" }] };
  return {
    ...server,
    open: (thread, url) => call(thread, "browser_run", { actions: [{ op: "goto", url }] }, "Signed in: who=ann"),
    read: (thread) => millisecondsFor(() => call(thread, "browser_snapshot", {}, "Order 29")),
    click: (thread) => millisecondsFor(() => call(thread, "browser_run", click, "Add")),
  };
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
