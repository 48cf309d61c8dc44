// What a person who looks after the agents can see and do.
import { randomUUID } from "node:crypto";
import { watch } from "@windowseat/driver";
import { WindowseatError, type LiveView, type Viewer } from "@windowseat/protocol";
import { requireThread } from "./calls/access.ts";
import { inTurn } from "./calls/in-turn.ts";
import { eraseBrowser, requireBrowser } from "./erasing.ts";
import { listBrowsers, listThreads } from "./lists.ts";
import type { Handlers, Parts } from "./parts.ts";
import { keptUntil } from "./retention.ts";
import { digest } from "./store/records.ts";
import { erasureEntry, takeOverEntry } from "./timeline/entries.ts";
import { readThumbnail, readTimeline } from "./timeline/reading.ts";

const TAKEN_OVER =
  "A person has taken the browser over. Wait until they hand it back, then look at the page before you go on.";

export async function watchThread(parts: Parts, threadId: string, viewer: Viewer): Promise<LiveView> {
  const window = parts.windows.find(await requireThread(parts, threadId));
  if (window) return watch(window, viewer);
  throw new WindowseatError(
    "not_found",
    "This thread's window is not open in this server now. Its next call opens it.",
  );
}

export const OVERSIGHT_HANDLERS = {
  listBrowsers,
  listThreads,
  readTimeline,
  readThumbnail,

  async stopBrowser(parts, { id }) {
    await requireBrowser(parts, id);
    await parts.windows.pool.stop(id);
    return {};
  },

  async eraseBrowser(parts, { id, by }) {
    const threads = await parts.store.threads.ofBrowser(id);
    await eraseBrowser(parts, id);
    await parts.timeline.noteErasure(threads, erasureEntry(by), keptUntil(parts.definition));
    return { erased: true };
  },

  async listHandoffs({ store, handoffs, windows, addresses }) {
    const open = (await store.handoffs.allOpen()).map(async ({ id, thread, servedAt }) => {
      const handoff = await handoffs.read(id);
      const isElsewhere = windows.pool.isRunElsewhere(thread.browserId);
      return isElsewhere ? { ...handoff, link: servedAt + handoff.link.slice(addresses.base?.length) } : handoff;
    });
    return { handoffs: (await Promise.all(open)).filter(({ state }) => state === "open") };
  },

  async takeOver(parts, { threadId, by }) {
    const { handoffs, windows, running, timeline, store } = parts;
    const thread = await requireThread(parts, threadId);
    // The lease comes first, so that the take-over is in the queue before the call that it cuts short has ended.
    using _ = await store.lease(thread.browserId);
    running.cancel({ threadId }, new WindowseatError("in_handoff", TAKEN_OVER));
    return await inTurn(parts, thread, async () => {
      const latest = await handoffs.latestOf(thread);
      if (latest?.state === "open") return handoffs.describe(latest);
      using handle = await windows.acquire(thread);
      const id = digest(thread.key, randomUUID());
      const handoff = await handoffs.open({ id, thread, reason: "", pageUrl: handle.url, takenOver: true });
      await timeline.note(thread, takeOverEntry(by));
      return handoff;
    });
  },

  async stopCalls({ running }, thread) {
    running.cancel(thread);
    return {};
  },
} satisfies Partial<Handlers>;
