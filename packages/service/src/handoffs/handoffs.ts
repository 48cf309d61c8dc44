import { randomUUID } from "node:crypto";
import {
  asWindowseatError,
  endedHandoffSchema,
  handoffDetailsSchema,
  WindowseatError,
  type EndedHandoff,
  type Handoff,
  type LiveView,
  type Viewer,
} from "@windowseat/protocol";
import { recordActivity, type Queues } from "@windowseat/runtime";
import { inTurn } from "../calls/in-turn.ts";
import type { Events } from "../events.ts";
import type { HandoffRecord, Thread } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { idOfToken, isTokenOf, tokenOf, type Addresses } from "./links.ts";
import { OpenHandoffs, type HeldWindow } from "./open-handoffs.ts";

const MOST_EARLIER = 5;

type Ended = Exclude<Handoff["state"], "open">;
export type Opening = Pick<HandoffRecord, "id" | "thread" | "reason" | "pageUrl" | "takenOver" | "recording">;

export interface HandoffsOptions {
  store: Store;
  queues: Queues;
  addresses: Addresses;
  events: Pick<Events, "publish" | "tellHere">;
  lastsSeconds: number;
  /** `onRequests` is called when the window has sent more, or has been answered. */
  hold(record: HandoffRecord, onRequests: () => void): Promise<HeldWindow>;
  /** Runs in the window's turn, once for each handoff. */
  onEnded?(thread: Thread, state: Ended): Promise<void>;
  logFailure: (error: unknown) => void;
}

const isOver = ({ state, expiresAt }: HandoffRecord): boolean => state !== "open" || Date.now() >= expiresAt;

/** The ending of this handoff, after those of earlier ones that the model has not been told either. */
export function endingsOf(record: HandoffRecord): EndedHandoff[] {
  return [...(record.earlier ?? []), endedHandoffSchema.parse(record)];
}

/** A handoff is open until it is handed back, declined, replaced or too old. Each change takes the window's turn. */
export class Handoffs {
  readonly #options: HandoffsOptions;
  readonly #store: Store;
  readonly #open = new OpenHandoffs((id) => void this.read(id).catch(() => {}));
  #isClosed = false;

  constructor(options: HandoffsOptions) {
    this.#options = options;
    this.#store = options.store;
  }

  /** Takes up what other processes have opened and ended, and ends what is overdue. */
  async refresh(): Promise<void> {
    const stored = (await this.#store.handoffs.allOpen()).map(({ id }) => id);
    for (const id of new Set([...stored, ...this.#open.ids])) {
      await this.read(id).catch((error: unknown) => {
        if (asWindowseatError(error).code !== "not_found") throw error;
        this.#open.remove(id);
      });
    }
  }

  /** For an event from another node. */
  hear(handoff: Handoff): void {
    if (handoff.state !== "open") this.#open.remove(handoff.id);
    else if (!this.#open.add(handoff.id, Date.parse(handoff.expiresAt))) return;
    this.#options.events.tellHere({ type: "handoff", handoff });
  }

  /** In the window's turn. Given an id that it has seen, it opens nothing. */
  async open(opening: Opening): Promise<Handoff> {
    const { id, thread } = opening;
    const known = await this.#store.handoffs.find(id);
    if (known) return this.describe(known);
    const servedAt = await this.#options.addresses.served();
    const last = await this.latestOf(thread);
    // That a handoff was replaced is no news to the model, unless the person had done something in it.
    const earlier = (last ? endingsOf(await this.#end(last, "expired")) : [])
      .filter(({ state, requests = [] }) => state !== "expired" || requests.length > 0)
      .slice(-MOST_EARLIER);
    const expiresAt = Date.now() + this.#options.lastsSeconds * 1000;
    const record = {
      ...opening,
      state: "open" as const,
      expiresAt,
      servedAt,
      salt: randomUUID(),
      requests: [],
      earlier,
    };
    const hold = await this.#hold(record);
    try {
      await this.#store.handoffs.markReported(thread);
      await this.#store.handoffs.add(record);
    } catch (error) {
      hold.release();
      throw error;
    }
    const handoff = this.describe(record);
    this.#open.add(id, expiresAt, hold);
    recordActivity({ type: "handoff", handoff: id, thread: thread.threadId, state: "open" });
    this.#options.events.publish({ type: "handoff", handoff });
    return handoff;
  }

  /** In the window's turn: the thread's open handoff, or the one whose ending the model has not been told. */
  async latestOf(thread: Thread): Promise<HandoffRecord | undefined> {
    const record = await this.#store.handoffs.unreported(thread);
    return record && isOver(record) ? this.#end(record, "expired") : record;
  }

  end(id: string, state: Ended, note?: string): Promise<Handoff> {
    return this.#inTurn(id, async (record) =>
      this.describe(await (isOver(record) ? this.#end(record, "expired") : this.#end(record, state, note))),
    );
  }

  /** The handoff as it stands, once this process has caught up with its opening, its ending or its expiry. */
  async read(id: string): Promise<Handoff> {
    const record = await this.#find(id);
    const handoff = this.describe(record);
    if (record.state !== "open" && this.#open.holdOf(id)?.alive) return this.end(id, "expired");
    if (record.state === "open" || this.#open.has(id)) this.hear(handoff);
    if (record.state !== "open" || !isOver(record)) return handoff;
    // If its browser is on another node, that node ends it.
    return this.end(id, "expired").catch((error: unknown) =>
      asWindowseatError(error).code === "browser_locked" ? handoff : Promise.reject(error),
    );
  }

  async wait(id: string, seconds: number, signal?: AbortSignal): Promise<Handoff> {
    const { addresses } = this.#options;
    const first = await this.read(id);
    if (first.state !== "open" || (addresses.base && seconds === 0)) return first;
    // After a restart nothing serves the link yet. If its port is taken, the process that opened it still does.
    if (!addresses.base) await addresses.served((await this.#find(id)).servedAt).catch(() => undefined);
    await this.#open.removal(id, seconds * 1000, signal);
    return signal?.aborted || this.#isClosed ? first : this.read(id);
  }

  async ofLink(token: string): Promise<Handoff> {
    const record = await this.#store.handoffs.find(idOfToken(token));
    if (record && isTokenOf(this.#store.vault, record, token)) return this.read(record.id);
    throw new WindowseatError("not_found", "This link is not one of this server's. Ask the agent for a new one.");
  }

  show(id: string, viewer: Viewer): Promise<LiveView> {
    return this.#inTurn(id, async (record) => {
      if (isOver(record))
        throw new WindowseatError("handoff_ended", "This handoff has ended. Ask the agent for a new one.");
      const held = this.#open.holdOf(id);
      const requests = held?.requests ?? record.requests;
      const hold = held?.alive ? held : await this.#hold({ ...record, requests });
      this.#open.add(id, record.expiresAt, hold);
      // A window is held from the moment that its handoff opens, so one that was not has lost its browser since.
      const reloaded = hold === held ? record.reloaded : true;
      const servedAt = this.#options.addresses.base ?? record.servedAt;
      await this.#store.handoffs.update({ ...record, servedAt, reloaded, requests });
      return hold.show(viewer);
    });
  }

  /** Open handoffs stay open, for the next process. */
  close(): void {
    this.#isClosed = true;
    for (const id of this.#open.ids) this.#open.remove(id);
  }

  /** Stores what the window sends as it happens, so that a crash does not hide a booking. */
  #hold(record: HandoffRecord): Promise<HeldWindow> {
    const { id, thread } = record;
    let isQueued = false;
    const store = async (): Promise<void> => {
      isQueued = false;
      const hold = this.#open.holdOf(id);
      if (hold?.alive) await this.#store.handoffs.update({ ...(await this.#find(id)), requests: hold.requests });
    };
    return this.#options.hold(record, () => {
      if (isQueued) return;
      isQueued = true;
      this.#options.queues.run(thread.key, store).catch(this.#options.logFailure);
    });
  }

  async #inTurn<T>(id: string, work: (record: HandoffRecord) => Promise<T>): Promise<T> {
    const { thread } = await this.#find(id);
    return inTurn(this.#options, thread, async () => work(await this.#find(id)));
  }

  async #find(id: string): Promise<HandoffRecord> {
    const record = await this.#store.handoffs.find(id);
    if (record) return record;
    throw new WindowseatError(
      "not_found",
      `There is no handoff ${JSON.stringify(id.slice(0, 80))}. Use the id that browser_handoff gave; one goes when its browser is erased.`,
    );
  }

  describe(record: HandoffRecord): Handoff {
    const { id, thread, reason, pageUrl, state, servedAt } = record;
    const link = `${this.#options.addresses.base ?? servedAt}/handoff/${tokenOf(this.#store.vault, record)}`;
    const expiresAt = new Date(record.expiresAt).toISOString();
    return {
      id,
      thread: thread.threadId,
      userId: thread.userId ?? undefined,
      reason,
      link,
      pageUrl,
      expiresAt,
      state,
      ...handoffDetailsSchema.parse(record),
    };
  }

  /** The person's login is saved before anyone hears that the handoff is over. One that has ended stays as it ended. */
  async #end(record: HandoffRecord, state: Ended, note?: string): Promise<HandoffRecord> {
    const { id, thread, expiresAt } = record;
    const { events, lastsSeconds, logFailure } = this.#options;
    if (record.state !== "open" && !this.#open.has(id)) return record;
    const hold = this.#open.holdOf(id);
    const unsaved = await hold?.takeBack().then(() => undefined, asWindowseatError);
    if (unsaved) logFailure(unsaved);
    const requests = hold?.requests ?? record.requests;
    const details = { note: note?.trim() || undefined, requests, saveError: unsaved?.message };
    await this.#store.handoffs.update({ ...record, state, ...details });
    const ended = await this.#find(id);
    if (ended.state !== "open") hold?.announce(ended.state);
    this.#open.remove(id);
    const event = { type: "handoff" as const, handoff: this.describe(ended) };
    if (record.state !== "open") events.tellHere(event);
    else {
      const waitedMs = Math.max(0, lastsSeconds * 1000 - Math.max(0, expiresAt - Date.now()));
      recordActivity({ type: "handoff", handoff: id, thread: thread.threadId, state: ended.state, waitedMs });
      await this.#options.onEnded?.(thread, state);
      events.publish(event);
    }
    return ended;
  }
}
