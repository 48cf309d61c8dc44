import { asWindowseatError, WindowseatError, type Caller } from "@windowseat/protocol";
import { CallContext } from "@windowseat/runtime";

export const cancelled = (): WindowseatError =>
  new WindowseatError("cancelled", "The call was cancelled. What had begun may have taken effect.");

/** Whether the call was cancelled, in which case its caller may never read the result. */
export const isAbandoned = ({ signal }: CallContext): boolean =>
  signal.aborted && asWindowseatError(signal.reason).code === "cancelled";

type Call = Caller & { callId?: string; cancelId?: string };

/** Without a `callId`, `which` means every call of its thread. */
function isMeant(which: Call, { threadId, userId, callId, cancelId }: Call): boolean {
  if (threadId !== which.threadId) return false;
  return which.callId === undefined || (userId === which.userId && [callId, cancelId].includes(which.callId));
}

/** The calls that this process is running, has queued, or has forwarded to another node. */
export class RunningCalls {
  readonly #calls = new Map<CallContext, Call>();

  get threads(): string[] {
    return [...new Set([...this.#calls.values()].map(({ threadId }) => threadId))];
  }

  async run<T>(call: Call, signal: AbortSignal | undefined, work: (context: CallContext) => Promise<T>): Promise<T> {
    using context = new CallContext().endWith(signal, cancelled);
    this.#calls.set(context, call);
    try {
      return await work(context);
    } finally {
      this.#calls.delete(context);
    }
  }

  has(which: Call): boolean {
    return [...this.#calls.values()].some((call) => isMeant(which, call));
  }

  /** Cancels one user's call, all of a thread's, or all. Says whether there was any. */
  cancel(which?: Call, reason = cancelled()): boolean {
    const meant = [...this.#calls].filter(([, call]) => !which || isMeant(which, call));
    // On several nodes a call is entered twice, and the later entry has to hear the true reason.
    for (const [context] of meant.toReversed()) context.cancel(reason);
    return meant.length > 0;
  }
}
