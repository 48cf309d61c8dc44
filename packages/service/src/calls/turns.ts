import { abortable, WindowseatError } from "@windowseat/protocol";

const MOST_WAITING = 100;

/** Runs the work given under one key in order. Each piece has a deadline of its own, which bounds the wait. */
export class Turns {
  readonly #lines = new Map<string, { last: Promise<unknown>; length: number }>();

  async take<T>(key: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const line = this.#lines.get(key) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= MOST_WAITING)
      throw new WindowseatError(
        "at_capacity",
        `${MOST_WAITING} calls already wait for this thread's window. Wait for them first.`,
      );
    const ahead = line.last;
    const done = Promise.withResolvers<void>();
    line.last = ahead.then(() => done.promise).then(() => --line.length === 0 && this.#lines.delete(key));
    line.length++;
    this.#lines.set(key, line);
    try {
      await (signal ? abortable(ahead, signal) : ahead);
      return await work();
    } finally {
      done.resolve();
    }
  }

  async drained(): Promise<void> {
    await Promise.all([...this.#lines.values()].map(({ last }) => last));
  }
}
