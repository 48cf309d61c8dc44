import { messageOf } from "@windowseat/protocol";
import { useState } from "preact/hooks";

export interface Task {
  /** Does nothing while the last one is pending. */
  start: (work: () => Promise<void>) => void;
  clear: () => void;
  pending: boolean;
  /** Why the last one failed. */
  problem: string;
}

const IDLE = { pending: false, problem: "" };

/** Work that a button sets going. */
export function useTask(): Task {
  const [state, setState] = useState(IDLE);
  const clear = (): void => setState(IDLE);
  function start(work: () => Promise<void>): void {
    if (state.pending) return;
    setState({ pending: true, problem: "" });
    work().then(clear, (error: unknown) => setState({ pending: false, problem: messageOf(error) }));
  }
  return { start, clear, ...state };
}
