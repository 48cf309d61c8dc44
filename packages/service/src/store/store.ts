// What the service keeps: in SQLite and files on one node, in Redis on several. store.test.ts runs against both.
import type { BrowserInfo, Caller, RecordedStep, ServiceEvent, TimelineEntry, ToolResult } from "@windowseat/protocol";
import type { ProfileStore, Vault } from "@windowseat/sandbox";
import type { Downloads } from "./downloads.ts";
import type { EntryBody, HandoffRecord, KeyRecord, RunRecord, SavedWindow, Summary, Thread, Use } from "./records.ts";

/** SQLite is synchronous and Redis is not, so callers await either. */
type Answer<T = void> = T | Promise<T>;

/** Which browser each thread belongs to, and what brings its window back. */
export interface Threads {
  /** Notes a use of the thread and its browser, and makes them at the first. Rejects with `wrong_user`. */
  claim(caller: Caller): Answer<Thread>;
  byId(threadId: string): Answer<Thread | undefined>;
  ofBrowser(browserId: string): Answer<Thread[]>;
  byKey(key: string): Answer<Thread | undefined>;
  /** By falling time of use and then falling id, from just past `after`. */
  lastUsed(kind: "browsers" | "threads", after?: Use, limit?: number): Answer<Use[]>;
  browser(id: string): Answer<Omit<BrowserInfo, "state"> | undefined>;
  usedAt(browserId: string): Answer<number | undefined>;
  /** The tunnel of the last client that called with one. It is kept for as long as the browser is. */
  tunnelOf(browserId: string): Answer<string | undefined>;
  setTunnel(browserId: string, tunnel: string): Answer;
  windowOf(thread: Thread): Answer<SavedWindow>;
  /** `nextId` never goes down. */
  saveWindow(thread: Thread, state: SavedWindow): Answer;
  /** Their calls, steps, timelines, runs and handoffs go with them. */
  delete(threads: Thread[], browserId?: string): Answer;
}

/** The calls that came with a `callId`, for a day. One without a result is running, or was cut off by a crash. */
export interface CallLog {
  find(thread: Thread, callId: string): Answer<{ digest: string; result?: ToolResult } | undefined>;
  begin(thread: Thread, callId: string, digest: string): Answer;
  /** Has no effect for a call that has not begun. */
  finish(thread: Thread, callId: string, result: ToolResult): Answer;
}

/** Every action, whatever asked for it, oldest first. */
export interface Steps {
  /** A store may hold the step back for a moment, to send it with the browser's next write. */
  add(thread: Thread, callId: string, step: RecordedStep): Answer;
  /** Resolves once every step that was added would survive a crash. */
  written(thread: Thread): Answer;
  ofCalls(thread: Thread, callIds: string[]): Answer<RecordedStep[]>;
  ofThread(thread: Thread): Answer<RecordedStep[]>;
}

/** What each of a thread's calls did and showed, for a person to look back on. */
export interface Timeline {
  /** Gives the entry's id; undefined if the thread has been erased meanwhile. */
  add(thread: Thread, body: EntryBody): Answer<number | undefined>;
  summaryOf(thread: Thread): Answer<Summary>;
  changeSummary(thread: Thread, change: (summary: Summary) => Summary): Answer;
  setThumbnail(thread: Thread, id: number, picture: Uint8Array): Answer;
  before(thread: Thread, id?: number): Answer<Omit<TimelineEntry, "tokens">[]>;
  thumbnail(thread: Thread, id: number): Answer<Uint8Array | undefined>;
}

export interface HandoffRecords {
  find(id: string): Answer<HandoffRecord | undefined>;
  allOpen(): Answer<HandoffRecord[]>;
  /** It reads nothing that is encrypted, so it works under a lost key too. */
  openIds(thread: Thread): Answer<string[]>;
  newestOf(thread: Thread): Answer<HandoffRecord | undefined>;
  /** The thread's newest handoff, unless the model has been told how it ended. */
  unreported(thread: Thread): Answer<HandoffRecord | undefined>;
  add(record: HandoffRecord): Answer;
  /** Replaces a record that is open. One that has ended stays as it ended. */
  update(record: HandoffRecord): Answer;
  /** Marks those that have ended. */
  markReported(thread: Thread): Answer;
}

export interface ProcedureRuns {
  /** A run is saved when it begins, before it submits and when it ends. */
  save(thread: Thread, callId: string, record: RunRecord): Answer;
  ofCall(thread: Thread, callId: string): Answer<RunRecord | undefined>;
  lastOf(thread: Thread): Answer<RunRecord | undefined>;
  /** The newest first. */
  named(name: string, limit: number): Answer<RunRecord[]>;
}

/** Small encrypted records that belong to no browser. */
export interface ExpiringRecords<Record> {
  /** Without `expiresAt`, it is kept until it is deleted. */
  put(id: string, record: Record, expiresAt?: number): Answer;
  find(id: string): Answer<Record | undefined>;
  all(): Answer<Record[]>;
  delete(id: string): Answer;
}

export interface Store {
  vault: Vault;
  keys: ExpiringRecords<KeyRecord>;
  /** For the digest of each thread that was erased on request, who asked. */
  erasures: ExpiringRecords<EntryBody>;
  /** For the id of a browser that is not stored yet, the tunnel of the client that has called it. */
  pendingTunnels: ExpiringRecords<string>;
  threads: Threads;
  calls: CallLog;
  steps: Steps;
  timeline: Timeline;
  procedureRuns: ProcedureRuns;
  handoffs: HandoffRecords;
  downloadsOf(thread: Thread): Downloads;
  /** Where profiles go, if not into the data folder. */
  profiles?: ProfileStore;
  /**
   * The right to write for a browser, until it is disposed of. It may be held many times over in one process.
   * Rejects with `browser_locked` while another node has it.
   */
  lease(browserId: string): Answer<Disposable>;
  /** Whether a node other than this one holds its lease. */
  isElsewhere(browserId: string): Answer<boolean>;
  /** Tells the other processes on the store. Events are not kept, so one that cannot be sent is dropped. */
  broadcast(event: ServiceEvent): void;
  /** With no event, the listener is told only that a handoff has opened or ended. */
  onBroadcast(listener: (event?: ServiceEvent) => void): void;
  /** Deletes calls' results after a day, and the steps, timeline entries and runs from before `time`. */
  deleteOld(time: number): Answer;
  /** Rejects with `store_unavailable`. */
  ping(): Answer;
  close(): Answer;
}
