import { perform, recover, redact, runScript, watched, type Allowance, type Command } from "@windowseat/driver";
import { asWindowseatError, type Action, type ToolInput } from "@windowseat/protocol";
import type { Step } from "../store/steps.ts";
import type { WindowLease } from "../windows.ts";
import { within } from "./allowance.ts";
import { listSteps, type Report } from "./report.ts";

const DEFAULT_SECONDS = 30;
const OUTCOME_SECONDS = 15;
const NOT_KEPT = new Set(["op", "id", "to", "role", "name", "element", "toElement", "files"]);
const TYPED = new Set(["value", "text", "key"]);

function fieldsOf(command: Command, isPassword: boolean): Step["fields"] {
  const fields = Object.entries(command).filter(([field]) => !NOT_KEPT.has(field) && !(isPassword && TYPED.has(field)));
  return {
    ...Object.fromEntries(fields),
    ...(command.op === "upload" && { files: command.files.map(({ name }) => ({ name })) }),
  };
}

function whatDidNotRun(actions: Action[], failed: number): string {
  const rest = actions.length - failed - 1;
  return rest === 0
    ? ""
    : rest === 1
      ? `Step ${actions.length} did not run.`
      : `Steps ${failed + 2} to ${actions.length} did not run.`;
}

/** `browser_run`: a batch or a script. Either way each action is performed, and recorded, here. */
export async function run(
  { window, viewpoint }: WindowLease,
  input: ToolInput<"browser_run">,
  signal: AbortSignal,
  record: (step: Step) => void,
): Promise<Report> {
  const steps: Step[] = [];
  const output: string[] = [];
  let stepping: Promise<unknown> = Promise.resolve();

  async function takeStep(command: Command, allowance: Allowance): Promise<void> {
    const [at, url] = [Date.now(), window.current?.url ?? "about:blank"];
    const { did, target, error: thrown } = await perform(window, command, allowance);
    const error = thrown === undefined ? undefined : asWindowseatError(thrown);
    // Where the target was never found, it may have been a password field.
    const fields = fieldsOf(command, target?.password ?? Boolean(error));
    const clean = (text: string): string => redact(window.source.definition.secrets, text);
    const step = {
      op: command.op,
      fields,
      target: target && { role: target.role, name: clean(target.name) },
      did: did && clean(did),
      error: error && { code: error.code, message: clean(error.message) },
      url: clean(url),
      at,
      ms: Date.now() - at,
    };
    if (target) viewpoint.noteUse(target.name);
    steps.push(step);
    record(step);
    if (error) throw error;
  }

  const report: Report = { lines: [] };
  await within(
    input.timeoutSeconds ?? DEFAULT_SECONDS,
    "Raise timeoutSeconds, or do less in one call.",
    signal,
    ({ signal: timed, deadline }) =>
      watched(window, timed, async (running) => {
        const allowance = { signal: running, deadline };
        const step = (command: Command): Promise<void> => (stepping = takeStep(command, allowance));
        if (input.code) await runScript(window, input.code, { ...allowance, step, print: (line) => output.push(line) });
        for (const action of input.actions ?? []) await step(action);
      }),
  ).catch(async (thrown: unknown) => {
    await stepping.catch(() => {});
    const { code, message } = asWindowseatError(thrown);
    const failed = steps.at(-1)?.error ? steps.length - 1 : steps.length;
    const { actions = [] } = input;
    const where =
      actions.length > 1 && failed < actions.length
        ? `Step ${failed + 1} of ${actions.length} (${actions[failed]?.op}) failed. `
        : "";
    report.error = { code, message: where + message };
    if (where) output.push(whatDidNotRun(actions, failed));
    if (code === "timeout" || signal.aborted) await recover(window);
  });
  report.lines = [...listSteps(steps), ...output];
  if (signal.aborted || window.source.chromium.ended.aborted) return report;

  await within(OUTCOME_SECONDS, "", signal, ({ signal: timed }) =>
    watched(window, timed, (running) => viewpoint.outcome(running)),
  ).then(
    (view) => (report.view = view),
    // The steps are done all the same, and calling this a failure would have them done twice.
    (error: unknown) => report.lines.push(`The page could not be read afterwards: ${asWindowseatError(error).message}`),
  );
  if (window.unsettled && steps.length > 0) report.lines.push(window.unsettled);
  return report;
}
