import { randomUUID } from "node:crypto";
import { tokenCounter, watch } from "@windowseat/driver";
import { WindowseatError, type BrowserHost, type BrowserInfo, type Handoff } from "@windowseat/protocol";
import { requireBrowser } from "./erasing.ts";
import type { Parts } from "./parts.ts";
import type { HandoffRecord } from "./store/handoff-records.ts";
import { digest, type Thread } from "./store/threads.ts";

type Oversight = Pick<
  BrowserHost,
  "browsers" | "stopBrowser" | "openHandoffs" | "takeOver" | "watch" | "timeline" | "thumbnail"
>;

function threadOf({ store }: Parts, threadId: string): Thread {
  const thread = store.threads.byId(threadId);
  if (thread) return thread;
  throw new WindowseatError("not_found", "This thread has not used the browser yet. Try again once it has.");
}

function withStatus({ windows }: Parts, browser: Omit<BrowserInfo, "state">): BrowserInfo {
  const status = windows.pool.status(browser.id);
  if (!status) return { ...browser, state: "stopped" };
  const idleUntil = status.idleUntil === undefined ? undefined : new Date(status.idleUntil).toISOString();
  return { ...browser, state: "running", idleUntil, memoryBytes: status.memoryBytes };
}

async function takeOver(parts: Parts, thread: Thread): Promise<Handoff> {
  const { handoffs, windows, turns, cancellations, chronicle } = parts;
  const reason =
    "A person has taken the browser over. Wait until they hand it back, then look at the page before you go on.";
  cancellations.cutShort(thread.key, new WindowseatError("in_handoff", reason));
  const id = await turns.take(thread.key, async () => {
    const latest = await handoffs.latestOf(thread);
    if (latest?.state === "open") return latest.id;
    const lease = await windows.acquire(thread);
    const opened = digest(thread.key, randomUUID());
    await handoffs
      .open(thread, opened, "", lease.window.current?.url ?? "about:blank", { takenOver: true })
      .finally(() => lease.release());
    chronicle.noteTakeOver(thread);
    return opened;
  });
  return handoffs.wait(id, 0);
}

/** What a person who looks after the agents can see and do. */
export function oversee(ready: () => Promise<Parts>): Oversight {
  return {
    async browsers() {
      const parts = await ready();
      return parts.store.threads.browsers().map((browser) => withStatus(parts, browser));
    },
    async stopBrowser(id) {
      const parts = await ready();
      requireBrowser(parts, id);
      await parts.windows.pool.stop(id);
    },
    async openHandoffs() {
      const { store, handoffs, windows, addresses } = await ready();
      const describe = async ({ id, thread, servedAt }: HandoffRecord): Promise<Handoff> => {
        const handoff = await handoffs.wait(id, 0);
        const isElsewhere = windows.pool.isRunElsewhere(store.threads.byKey(thread)?.browserId ?? "");
        return isElsewhere ? { ...handoff, link: servedAt + handoff.link.slice(addresses.base?.length) } : handoff;
      };
      return (await Promise.all(store.handoffs.allOpen().map(describe))).filter(({ state }) => state === "open");
    },
    async takeOver(threadId) {
      const parts = await ready();
      return takeOver(parts, threadOf(parts, threadId));
    },
    async watch(threadId, viewer) {
      const parts = await ready();
      const { key, browserId } = threadOf(parts, threadId);
      const window = parts.windows.pool.status(browserId)?.seat.windows.get(key)?.window;
      if (window) return watch(window, viewer);
      throw new WindowseatError(
        "not_found",
        "This thread's window is not open in this server now. Its next call opens it.",
      );
    },
    async timeline(threadId, before) {
      const { store } = await ready();
      const thread = store.threads.byId(threadId);
      if (!thread) return [];
      const count = await tokenCounter();
      return store.timeline.before(thread, before).map((entry) => ({ ...entry, tokens: count(entry.shown) }));
    },
    async thumbnail(threadId, entryId) {
      const parts = await ready();
      const jpeg = parts.store.timeline.thumbnail(threadOf(parts, threadId), entryId);
      if (jpeg) return jpeg;
      throw new WindowseatError("not_found", "This entry has no thumbnail.");
    },
  };
}
