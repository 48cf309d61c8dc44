// The operations on a caller's thread, other than its calls.
import { rootThreadOf, type Handoff } from "@windowseat/protocol";
import { claimThread, findThread } from "./calls/access.ts";
import { inTurn } from "./calls/in-turn.ts";
import { eraseIfUnused } from "./erasing.ts";
import type { Handlers } from "./parts.ts";
import { noSuchDownload } from "./store/downloads.ts";
import { rootOf, threadFor } from "./store/records.ts";
import { jobEndEntry } from "./timeline/entries.ts";

export const THREAD_HANDLERS = {
  /** It stores nothing, and does not count as a use, since the job may never need the browser. */
  async prepare(parts, caller) {
    const { browserId } = threadFor(parts.definition, caller);
    await findThread(parts, caller);
    await eraseIfUnused(parts, browserId, async () => {
      if ((await parts.store.threads.usedAt(browserId)) !== undefined) parts.windows.pool.prepare(browserId);
    });
    return {};
  },

  cancelCall: async ({ running }, call) => ({ cancelled: running.cancel(call) }),

  async download(parts, request) {
    const thread = await findThread(parts, request);
    if (!thread) throw noSuchDownload(request.name);
    return parts.store.downloadsOf(rootOf(parts.definition, thread)).read(request.name);
  },

  async listThreadHandoffs(parts, caller) {
    const { store, handoffs } = parts;
    const own = await findThread(parts, caller);
    const open: Handoff[] = [];
    for (const thread of own ? await store.threads.ofBrowser(own.browserId) : []) {
      if (![thread.threadId, rootThreadOf(thread.threadId)].includes(caller.threadId)) continue;
      for (const id of await store.handoffs.openIds(thread)) open.push(await handoffs.read(id));
    }
    return { handoffs: open.filter(({ state }) => state === "open") };
  },

  async closeWindow(parts, caller) {
    const thread = await findThread(parts, caller);
    if (!thread) return {};
    await inTurn(parts, thread, async () => {
      if ((await parts.handoffs.latestOf(thread))?.state !== "open") await parts.windows.close(thread);
    });
    return {};
  },

  async noteOutcome(parts, request) {
    const thread = await findThread(parts, request);
    if (thread) await inTurn(parts, thread, () => parts.timeline.note(thread, jobEndEntry(request)));
    return {};
  },

  /** The first task is kept in the call log, so that the answer is the same after a pause and a restart. */
  async isFirstInStep(parts, { step, task, ...caller }) {
    const { store, queues } = parts;
    const thread = await claimThread(parts, caller);
    const id = `first task of step ${step}`;
    using _ = await store.lease(thread.browserId);
    return await queues.run(`${thread.key} ${id}`, async () => {
      const first = await store.calls.find(thread, id);
      if (!first) await store.calls.begin(thread, id, task);
      return { isFirst: (first?.digest ?? task) === task };
    });
  },

  readHandoff: ({ handoffs }, { id, wait }, signal) => handoffs.wait(id, wait, signal),

  endHandoff: ({ handoffs }, { id, state, note }) => handoffs.end(id, state, note),
} satisfies Partial<Handlers>;
