import type { RecordedStep } from "@windowseat/protocol";
import { withoutSecrets } from "../calls/stepper.ts";
import type { Store } from "../store/store.ts";
import type { Thread } from "../store/threads.ts";
import type { WindowLease } from "../windows.ts";

/** Where the steps of a demonstration go, for one hold on its window. */
export function keeperOfSteps(
  { steps }: Store,
  thread: Thread,
  demonstration: string,
  { window }: WindowLease,
  report: (error: unknown) => void,
): (step: RecordedStep) => void {
  // A hold after the first follows a restart, which loaded the page again. The person goes on from there, and so must a replay.
  let reloaded = steps.ofCall(thread, demonstration).length > 1;
  const add = (step: RecordedStep): void =>
    steps.add(thread, demonstration, withoutSecrets({ ...step, demonstration }, window.source.definition));
  return (step) => {
    const { url, at } = step;
    try {
      if (reloaded)
        add({ op: "reload", fields: {}, did: "reloaded the page", effect: { url, sent: [] }, url, at, ms: 0 });
      reloaded = false;
      add(step);
    } catch (error) {
      report(error);
    }
  };
}
