// The same few steps in each product's own tools, and the timing of them side by side.
import type { Client } from "@modelcontextprotocol/client";
import { median, millisecondsFor } from "./figures.ts";
import { overStdio, playwrightMcp, windowseat } from "./servers.ts";

const LONGEST_CALL_MS = 180_000;
const WHOLE_PAGE_TOKENS = 10_000_000;

export interface Contender {
  client: Client;
  open(url: string): Promise<string>;
  /** What a model gets when it sets no option. */
  snapshot(): Promise<string>;
  wholePage(): Promise<string>;
  /** Finds a button in a snapshot, and gives the call that clicks it. */
  clicker(snapshot: string, name: string): () => Promise<string>;
}

export interface Pair<T> {
  ours: T;
  peer: T;
}

/** A failure ends the run: an error is often quick, and must never pass for a figure. */
async function call(client: Client, name: string, input: Record<string, unknown> = {}): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: input }, { timeout: LONGEST_CALL_MS });
  const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  if (isError) throw new Error(`${name} failed: ${text}`);
  return text;
}

function idIn(snapshot: string, pattern: string): string {
  const [, id] = new RegExp(pattern).exec(snapshot) ?? [];
  if (!id) throw new Error(`Nothing matches ${pattern} in:\n${snapshot}`);
  return id;
}

export function asWindowseat(client: Client): Contender {
  const run = (action: object): Promise<string> => call(client, "browser_run", { actions: [action] });
  return {
    client,
    open: (url) => run({ op: "goto", url }),
    snapshot: () => call(client, "browser_snapshot"),
    wholePage: () => call(client, "browser_snapshot", { maxTokens: WHOLE_PAGE_TOKENS }),
    clicker(snapshot, name) {
      const id = Number(idIn(snapshot, String.raw`\[(\d+) button "${name}"`));
      return () => run({ op: "click", id });
    },
  };
}

export function asPlaywrightMcp(client: Client): Contender {
  const snapshot = (): Promise<string> => call(client, "browser_snapshot");
  return {
    client,
    open: (url) => call(client, "browser_navigate", { url }),
    snapshot,
    wholePage: snapshot,
    clicker(page, name) {
      const target = idIn(page, String.raw`button "${name}".*?\[ref=(\w+)\]`);
      return () => call(client, "browser_click", { target });
    },
  };
}

/** Opens a page, and takes a snapshot if that result does not hold `text`. */
export async function show(side: Contender, url: string, text: string): Promise<void> {
  if ((await side.open(url)).includes(text) || (await side.snapshot()).includes(text)) return;
  throw new Error(`${url} did not show "${text}".`);
}

export async function startBoth(): Promise<Pair<Contender> & AsyncDisposable> {
  await using stack = new AsyncDisposableStack();
  const ours = asWindowseat(stack.use(await overStdio(windowseat("mcp"))).client);
  const peer = asPlaywrightMcp(stack.use(await overStdio(await playwrightMcp())).client);
  const kept = stack.move();
  return { ours, peer, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}

/** One after the other, never at once. */
export async function forBoth<T, U>({ ours, peer }: Pair<T>, work: (side: T) => Promise<U>): Promise<Pair<U>> {
  return { ours: await work(ours), peer: await work(peer) };
}

/** Each side's median time after one round of warming up. They take turns, so both meet the same noise. */
export async function race<T>(
  sides: Pair<T>,
  rounds: number,
  work: (side: T) => Promise<unknown>,
): Promise<Pair<number>> {
  const times: Pair<number>[] = [];
  await forBoth(sides, work);
  while (times.length < rounds) times.push(await forBoth(sides, (side) => millisecondsFor(() => work(side))));
  return { ours: median(times.map(({ ours }) => ours)), peer: median(times.map(({ peer }) => peer)) };
}
