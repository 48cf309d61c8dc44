import { WindowseatError } from "@windowseat/protocol";

const MOST_WAITS_KEPT = 50;
const MOST_WAITS_TOLD = 5;
const SHORTEST_WAIT_TOLD_MS = 50;
/** Lets a wait that ends at the deadline say in its own words what it waited for. */
const GRACE_MS = 400;
/** A call ends dozens of contexts, and each would otherwise take a stack trace for a reason of its own. */
const ENDED = new DOMException("This operation was aborted", "AbortError");

/** What a check returns to `poll` while it has no answer. */
export class NotYet<T> {
  readonly what: string;
  readonly giveUp: () => T;

  /** `what` completes "It waited for". `giveUp` gives the answer, or throws, once the time is over. */
  constructor(what: string, giveUp: () => T) {
    this.what = what;
    this.giveUp = giveUp;
  }
}

interface Wait {
  what: string;
  from: number;
  to?: number;
}

/** A call's deadline, its cancellation, and the log of what it has waited for. Times are on the monotonic clock. */
export class CallContext implements Disposable {
  readonly #abort = new AbortController();
  readonly #cleanUps: (() => void)[] = [];
  #waits: Wait[] = [];
  #deadline = Infinity;

  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  get remainingMs(): number {
    return this.#deadline - performance.now();
  }

  cancel(reason?: unknown): void {
    this.#abort.abort(reason);
  }

  /** Cancels this when `signal` aborts, for that signal's reason unless another is given. */
  endWith(signal: AbortSignal | undefined, reason = (): unknown => signal?.reason): this {
    const end = (): void => this.cancel(reason());
    if (signal?.aborted) end();
    signal?.addEventListener("abort", end);
    this.#cleanUps.push(() => signal?.removeEventListener("abort", end));
    return this;
  }

  /** Cancels this with a `timeout` error, which lists what was waited for and ends with `remedy`. */
  limitTo(seconds: number, remedy = ""): this {
    this.#deadline = Math.min(this.#deadline, performance.now() + seconds * 1000);
    const timer = setTimeout(
      () => {
        const message = [`The call ran out of its ${seconds} s.`, this.#describeWaits(), remedy].filter(Boolean);
        this.cancel(new WindowseatError("timeout", message.join(" ")));
      },
      seconds * 1000 + GRACE_MS,
    );
    this.#cleanUps.push(() => clearTimeout(timer));
    return this;
  }

  /** A part of the call, which shares its deadline and its log, and can be ended by itself. */
  child(): CallContext {
    const child = new CallContext().endWith(this.signal);
    child.#waits = this.#waits;
    child.#deadline = this.#deadline;
    return child;
  }

  /** Logs a wait, until the result is disposed of. */
  waitingFor(what: string): Disposable {
    const wait: Wait = { what, from: performance.now() };
    const last = this.#waits.at(-1);
    if (last?.what === what && last.to !== undefined) wait.from -= last.to - (this.#waits.pop()?.from ?? 0);
    if (this.#waits.push(wait) > MOST_WAITS_KEPT) this.#waits.shift();
    return { [Symbol.dispose]: () => void (wait.to ??= performance.now()) };
  }

  /** Rejects with the reason for a cancellation. */
  sleep(ms: number): Promise<void> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const cancel = (): void => (clearTimeout(timer), reject(signal.reason));
      const timer = setTimeout(() => (signal.removeEventListener("abort", cancel), resolve()), ms);
      signal.addEventListener("abort", cancel, { once: true });
    });
  }

  /** Asks `check` until it has an answer, or `forMs` have passed. */
  async poll<T>(
    { forMs = Infinity, everyMs }: { forMs?: number; everyMs: number },
    check: () => T | NotYet<T> | Promise<T | NotYet<T>>,
  ): Promise<T> {
    const giveUpAt = performance.now() + forMs;
    let wait: Disposable | undefined;
    try {
      for (;;) {
        this.signal.throwIfAborted();
        const answer = await check();
        if (!(answer instanceof NotYet)) return answer;
        if (performance.now() >= giveUpAt) return answer.giveUp();
        wait?.[Symbol.dispose]();
        wait = this.waitingFor(answer.what);
        await this.sleep(everyMs);
      }
    } finally {
      wait?.[Symbol.dispose]();
    }
  }

  /** Waits for at most `forMs` until `holds` does, and says whether it came to. */
  until(what: string, forMs: number, holds: () => boolean): Promise<boolean> {
    return this.poll({ forMs, everyMs: 20 }, () => holds() || new NotYet(what, () => false));
  }

  /** Whatever is still running under this context is told to stop. */
  [Symbol.dispose](): void {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
    this.cancel(ENDED);
  }

  #describeWaits(): string {
    const waits = this.#waits
      .map(({ what, from, to = performance.now() }) => ({ what, ms: to - from }))
      .filter(({ ms }) => ms >= SHORTEST_WAIT_TOLD_MS)
      .slice(-MOST_WAITS_TOLD)
      .map(({ what, ms }) => `${what} (${(ms / 1000).toFixed(1)} s)`);
    return waits.length > 0 ? `It waited for ${waits.join(", then for ")}.` : "";
  }
}
