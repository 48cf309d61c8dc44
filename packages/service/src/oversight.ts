import { randomUUID } from "node:crypto";
import { tokenCounter, watch } from "@windowseat/driver";
import { WindowseatError, type BrowserHost, type BrowserInfo, type Handoff } from "@windowseat/protocol";
import { cancelled } from "./calls/cancellation.ts";
import { requireBrowser } from "./erasing.ts";
import type { Parts } from "./parts.ts";
import { digest, type HandoffRecord, type Thread } from "./store/records.ts";

type Oversight = Pick<
  BrowserHost,
  "browsers" | "stopBrowser" | "openHandoffs" | "takeOver" | "cancelCalls" | "watch" | "timeline" | "thumbnail"
>;

async function threadOf({ store }: Parts, threadId: string): Promise<Thread> {
  const thread = await store.threads.byId(threadId);
  if (thread) return thread;
  throw new WindowseatError("not_found", "This thread has not used the browser yet. Try again once it has.");
}

async function withStatus({ windows, store }: Parts, browser: Omit<BrowserInfo, "state">): Promise<BrowserInfo> {
  const status = windows.pool.status(browser.id);
  if (!status) return { ...browser, state: (await store.isElsewhere(browser.id)) ? "running" : "stopped" };
  const idleUntil = status.idleUntil === undefined ? undefined : new Date(status.idleUntil).toISOString();
  return { ...browser, state: "running", idleUntil, memoryBytes: status.memoryBytes };
}

async function takeOver(parts: Parts, thread: Thread): Promise<Handoff> {
  const { handoffs, windows, turns, cancellations, chronicle } = parts;
  const reason =
    "A person has taken the browser over. Wait until they hand it back, then look at the page before you go on.";
  using _ = await parts.store.lease(thread.browserId);
  cancellations.cutShort(thread.key, new WindowseatError("in_handoff", reason));
  const id = await turns.take(thread.key, async () => {
    const latest = await handoffs.latestOf(thread);
    if (latest?.state === "open") return latest.id;
    const lease = await windows.acquire(thread);
    const opened = digest(thread.key, randomUUID());
    await handoffs
      .open(thread, opened, "", lease.window.current?.url ?? "about:blank", { takenOver: true })
      .finally(() => lease.release());
    await chronicle.noteTakeOver(thread);
    return opened;
  });
  return await handoffs.wait(id, 0);
}

/** What a person who looks after the agents can see and do. */
export function oversee(ready: () => Promise<Parts>): Oversight {
  return {
    async browsers() {
      const parts = await ready();
      return Promise.all((await parts.store.threads.browsers()).map((browser) => withStatus(parts, browser)));
    },
    async stopBrowser(id) {
      const parts = await ready();
      await requireBrowser(parts, id);
      await parts.windows.pool.stop(id);
    },
    async openHandoffs() {
      const { store, handoffs, windows, addresses } = await ready();
      const describe = async ({ id, thread, servedAt }: HandoffRecord): Promise<Handoff> => {
        const handoff = await handoffs.wait(id, 0);
        const isElsewhere = windows.pool.isRunElsewhere(thread.browserId);
        return isElsewhere ? { ...handoff, link: servedAt + handoff.link.slice(addresses.base?.length) } : handoff;
      };
      return (await Promise.all((await store.handoffs.allOpen()).map(describe))).filter(
        ({ state }) => state === "open",
      );
    },
    async takeOver(threadId) {
      const parts = await ready();
      return takeOver(parts, await threadOf(parts, threadId));
    },
    async cancelCalls(threadId, only) {
      const { store, cancellations } = await ready();
      const thread = await store.threads.byId(threadId);
      const isMeant = thread !== undefined && (!only || thread.userId === (only.userId ?? null));
      return isMeant && cancellations.cutShort(thread.key, cancelled(), only?.callId);
    },
    async watch(threadId, viewer) {
      const parts = await ready();
      const { key, browserId } = await threadOf(parts, threadId);
      const window = parts.windows.pool.status(browserId)?.seat.windows.get(key)?.window;
      if (window) return watch(window, viewer);
      throw new WindowseatError(
        "not_found",
        "This thread's window is not open in this server now. Its next call opens it.",
      );
    },
    async timeline(threadId, before) {
      const { store } = await ready();
      const thread = await store.threads.byId(threadId);
      if (!thread) return [];
      const count = await tokenCounter();
      return (await store.timeline.before(thread, before)).map((entry) => ({ ...entry, tokens: count(entry.shown) }));
    },
    async thumbnail(threadId, entryId) {
      const parts = await ready();
      const jpeg = await parts.store.timeline.thumbnail(await threadOf(parts, threadId), entryId);
      if (jpeg) return jpeg;
      throw new WindowseatError("not_found", "This entry has no thumbnail.");
    },
  };
}
