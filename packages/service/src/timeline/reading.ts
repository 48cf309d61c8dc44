import { setImmediate as letOthersRun } from "node:timers/promises";
import { tokenCounter } from "@windowseat/driver";
import { WindowseatError, type Input, type TimelineEntry } from "@windowseat/protocol";
import { requireThread } from "../calls/access.ts";
import type { Parts } from "../parts.ts";
import { threadFor, TIMELINE_PAGE, type Thread } from "../store/records.ts";
import { unfinishedEntry } from "./entries.ts";

/** The ids of the entries that are not stored with the rest: an erasure before them, and a call that has not ended. */
const [FIRST, LAST] = [0, Number.MAX_SAFE_INTEGER];

type Entry = Omit<TimelineEntry, "tokens">;

/** For a thread with a call that has no entry: whether some process may still be at it. */
export async function isStillRunning({ running, store, windows }: Parts, thread: Thread): Promise<boolean> {
  const { threadId, browserId } = thread;
  return running.has({ threadId }) || (await store.isElsewhere(browserId)) || windows.pool.isRunElsewhere(browserId);
}

async function unfinishedIn(parts: Parts, thread: Thread): Promise<Entry[]> {
  const { unfinished } = await parts.store.timeline.summaryOf(thread);
  if (!unfinished) return [];
  const isRunning = await isStillRunning(parts, thread);
  const steps = isRunning ? [] : await parts.store.steps.ofCalls(thread, [unfinished.callId]);
  return [{ ...unfinishedEntry(unfinished, isRunning ? "running" : "cut_off", steps), id: LAST, hasThumbnail: false }];
}

export async function readTimeline(
  parts: Parts,
  { threadId, before }: Input<"readTimeline">,
): Promise<TimelineEntry[]> {
  const { store, definition } = parts;
  const thread = await store.threads.byId(threadId);
  const entries: Entry[] = thread ? await store.timeline.before(thread, before) : [];
  const isOldest = entries.length < TIMELINE_PAGE && before !== FIRST;
  const erasure = isOldest ? await store.erasures.find(threadFor(definition, { threadId }).key) : undefined;
  if (erasure) entries.unshift({ ...erasure, id: FIRST, hasThumbnail: false });
  if (thread && before === undefined) entries.push(...(await unfinishedIn(parts, thread)));
  const [count, counted] = [await tokenCounter(), new Array<TimelineEntry>()];
  for (const entry of entries) counted.push({ ...entry, tokens: await letOthersRun(count(entry.shown)) });
  return counted;
}

export async function readThumbnail(parts: Parts, { threadId, entry }: Input<"readThumbnail">): Promise<string> {
  const picture = await parts.store.timeline.thumbnail(await requireThread(parts, threadId), entry);
  if (!picture) throw new WindowseatError("not_found", "This entry has no thumbnail.");
  // The first release stored JPEG, which begins with this byte.
  return `data:image/${picture[0] === 0xff ? "jpeg" : "webp"};base64,${Buffer.from(picture).toString("base64")}`;
}
