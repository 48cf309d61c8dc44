import { asWindowseatError, WindowseatError } from "@windowseat/protocol";
import { recordActivity } from "@windowseat/runtime";
import type { Parts } from "./parts.ts";
import { oldestKept, sweepGapMs } from "./retention.ts";
import type { Thread } from "./store/records.ts";

async function eraseThreads({ store }: Parts, threads: Thread[], browserId?: string): Promise<void> {
  for (const thread of threads) await store.downloadsOf(thread).erase();
  await store.threads.delete(threads, browserId);
}

export async function requireBrowser({ store }: Parts, id: string): Promise<void> {
  if ((await store.threads.usedAt(id)) !== undefined) return;
  const message = `There is no browser ${JSON.stringify(id.slice(0, 80))}. GET /v1/browsers lists their ids.`;
  throw new WindowseatError("not_found", message);
}

export async function eraseBrowser(parts: Parts, id: string, cause?: { expired: true }): Promise<void> {
  const { store, windows, handoffs } = parts;
  await requireBrowser(parts, id);
  using _ = await store.lease(id);
  const threads = await store.threads.ofBrowser(id);
  const open = (await Promise.all(threads.map(async (thread) => store.handoffs.openIds(thread)))).flat();
  // A handoff that cannot be read, under a lost key, is erased all the same.
  await Promise.allSettled(open.map((handoff) => handoffs.end(handoff, "expired")));
  await windows.pool.erase(id, async () => eraseThreads(parts, await store.threads.ofBrowser(id), id));
  recordActivity({ type: "browser", browser: id, state: "erased" });
  parts.events.publish({ type: "browser", id, state: "erased", ...cause });
}

/** Erases the browser if it is past `retentionDays`, and then runs `next`, with no sweep of that browser in between. */
export async function eraseIfUnused<T>(parts: Parts, id: string, next: () => Promise<T>): Promise<T> {
  const { windows, store, queues } = parts;
  if (windows.pool.status(id)) return next();
  return queues.run(`retention of ${id}`, async () => {
    const isUnused = ((await store.threads.usedAt(id)) ?? Infinity) < oldestKept(parts.definition);
    if (isUnused && !windows.pool.status(id)) await eraseBrowser(parts, id, { expired: true });
    return next();
  });
}

async function eraseIdleThread(parts: Parts, thread: Thread): Promise<void> {
  const { store, windows } = parts;
  using _ = await store.lease(thread.browserId);
  if (!windows.find(thread) && (await store.handoffs.openIds(thread)).length === 0) await eraseThreads(parts, [thread]);
}

async function sweep(parts: Parts): Promise<void> {
  const { store, logFailure } = parts;
  const unlessLocked = (error: unknown): void => {
    if (asWindowseatError(error).code !== "browser_locked") logFailure(error);
  };
  const limit = { usedAt: oldestKept(parts.definition), id: "" };
  for (const { id } of await store.threads.lastUsed("browsers", limit))
    await eraseIfUnused(parts, id, async () => {}).catch(unlessLocked);
  for (const { id } of await store.threads.lastUsed("threads", limit)) {
    const thread = await store.threads.byKey(id);
    if (thread) await eraseIdleThread(parts, thread).catch(unlessLocked);
  }
  await store.deleteOld(limit.usedAt);
}

/** Erases what has gone unused for `retentionDays`, now and from time to time. Returns the function that stops this. */
export function enforceRetention(parts: Parts): () => Promise<void> {
  const once = (): Promise<void> => sweep(parts).catch(parts.logFailure);
  let sweeping = once();
  const timer = setInterval(() => void (sweeping = sweeping.then(once)), sweepGapMs(parts.definition)).unref();
  return () => {
    clearInterval(timer);
    return sweeping;
  };
}
