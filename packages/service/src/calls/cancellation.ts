import { WindowseatError } from "@windowseat/protocol";

/** The calls that are running or waiting, each with a signal whose reason is one of our errors. */
export class Cancellations {
  readonly #calls = new Map<AbortController, string>();
  readonly #closing: AbortSignal;

  constructor(closing: AbortSignal) {
    this.#closing = closing;
  }

  enter(threadKey: string, given: AbortSignal | undefined): { signal: AbortSignal; [Symbol.dispose](): void } {
    const call = new AbortController();
    const cancel = (): void =>
      call.abort(new WindowseatError("cancelled", "The call was cancelled. What had begun may have taken effect."));
    const sources = given ? [given, this.#closing] : [this.#closing];
    for (const source of sources) {
      if (source.aborted) cancel();
      source.addEventListener("abort", cancel);
    }
    this.#calls.set(call, threadKey);
    return {
      signal: call.signal,
      [Symbol.dispose]: () => {
        this.#calls.delete(call);
        for (const source of sources) source.removeEventListener("abort", cancel);
      },
    };
  }

  cutShort(threadKey: string, reason: WindowseatError): void {
    for (const [call, key] of this.#calls) if (key === threadKey) call.abort(reason);
  }
}
