import type { ErrorCode, ErrorReason } from "@windowseat/protocol";

const LOOK = "Look at the page, and correct this step if the site has changed.";
const NEXT_STEPS: Partial<Record<ErrorCode, string>> = {
  dialog_open: '\nIf it belongs to the job, add a step "op: dialog" after the step that opens it.',
  wrong_target: " Check the value, and correct this step if the site has changed.",
  not_found: " Check the value, and correct this step if the site has changed.",
  disabled: " Check the values that the steps before it gave.",
  refused: " Check the secret and its hosts.",
  timeout: " Run it again once the site answers.",
  stale_id: " Run it again.",
  browser_lost: " Run it again.",
};

const NEXT_STEPS_BY_REASON: Partial<Record<ErrorReason, string>> = {
  human_only: " Please do this step.",
  no_such_file: " Give the run that file: with --files FOLDER at the command line, and otherwise in files.",
};

interface Failure {
  code: ErrorCode;
  message: string;
  problem?: string;
  reason?: ErrorReason;
}

/** A failure for whoever runs a procedure, who has a file to correct and none of a model's tools. */
export function toPerson({ code, message, problem, reason }: Failure): string {
  if (problem === undefined) return message;
  return problem + ((reason && NEXT_STEPS_BY_REASON[reason]) ?? NEXT_STEPS[code] ?? ` ${LOOK}`);
}
