import { WindowseatError } from "@windowseat/protocol";
import PQueue from "p-queue";
import { inCurrentTrace } from "./tracing.ts";

const MOST_WAITING = 100;

/** Runs the work given under one key in order. Each piece has a deadline of its own, which bounds the wait. */
export class Queues {
  readonly #queues = new Map<string, PQueue>();

  /** `signal` ends only the wait: work that has begun keeps its place until it has ended. */
  async run<T>(key: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const queue = this.#queues.get(key) ?? new PQueue({ concurrency: 1 });
    this.#queues.set(key, queue);
    if (queue.size >= MOST_WAITING) {
      const message = `${MOST_WAITING} calls already wait in this thread. Wait for them first.`;
      throw new WindowseatError("at_capacity", message);
    }
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort(signal?.reason);
    signal?.addEventListener("abort", giveUp);
    const begin = (): Promise<T> => {
      signal?.removeEventListener("abort", giveUp);
      return work();
    };
    const result = queue.add(inCurrentTrace(begin), { signal: waiting.signal });
    void queue
      .onIdle()
      .then(() => queue.size + queue.pending === 0 && this.#queues.get(key) === queue && this.#queues.delete(key));
    return result;
  }

  async idle(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.onIdle()));
  }
}
