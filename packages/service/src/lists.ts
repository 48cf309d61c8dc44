// Browsers and threads, filtered and by pages. They are read a few at a time, so a long list holds up no call.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { BrowserInfo, Input, Output, ThreadFilter, ThreadInfo } from "@windowseat/protocol";
import type { Parts } from "./parts.ts";
import { digest, type Use } from "./store/records.ts";
import { isStillRunning } from "./timeline/reading.ts";

const AT_ONCE = 200;

interface Listing<T> {
  kind: "browsers" | "threads";
  limit?: number;
  cursor?: string;
  /** The times of use that are wanted. */
  since?: number;
  until?: number;
  /** Gives undefined for what does not match. */
  read: (use: Use) => Promise<T | undefined>;
}

async function* usesOf({ store }: Parts, { kind, limit, cursor, until }: Listing<unknown>): AsyncGenerator<Use[]> {
  const [usedAt = until, id = ""] = cursor?.split("-") ?? [];
  let after = usedAt === undefined ? undefined : { usedAt: Number(usedAt), id };
  // What is used meanwhile moves to the front, so a list that has to be whole takes all its ids at one moment.
  const all = limit === undefined ? await store.threads.lastUsed(kind, after) : undefined;
  // With no filter, one more than the limit is all that a page needs.
  for (let wanted = Math.min(AT_ONCE, (limit ?? AT_ONCE) + 1); ; wanted = AT_ONCE) {
    const uses = all?.splice(0, AT_ONCE) ?? (await store.threads.lastUsed(kind, after, wanted));
    if (uses.length === 0) return;
    yield uses;
    after = uses.at(-1);
    await letOthersRun();
  }
}

async function list<T>(parts: Parts, listing: Listing<T>): Promise<{ items: T[]; next?: string }> {
  const { limit, since = 0, read } = listing;
  const items: T[] = [];
  let next = "";
  for await (const uses of usesOf(parts, listing)) {
    const recent = uses.filter(({ usedAt }) => usedAt >= since);
    for (const { use, item } of await Promise.all(
      recent.map(async (each) => ({ use: each, item: await read(each) })),
    )) {
      if (item === undefined) continue;
      if (items.length === limit) return { items, next };
      items.push(item);
      next = `${use.usedAt}-${use.id}`;
    }
    if (recent.length < uses.length) break;
  }
  return { items };
}

async function statusOf(
  { windows, store }: Parts,
  id: string,
): Promise<Pick<BrowserInfo, "state" | "idleUntil" | "memoryBytes">> {
  const status = windows.pool.status(id);
  if (!status) return { state: (await store.isElsewhere(id)) ? "running" : "stopped" };
  const idleUntil = status.idleUntil === undefined ? undefined : new Date(status.idleUntil).toISOString();
  return { state: "running", idleUntil, memoryBytes: status.memoryBytes };
}

export async function listBrowsers(parts: Parts, request: Input<"listBrowsers">): Promise<Output<"listBrowsers">> {
  const { id: given, threadId, owner, state, ...paging } = request;
  const only = threadId === undefined ? given : (await parts.store.threads.byId(threadId))?.browserId;
  if (threadId !== undefined && (only === undefined || only !== (given ?? only))) return { browsers: [] };
  async function read({ id }: { id: string }): Promise<BrowserInfo | undefined> {
    const status = await statusOf(parts, id);
    const browser = (state ?? status.state) === status.state ? await parts.store.threads.browser(id) : undefined;
    return browser && (owner ?? browser.owner) === browser.owner ? { ...browser, ...status } : undefined;
  }
  const owners =
    owner === undefined ? undefined : ["user", "thread"].map((scope) => digest(parts.definition.name, scope, owner));
  const ids = only === undefined ? owners : [only];
  if (ids)
    return { browsers: (await Promise.all(ids.map((id) => read({ id })))).filter((found) => found !== undefined) };
  const { items, next } = await list(parts, { kind: "browsers", ...paging, read });
  return { browsers: items, next };
}

const contains = (text: string | null, part: string | undefined): boolean =>
  part === undefined || (text?.toLowerCase().includes(part.trim().toLowerCase()) ?? false);

async function threadIfMatching(parts: Parts, use: Use, filter: ThreadFilter): Promise<ThreadInfo | undefined> {
  const thread = await parts.store.threads.byKey(use.id);
  if (!thread || !contains(thread.threadId, filter.id) || !contains(thread.userId, filter.user)) return undefined;
  const { unfinished, ...summary } = await parts.store.timeline.summaryOf(thread);
  if (unfinished && (await isStillRunning(parts, thread))) summary.outcome = "running";
  else if (unfinished)
    Object.assign(summary, { outcome: "failed", failedAt: unfinished.at, did: `${unfinished.tool} was cut off` });
  if (!contains(summary.sites.join(" "), filter.site)) return undefined;
  const wanted = filter.outcome ?? summary.outcome;
  if (wanted === "ever_failed" ? !summary.failedAt : wanted !== summary.outcome) return undefined;
  const { threadId, userId, browserId } = thread;
  return {
    thread: threadId,
    userId: userId ?? undefined,
    browserId,
    usedAt: new Date(use.usedAt).toISOString(),
    ...summary,
  };
}

export async function listThreads(parts: Parts, request: Input<"listThreads">): Promise<Output<"listThreads">> {
  const { limit, cursor } = request;
  const [since, until] = [request.since, request.until].map((time) => (time ? Date.parse(time) : undefined));
  const read = (use: Use): Promise<ThreadInfo | undefined> => threadIfMatching(parts, use, request);
  const { items, next } = await list(parts, { kind: "threads", limit, cursor, since, until, read });
  return { threads: items, next };
}
