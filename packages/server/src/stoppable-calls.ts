import type { BrowserService } from "@windowseat/protocol";

export interface StoppableCalls {
  service: BrowserService;
  /** Those with a call that is running, or waiting its turn. */
  threads(): string[];
  stop(threadId: string): void;
}

/** Keeps the calls that come through `service`, so that a person can stop those of an agent that runs elsewhere. */
export function stoppableCalls(inner: BrowserService): StoppableCalls {
  const running = new Map<AbortController, string>();
  return {
    service: {
      ...inner,
      async call(caller, tool, input, { callId, signal: given } = {}) {
        const stop = new AbortController();
        const signal = given ? AbortSignal.any([given, stop.signal]) : stop.signal;
        running.set(stop, caller.threadId);
        return inner.call(caller, tool, input, { callId, signal }).finally(() => running.delete(stop));
      },
    },
    threads: () => [...new Set(running.values())],
    stop(threadId) {
      for (const [call, thread] of running) if (thread === threadId) call.abort();
    },
  };
}
