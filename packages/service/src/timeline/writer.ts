import { setTimeout as sleep } from "node:timers/promises";
import { thumbnail, type BrowserWindow } from "@windowseat/driver";
import type { ToolName } from "@windowseat/protocol";
import { LRUCache } from "lru-cache";
import type { Events } from "../events.ts";
import type { EntryBody, Thread } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { callEntry, unfinishedEntry, type FinishedCall } from "./entries.ts";
import { summaryAfter } from "./summary.ts";

/** A picture that is taken once the next action has begun shows neither call, and slows that action. */
const REST_MS = 200;
const EARLY = { threads: 1000, entries: 10 };

const earlyKeyOf = ({ key, userId }: Thread): string => JSON.stringify([key, userId]);

/** Writes the timeline. It is for people to look at, so an entry that cannot be written is reported and fails no call. */
export class TimelineWriter {
  readonly #store: Store;
  readonly #events: Events;
  readonly #logFailure: (error: unknown) => void;
  readonly #writing = new Set<Promise<void>>();
  /** For each thread, the entry that is to get the next picture. */
  readonly #awaitingPicture = new Map<string, number>();
  readonly #early = new LRUCache<string, EntryBody[]>({ max: EARLY.threads });

  constructor({ store, events, logFailure }: { store: Store; events: Events; logFailure: (error: unknown) => void }) {
    this.#store = store;
    this.#events = events;
    this.#logFailure = logFailure;
  }

  /** In the window's turn. Marks the call, so that it has an entry after a kill too. If this rejects, it must not run. */
  async noteBeginning(thread: Thread, tool: ToolName, callId: string): Promise<void> {
    if (tool === "browser_run") this.#awaitingPicture.delete(thread.key);
    const { timeline, steps } = this.#store;
    const { unfinished: cutOff } = await timeline.summaryOf(thread);
    if (cutOff)
      await this.note(thread, unfinishedEntry(cutOff, "cut_off", await steps.ofCalls(thread, [cutOff.callId])));
    for (const entry of this.#early.get(earlyKeyOf(thread)) ?? []) await this.note(thread, entry);
    this.#early.delete(earlyKeyOf(thread));
    const unfinished = { callId, tool, at: new Date().toISOString() };
    await timeline.changeSummary(thread, (summary) => ({ ...summary, unfinished }));
  }

  /** The entry is there at once. Its thumbnail follows, and no result waits for that. */
  async noteCall(thread: Thread, call: FinishedCall, window: BrowserWindow): Promise<void> {
    const id = await this.#add(thread, callEntry(call), { unfinished: undefined });
    if (id === undefined || (call.tool !== "browser_run" && call.tool !== "browser_screenshot")) return;
    const writing = this.#illustrate(thread, id, window).catch(this.#logFailure);
    this.#writing.add(writing);
    void writing.finally(() => this.#writing.delete(writing));
  }

  /** Needs the browser's lease. */
  async note(thread: Thread, entry: EntryBody): Promise<void> {
    await this.#add(thread, entry);
  }

  /** A thread that has only been refused is not stored, so its entries wait here for its first call that runs. */
  noteEarly(thread: Thread, entry: EntryBody): void {
    const key = earlyKeyOf(thread);
    this.#early.set(key, [...(this.#early.get(key) ?? []), entry].slice(-EARLY.entries));
  }

  /** This outlasts the threads, and holds nothing of them but a digest of each id. */
  async noteErasure(threads: Thread[], entry: EntryBody, keptUntil: number): Promise<void> {
    for (const { key } of threads)
      await Promise.resolve(this.#store.erasures.put(key, entry, keptUntil)).catch(this.#logFailure);
  }

  async written(): Promise<void> {
    await Promise.all(this.#writing);
  }

  async #add(thread: Thread, entry: EntryBody, also: { unfinished?: undefined } = {}): Promise<number | undefined> {
    const { timeline } = this.#store;
    try {
      const [id] = await Promise.all([
        timeline.add(thread, entry),
        timeline.changeSummary(thread, (summary) => ({ ...summaryAfter(summary, entry), ...also })),
      ]);
      this.#events.publish({ type: "timeline", thread: thread.threadId });
      return id;
    } catch (error) {
      this.#logFailure(error);
      return undefined;
    }
  }

  async #illustrate(thread: Thread, id: number, window: BrowserWindow): Promise<void> {
    this.#awaitingPicture.set(thread.key, id);
    await sleep(REST_MS);
    if (this.#awaitingPicture.get(thread.key) !== id) return;
    this.#awaitingPicture.delete(thread.key);
    const picture = await thumbnail(window);
    if (!picture) return;
    await this.#store.timeline.setThumbnail(thread, id, picture);
    this.#events.publish({ type: "timeline", thread: thread.threadId });
  }
}
