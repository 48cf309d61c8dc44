import type { RecordedStep, Secrets } from "@windowseat/protocol";
import { withoutSecrets } from "../calls/stepper.ts";
import type { Store } from "../store/store.ts";
import type { Thread } from "../store/records.ts";

/** Where the steps of a demonstration go, for one hold on its window. */
export async function keeperOfSteps(
  { steps }: Store,
  thread: Thread,
  demonstration: string,
  secrets: Secrets,
  report: (error: unknown) => void,
): Promise<(step: RecordedStep) => void> {
  // A hold after the first follows a restart, which loaded the page again. The person goes on from there, and so must a replay.
  let reloaded = (await steps.ofCalls(thread, [demonstration])).length > 1;
  // A store keeps the order of its writes, so none is waited for.
  const add = async (step: RecordedStep): Promise<void> =>
    steps.add(thread, demonstration, withoutSecrets({ ...step, demonstration }, secrets));
  return (step) => {
    const { url, at } = step;
    if (reloaded)
      add({ op: "reload", fields: {}, did: "reloaded the page", effect: { url, sent: [] }, url, at, ms: 0 }).catch(
        report,
      );
    reloaded = false;
    add(step).catch(report);
  };
}
