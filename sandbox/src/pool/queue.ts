export interface Waiter<T> {
  id: string;
  admit(value: T): void;
  refuse(error: unknown): void;
}

/** Callers in the order in which they came. Each leaves when it is admitted, refused, cancelled or out of time. */
export class Queue<T> {
  readonly waiters = new Set<Waiter<T>>();
  readonly #waitMs: number;
  readonly #timedOut: () => Error;

  constructor(waitMs: number, timedOut: () => Error) {
    this.#waitMs = waitMs;
    this.#timedOut = timedOut;
  }

  join(id: string, signal?: AbortSignal): { waiter: Waiter<T>; admitted: Promise<T> } {
    const { promise: admitted, resolve, reject } = Promise.withResolvers<T>();
    const leave = (): void => {
      this.waiters.delete(waiter);
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    };
    const waiter: Waiter<T> = {
      id,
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
    this.waiters.add(waiter);
    return { waiter, admitted };
  }
}
