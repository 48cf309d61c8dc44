import { asWindowseatError, WindowseatError, type ServiceEvent } from "@windowseat/protocol";
import type { Handoffs } from "./handoffs/handoffs.ts";
import type { Store } from "./store/store.ts";
import type { Thread } from "./store/threads.ts";
import type { Windows } from "./windows.ts";

export interface Erasable {
  store: Store;
  windows: Windows;
  handoffs: Handoffs;
  publish(event: ServiceEvent): void;
}

async function eraseThreads({ store }: Erasable, threads: Thread[], browserId?: string): Promise<void> {
  for (const thread of threads) await store.downloadsOf(thread).erase();
  store.threads.delete(threads, browserId);
}

export function requireBrowser({ store }: Erasable, id: string): void {
  if (store.threads.browsers({ id }).length === 0) {
    throw new WindowseatError(
      "not_found",
      `There is no browser ${JSON.stringify(id.slice(0, 80))}. GET /v1/browsers lists their ids.`,
    );
  }
}

export async function eraseBrowser(parts: Erasable, id: string): Promise<void> {
  const { store, windows, handoffs } = parts;
  requireBrowser(parts, id);
  const open = store.threads.ofBrowser(id).flatMap(({ key }) => store.handoffs.openIds(key));
  // A handoff that cannot be read, under a lost key, is erased all the same.
  await Promise.allSettled(open.map((handoff) => handoffs.end(handoff, "expired")));
  await windows.pool.erase(id, () => eraseThreads(parts, store.threads.ofBrowser(id), id));
  parts.publish({ type: "browser", id, state: "erased" });
}

const DAY_MS = 24 * 60 * 60 * 1000;
const LONGEST_SWEEP_GAP_MS = 60 * 60 * 1000;

async function sweep(parts: Erasable, keptMs: number, report: (error: unknown) => void): Promise<void> {
  const { store, windows } = parts;
  const unusedSince = Date.now() - keptMs;
  const isStopped = (browserId: string): boolean => !windows.pool.status(browserId);
  store.calls.deleteOld();
  for (const { id } of store.threads.browsers({ unusedSince })) {
    // A call may have come for it while the others were erased, and another process may be running it.
    if (!isStopped(id) || store.threads.browsers({ id, unusedSince }).length === 0) continue;
    await eraseBrowser(parts, id).catch(
      (error: unknown) => asWindowseatError(error).code === "browser_locked" || report(error),
    );
  }
  const threads = store.threads
    .unusedSince(unusedSince)
    .filter(
      ({ key, browserId }) =>
        !windows.pool.status(browserId)?.seat.windows.has(key) && store.handoffs.openIds(key).length === 0,
    );
  if (threads.length > 0) await eraseThreads(parts, threads);
}

/** Erases what has gone unused for `retentionDays`, now and from time to time. `swept` waits for a sweep under way. */
export function enforceRetention(
  parts: Erasable,
  retentionDays: number,
  report: (error: unknown) => void,
): { swept(): Promise<void>; stop(): Promise<void> } {
  const keptMs = retentionDays * DAY_MS;
  const once = (): Promise<void> => sweep(parts, keptMs, report).catch(report);
  let sweeping = once();
  const timer = setInterval(
    () => void (sweeping = sweeping.then(once)),
    Math.max(500, Math.min(keptMs / 2, LONGEST_SWEEP_GAP_MS)),
  ).unref();
  return {
    swept: () => sweeping,
    stop() {
      clearInterval(timer);
      return sweeping;
    },
  };
}
