import { recover, runScript, watched } from "@windowseat/driver";
import { asWindowseatError, describeRun, WindowseatError, type Action, type ToolInput } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import type { ActiveCall } from "../parts.ts";
import { hasSubmitted, type Report } from "./report.ts";
import { Stepper } from "./stepper.ts";

const DEFAULT_SECONDS = 30;
const PROCEDURE_SECONDS = 120;
const OUTCOME_LIMIT = { seconds: 15 };
const TO_GO_ON =
  " Call browser_handoff for that, then this procedure again with the same params: it goes on from there.";

function whatDidNotRun({ length }: Action[], failed: number): string[] {
  const rest = length - failed - 1;
  if (rest <= 0) return [];
  return [rest === 1 ? `Step ${length} did not run.` : `Steps ${failed + 2} to ${length} did not run.`];
}

/** `browser_run`: a batch or a script. */
export async function run(
  call: ActiveCall,
  { actions = [], code, timeoutSeconds }: ToolInput<"browser_run">,
): Promise<Report> {
  const { window, views } = call.handle;
  const stepper = new Stepper(call);
  const report: Report = { steps: stepper.steps, lines: stepper.output };
  let [done, returnedData] = [0, false];

  async function perform(action: Action, context: CallContext): Promise<void> {
    if (action.op !== "procedure") return stepper.take(action, context);
    const { stop, status } = (report.run = await call.parts.runner.replay({ ...call, context }, stepper, action));
    if (stop)
      throw new WindowseatError(stop.code, describeRun(report.run) + (status === "needs_person" ? TO_GO_ON : ""));
    stepper.output.push(describeRun(report.run));
  }

  const seconds =
    timeoutSeconds ?? (actions.some(({ op }) => op === "procedure") ? PROCEDURE_SECONDS : DEFAULT_SECONDS);
  try {
    await watched(
      window,
      call.context,
      { seconds, remedy: "Raise timeoutSeconds, or do less in one call." },
      async (context) => {
        if (code) returnedData = await runScript(window, code, context, stepper);
        for (const action of actions) {
          await perform(action, context);
          done++;
        }
      },
    );
  } catch (thrown) {
    await stepper.rest();
    const error = asWindowseatError(thrown);
    const where = actions.length > 1 && done < actions.length;
    const message = where
      ? `Step ${done + 1} of ${actions.length} (${actions[done]?.op}) failed. ${error.message}`
      : error.message;
    report.error = new WindowseatError(error.code, message, { reason: error.reason });
    stepper.output.push(...whatDidNotRun(actions, done));
    if (error.code === "timeout" || call.context.signal.aborted) await recover(window);
  }
  if (call.context.signal.aborted || window.source.chromium.ended.aborted) return report;

  const gathered = returnedData && !stepper.steps.some(hasSubmitted);
  try {
    report.view = await watched(window, call.context, OUTCOME_LIMIT, (context) => views.outcome(context, { gathered }));
  } catch (error) {
    // The steps are done all the same, and calling this a failure would have them done twice.
    report.lines.push(`The page could not be read afterwards: ${asWindowseatError(error).message}`);
  }
  if (window.unsettled && stepper.steps.length > 0) report.lines.push(window.unsettled);
  return report;
}
