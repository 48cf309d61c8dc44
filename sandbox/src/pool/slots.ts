import { WindowseatError } from "@windowseat/protocol";
import { abortable, type Census, type StopCause } from "@windowseat/runtime";
import { Queue, type Ticket, type Waiter } from "./queue.ts";

export interface Occupant {
  readonly ended: AbortSignal;
  /** Set before it is ended on purpose. Any other end is a crash. */
  endedFor?: StopCause;
  /** Called once, also after `ended`. The slot is free when it settles. */
  stop(): Promise<void>;
}

interface SlotsOptions<T> {
  capacity: number;
  idleMs: number;
  /** How long an occupant that was started ahead of need waits for its first holder. */
  unusedMs: number;
  queueMs: number;
  queueLength: number;
  /** How many of the queue's places one party may take. */
  partyLength: number;
  /** Once a caller has waited this long, an occupant that has had as long takes no more holders, and makes room. */
  turnMs: number;
  start(id: string): Promise<T>;
  onState(id: string, state: "running" | "stopped", cause?: StopCause): void;
  onError(error: unknown): void;
}

/** Starting until it has an `occupant`, then running until it has `stopping`. */
interface Slot<T> {
  id: string;
  party: string;
  since: number;
  started: Promise<T>;
  occupant?: T;
  stopping?: Promise<void>;
  holders: number;
  /** It has had no holder yet, as when it was started ahead of need. */
  isUnused: boolean;
  /** How many of the holders let Node exit. */
  unrefs: number;
  idle?: { until: number; timer: NodeJS.Timeout };
}

const MOST_STARTING = 2;

/** Who runs, who waits and who makes room. It knows nothing of browsers. */
export class Slots<T extends Occupant> {
  readonly #options: SlotsOptions<T>;
  /** In the order of their last release. */
  readonly #slots = new Map<string, Slot<T>>();
  readonly #queue: Queue<Slot<T>>;
  readonly #reserved = new Map<string, Promise<unknown>>();
  /** Holds Node open while anything is busy, since nothing else of a browser does. */
  #keepAlive: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(options: SlotsOptions<T>) {
    this.#options = options;
    this.#queue = new Queue(options.queueMs, () => atCapacity(options.capacity));
  }

  async acquire(id: string, ticket: Ticket = {}): Promise<{ occupant: T; release: () => void; unref: () => void }> {
    const { signal } = ticket;
    signal?.throwIfAborted();
    const slot = await this.#wait(id, ticket);
    let released = false;
    let unrefs = 0;
    const setUnrefs = (count: number): void => {
      slot.unrefs += count - unrefs;
      unrefs = count;
    };
    const release = (): void => {
      setUnrefs(0);
      if (!released) this.#release(slot);
      released = true;
    };
    const unref = (): void => {
      if (!released) setUnrefs(1);
      this.#advance();
    };
    try {
      const occupant = await (signal ? abortable(slot.started, signal) : slot.started);
      if (!slot.stopping) return { occupant, release, unref };
    } catch (error) {
      release();
      throw error;
    }
    release();
    return this.acquire(id, ticket);
  }

  /** Starts `id` ahead of need, unless that would take a place or the processor from anyone. */
  prepare(id: string): void {
    if (this.#closed || this.#slots.has(id) || this.#reserved.has(id)) return;
    const { browsers, capacity, queued } = this.census();
    if (queued > 0 || this.#slots.size >= capacity || browsers.starting >= MOST_STARTING) return;
    this.#start(id);
    this.#advance();
  }

  running(id: string): { occupant: T; idleUntil?: number } | undefined {
    const slot = this.#slots.get(id);
    return slot?.occupant && !slot.stopping ? { occupant: slot.occupant, idleUntil: slot.idle?.until } : undefined;
  }

  occupants(): T[] {
    return [...this.#slots.keys()].flatMap((id) => this.running(id)?.occupant ?? []);
  }

  census(): Census {
    const browsers = { starting: 0, busy: 0, idle: 0, stopping: 0 };
    for (const { stopping, occupant, idle } of this.#slots.values())
      browsers[stopping ? "stopping" : !occupant ? "starting" : idle ? "idle" : "busy"]++;
    return { browsers, capacity: this.#options.capacity, queued: this.#queue.size };
  }

  has(id: string): boolean {
    return this.#slots.has(id);
  }

  async stop(id: string): Promise<void> {
    const slot = this.#slots.get(id);
    if (!slot) return;
    const stopping = this.#retire(slot, this.#closed ? "shutdown" : "requested");
    this.#advance();
    await stopping;
  }

  evictIdle(): void {
    for (const slot of this.#slots.values()) if (slot.idle) this.#evict(slot, "shutdown");
  }

  evictLongestIdle(): void {
    const [slot] = this.#idleInOrder();
    if (slot) this.#evict(slot, "room");
  }

  /** Does `work` while nobody can acquire `id`. */
  async reserve(id: string, work: () => Promise<void>): Promise<void> {
    const working = (this.#reserved.get(id) ?? Promise.resolve()).then(work);
    const settled = working.catch(() => {});
    this.#reserved.set(id, settled);
    await settled;
    if (this.#reserved.get(id) === settled) this.#reserved.delete(id);
    this.#advance();
    return working;
  }

  /** Stops them all, whatever fails, and then rejects with the first failure. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const waiter of this.#queue.inTurns()) waiter.refuse(closing());
    const stops = [...this.#slots.keys()].map((id) => this.stop(id));
    await Promise.allSettled([...stops, ...this.#reserved.values()]);
    await Promise.all(stops);
  }

  #wait(id: string, ticket: Ticket): Promise<Slot<T>> {
    if (this.#closed) throw closing();
    const { queueLength, partyLength, capacity } = this.#options;
    const { waiter, admitted } = this.#queue.join(id, ticket);
    this.#advance();
    if (this.#queue.sizeOf(waiter.party) > partyLength) waiter.refuse(pastShare(partyLength));
    if (this.#queue.size > queueLength) waiter.refuse(atCapacity(capacity));
    // Others may have been held back for this caller.
    admitted.catch(() => this.#advance());
    return admitted;
  }

  /** Occupants that are never idle would keep their places for ever. One that a person holds cannot be hurried. */
  #yielding(waiters: Waiter<Slot<T>>[]): Set<Slot<T>> {
    const { capacity, turnMs } = this.#options;
    const longAgo = Date.now() - turnMs;
    const overdue = waiters.filter(({ id, since }) => since <= longAgo && !this.#slots.has(id));
    if (overdue.length === 0) return new Set();
    const staying = [...this.#slots.values()].filter(({ stopping }) => !stopping);
    const needed = new Set(overdue.map(({ id }) => id)).size - (capacity - staying.length);
    const able = staying.filter(({ since, unrefs }) => since <= longAgo && unrefs === 0);
    return new Set(able.sort((a, b) => a.since - b.since).slice(0, Math.max(0, needed)));
  }

  /** Runs after every change: admits whom it can, by turns, and makes room for the rest. */
  #advance(): void {
    const unplaced = new Set<string>();
    const waiters = this.#queue.inTurns().filter(({ id }) => !this.#reserved.has(id));
    const yielding = this.#yielding(waiters);
    for (const waiter of waiters) {
      const hasRoom = this.#slots.size < this.#options.capacity;
      const slot = this.#slots.get(waiter.id) ?? (hasRoom ? this.#start(waiter.id) : undefined);
      if (slot && yielding.has(slot) && !waiter.isUrgent) continue;
      if (!slot || slot.stopping) {
        unplaced.add(waiter.id);
        continue;
      }
      if (slot.isUnused) Object.assign(slot, { isUnused: false, party: waiter.party, since: Date.now() });
      slot.holders++;
      endIdleness(slot);
      waiter.admit(slot);
    }
    const slots = [...this.#slots.values()];
    const comingFree = this.#options.capacity - slots.filter(({ stopping }) => !stopping).length;
    for (const slot of this.#idleInOrder().slice(0, Math.max(0, unplaced.size - comingFree))) this.#evict(slot, "room");

    if (slots.some((slot) => slot.holders > slot.unrefs || !slot.occupant || slot.stopping !== undefined)) {
      this.#keepAlive ??= setInterval(() => {}, 60_000);
    } else {
      clearInterval(this.#keepAlive);
      this.#keepAlive = undefined;
    }
  }

  /** In the order in which they make room. */
  #idleInOrder(): Slot<T>[] {
    const idle = [...this.#slots.values()].filter((slot) => slot.idle);
    return idle.sort((a, b) => Number(b.isUnused) - Number(a.isUnused));
  }

  #start(id: string): Slot<T> {
    const started = this.#options.start(id);
    const slot: Slot<T> = { id, party: "", since: Date.now(), holders: 0, isUnused: true, unrefs: 0, started };
    this.#slots.set(id, slot);
    const run = (occupant: T): void => {
      slot.occupant = occupant;
      const evictEnded = (): void => this.#evict(slot, occupant.endedFor ?? "crash");
      occupant.ended.addEventListener("abort", evictEnded);
      if (occupant.ended.aborted) evictEnded();
      this.#idleIfUnused(slot);
      this.#announce(id, "running");
    };
    slot.started.then(run, () => this.#free(slot));
    return slot;
  }

  #release(slot: Slot<T>): void {
    slot.holders--;
    this.#idleIfUnused(slot);
    if (!slot.idle) this.#advance();
  }

  #idleIfUnused(slot: Slot<T>): void {
    if (slot.holders > 0 || !slot.occupant || slot.stopping) return;
    const idleMs = Math.min(this.#options.idleMs, slot.isUnused ? this.#options.unusedMs : Infinity);
    slot.idle = { until: Date.now() + idleMs, timer: setTimeout(() => this.#evict(slot, "idle"), idleMs).unref() };
    this.#slots.delete(slot.id);
    this.#slots.set(slot.id, slot);
    this.#advance();
  }

  #evict(slot: Slot<T>, cause: StopCause): void {
    if (slot.stopping) return;
    this.#retire(slot, cause).catch((error: unknown) => this.#options.onError(error));
    queueMicrotask(() => this.#advance());
  }

  #retire(slot: Slot<T>, cause: StopCause): Promise<void> {
    endIdleness(slot);
    const stop = async (occupant: T): Promise<void> => {
      try {
        await occupant.stop();
      } finally {
        this.#free(slot);
        this.#announce(slot.id, "stopped", cause);
      }
    };
    return (slot.stopping ??= slot.started.then(stop, () => {}));
  }

  #free(slot: Slot<T>): void {
    this.#slots.delete(slot.id);
    this.#queue.endTurn(slot.party);
    this.#advance();
  }

  #announce(id: string, state: "running" | "stopped", cause?: StopCause): void {
    try {
      this.#options.onState(id, state, cause);
    } catch (error) {
      this.#options.onError(error);
    }
  }
}

function endIdleness(slot: Slot<unknown>): void {
  clearTimeout(slot.idle?.timer);
  slot.idle = undefined;
}

function closing(): WindowseatError {
  return new WindowseatError("cancelled", "Windowseat is shutting down. Call again once it has restarted.");
}

function pastShare(most: number): WindowseatError {
  const message = `${most} calls of this user already wait for a browser. Wait for them first.`;
  return new WindowseatError("at_capacity", message);
}

function atCapacity(capacity: number): WindowseatError {
  return new WindowseatError(
    "at_capacity",
    `Every browser is busy, and there is room for ${capacity}. Try again shortly, or raise WINDOWSEAT_MAX_BROWSERS.`,
  );
}
