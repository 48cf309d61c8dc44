export interface Ticket {
  /** Those who wait under one name take their turn together, such as a user's threads. The default is the id. */
  party?: string;
  /** It gets a running occupant even if that is giving up its place. */
  isUrgent?: boolean;
  signal?: AbortSignal;
}

export interface Waiter<T> {
  id: string;
  party: string;
  isUrgent: boolean;
  since: number;
  admit(value: T): void;
  refuse(error: unknown): void;
}

/** Parties take turns, and each party's callers go in order. A caller leaves when it is answered, cancelled or out of time. */
export class Queue<T> {
  /** In the order of their turns. */
  readonly #parties = new Map<string, Set<Waiter<T>>>();
  readonly #waitMs: number;
  readonly #timedOut: () => Error;
  #size = 0;

  constructor(waitMs: number, timedOut: () => Error) {
    this.#waitMs = waitMs;
    this.#timedOut = timedOut;
  }

  get size(): number {
    return this.#size;
  }

  sizeOf(party: string): number {
    return this.#parties.get(party)?.size ?? 0;
  }

  /** Each party's first, then each party's second, and so on. */
  inTurns(): Waiter<T>[] {
    const rounds: Waiter<T>[][] = [];
    for (const waiters of this.#parties.values())
      [...waiters].forEach((waiter, round) => (rounds[round] ??= []).push(waiter));
    return rounds.flat();
  }

  endTurn(party: string): void {
    const waiters = this.#parties.get(party);
    this.#parties.delete(party);
    if (waiters) this.#parties.set(party, waiters);
  }

  join(id: string, { party = id, isUrgent = false, signal }: Ticket): { waiter: Waiter<T>; admitted: Promise<T> } {
    const { promise: admitted, resolve, reject } = Promise.withResolvers<T>();
    const waiters = this.#parties.get(party) ?? new Set();
    const leave = (): void => {
      if (!waiters.delete(waiter)) return;
      if (waiters.size === 0) this.#parties.delete(party);
      this.#size--;
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    };
    const waiter: Waiter<T> = {
      id,
      party,
      isUrgent,
      since: Date.now(),
      admit(value) {
        leave();
        resolve(value);
      },
      refuse(error) {
        leave();
        reject(error);
      },
    };
    const cancel = (): void => waiter.refuse(signal?.reason);
    const timer = setTimeout(() => waiter.refuse(this.#timedOut()), this.#waitMs);
    signal?.addEventListener("abort", cancel);
    this.#parties.set(party, waiters.add(waiter));
    this.#size++;
    return { waiter, admitted };
  }
}
