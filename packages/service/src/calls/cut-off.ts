// A caller that gave up on a call, or whose server was killed, never read what that call did.
import type { RecordedStep, ToolInput } from "@windowseat/protocol";
import type { Thread } from "../store/records.ts";
import type { Steps } from "../store/store.ts";
import { listSteps } from "./report.ts";

const HARMLESS_OPS = new Set([
  "goto",
  "back",
  "forward",
  "reload",
  "hover",
  "scroll",
  "tab",
  "wait",
  "expect",
  "extract",
]);

/** Whether running this a second time could submit something twice. */
export function maySubmit({ actions, code }: ToolInput<"browser_run">): boolean {
  return Boolean(code) || (actions ?? []).some(({ op }) => !HARMLESS_OPS.has(op));
}

export function describeRecordedSteps(steps: RecordedStep[]): string[] {
  const lines = listSteps(steps);
  const sent = steps
    .flatMap(({ effect }) => effect?.sent ?? [])
    .map(({ request, status }) => `${request} (${status ?? "no answer seen"})`);
  if (lines.length === 0) return ["No step was recorded, but the first may have taken effect."];
  return [
    "These steps were recorded, and the next may have taken effect too:",
    ...lines,
    ...(sent.length > 0 ? [`They sent ${[...new Set(sent)].slice(-5).join(", ")}.`] : []),
  ];
}

/** What the next call begins with. */
export async function describeCutOffCalls(steps: Steps, thread: Thread, callIds: string[]): Promise<string[]> {
  if (callIds.length === 0) return [];
  const recorded = await steps.ofCalls(thread, callIds);
  return ["Your last browser_run was cut off before you saw its result.", ...describeRecordedSteps(recorded)];
}
