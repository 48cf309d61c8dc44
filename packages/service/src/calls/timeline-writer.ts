import { thumbnail, type BrowserWindow } from "@windowseat/driver";
import type { RecordedStep, TimelineEntry, ToolName, ToolResult } from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import type { Events } from "../events.ts";
import type { EntryBody, Thread } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { Report } from "./report.ts";

const LONGEST_SHOWN = 200_000;

const DID: Record<ToolName, string> = {
  browser_snapshot: "read the page",
  browser_screenshot: "took a screenshot",
  browser_run: "ran a script",
  browser_handoff: "handed the browser to a person",
};

export interface FinishedCall {
  thread: Thread;
  tool: ToolName;
  beganAt: number;
  report: Report;
  result: ToolResult;
}

function inPlainWords({ op, did, target, error, ms }: RecordedStep): TimelineEntry["steps"][number] {
  return {
    did: did ?? `tried to ${op}${target ? ` ${target.role} ${JSON.stringify(target.name)}` : ""}`,
    error: error?.message,
    ms,
  };
}

function personsEntry(tool: string, did: string, key: string | undefined): EntryBody {
  const steps = [{ did: key === undefined ? did : `${did} (key: ${key})`, ms: 0 }];
  return { tool, at: new Date().toISOString(), ms: 0, steps, shown: "", isError: false };
}

/** Writes the timeline. It is for people to look at, so a failure here is reported and fails no call. */
export class TimelineWriter {
  readonly #store: Store;
  readonly #events: Events;
  readonly #logFailure: (error: unknown) => void;
  readonly #writing = new Set<Promise<void>>();

  constructor({ store, events, logFailure }: { store: Store; events: Events; logFailure: (error: unknown) => void }) {
    this.#store = store;
    this.#events = events;
    this.#logFailure = logFailure;
  }

  /** The entry is there at once. Its thumbnail follows, and no result waits for that. */
  async noteCall(call: FinishedCall, window: BrowserWindow): Promise<void> {
    const id = await this.#write(call).catch(this.#logFailure);
    if (typeof id !== "number" || (call.tool !== "browser_run" && call.tool !== "browser_screenshot")) return;
    const writing = this.#illustrate(call.thread, id, window).catch(this.#logFailure);
    this.#writing.add(writing);
    void writing.finally(() => this.#writing.delete(writing));
  }

  async noteTakeOver(thread: Thread, by: string | undefined): Promise<void> {
    await this.#add(thread, personsEntry("take_over", "a person took the browser over", by));
  }

  /** This outlasts the threads, and holds nothing of them but a digest of each id. */
  async noteErasure(threads: Thread[], by: string | undefined, keptUntil: number): Promise<void> {
    const entry = personsEntry("erase", "the browser was erased", by);
    for (const { key } of threads)
      await Promise.resolve(this.#store.erasures.put(key, entry, keptUntil)).catch(this.#logFailure);
  }

  async written(): Promise<void> {
    await Promise.all(this.#writing);
  }

  #write({ thread, tool, beganAt, report, result }: FinishedCall): Promise<number | undefined> {
    const { text, isError, code, message } = result;
    const ms = Date.now() - beganAt;
    const steps = report.steps?.length ? report.steps.map(inPlainWords) : [{ did: DID[tool], error: message, ms }];
    // Whoever reads the timeline must not find a key to the window in it.
    const shown = shortened(report.handoff ? text.replaceAll(report.handoff.link, "(the link)") : text, LONGEST_SHOWN);
    return this.#add(thread, { tool, at: new Date(beganAt).toISOString(), ms, steps, shown, isError, code });
  }

  async #add(thread: Thread, entry: EntryBody): Promise<number | undefined> {
    const id = await this.#store.timeline.add(thread, entry);
    this.#events.publish({ type: "timeline", thread: thread.threadId });
    return id;
  }

  async #illustrate(thread: Thread, id: number, window: BrowserWindow): Promise<void> {
    const jpeg = await thumbnail(window);
    if (!jpeg) return;
    await this.#store.timeline.setThumbnail(thread, id, jpeg);
    this.#events.publish({ type: "timeline", thread: thread.threadId });
  }
}
