import { WindowseatError, type ProcedureRun } from "@windowseat/protocol";
import { describeToPerson } from "../commands/accept.ts";
import { earlierRun, runOnce, type RunRequest, type Runs } from "../run-once.ts";
import type { RowState } from "./progress.ts";
import type { RowResult } from "./results-file.ts";

/** A call's id is remembered for a day, and within that a repeat only fetches the first result. */
const ASKABLE_MS = 23 * 60 * 60 * 1000;
const UNSURE = "An earlier run may have submitted this row, so it was not repeated. Look at the site.";

type Outcome = Pick<RowResult, "status" | "message" | "run">;

export interface RowWork extends Omit<RunRequest, "callId"> {
  /** The window to run in. It is the caller's own thread, or a branch of it. */
  threadId: string;
  before: RowState | undefined;
  note: (state: RowState) => void;
}

function unlessNothingRan(error: unknown): undefined {
  if (error instanceof WindowseatError && error.code === "cancelled") return undefined;
  throw error;
}

function runOf(runs: Runs, { caller }: RowWork, { callId, threadId }: RowState): Promise<ProcedureRun | undefined> {
  return earlierRun(runs, { caller: { ...caller, threadId: threadId ?? caller.threadId }, callId });
}

function doneBefore({ info }: Runs, run: ProcedureRun | undefined): Outcome {
  const [status, message] = ["done_before", "An earlier run did this row."] as const;
  if (run?.status === "succeeded") return { status, message, run };
  return { status, message: info.outputs.length > 0 ? `${message} Its outputs are no longer kept.` : message };
}

/** Whether the row may have been submitted, so that running the same file again does not repeat it. */
export function isUnsure(row: RowState | undefined): boolean {
  return row?.state === "unsure" || (row?.state === "begun" && Date.now() - row.at > ASKABLE_MS);
}

/** Runs a row unless it may have run before. A row that was cut off is asked about in the window in which it began. */
export async function runRow(runs: Runs, work: RowWork): Promise<Outcome> {
  const { before, note, caller } = work;
  if (before?.state === "succeeded") return doneBefore(runs, await runOf(runs, work, before));
  if (before && isUnsure(before)) {
    const run = await runOf(runs, work, before);
    return { status: "failed", message: run ? `${UNSURE} It ended like this: ${describeToPerson(run)}` : UNSURE };
  }
  const isCutOff = before?.state === "begun";
  const attempt = async ({
    callId,
    at,
    threadId = caller.threadId,
  }: Omit<RowState, "state">): Promise<ProcedureRun> => {
    note({ callId, at, threadId, state: "begun" });
    const run = await runOnce(runs, { ...work, caller: { ...caller, threadId }, callId });
    const state = run.status === "succeeded" ? "succeeded" : run.submitted ? "unsure" : "failed";
    note({ callId, at, threadId, state, runId: run.id });
    return run;
  };
  try {
    const earlier = isCutOff ? await attempt(before).catch(unlessNothingRan) : undefined;
    const isSettled = earlier && (earlier.status === "succeeded" || earlier.submitted);
    const fresh = { callId: crypto.randomUUID(), at: Date.now(), threadId: work.threadId };
    const run = isSettled ? earlier : await attempt(fresh);
    return { status: run.status, message: describeToPerson(run), run };
  } catch (error) {
    if (!(error instanceof WindowseatError) || error.code !== "bad_input") throw error;
    note({ callId: "", at: Date.now(), state: "failed" });
    return { status: "failed", message: error.message };
  }
}
