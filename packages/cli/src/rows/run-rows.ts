import {
  LIMITS,
  paramKey,
  WindowseatError,
  type BrowserService,
  type Caller,
  type Params,
  type ProcedureInfo,
  type ProcedureRun,
  type Settings,
} from "@windowseat/protocol";
import { describeToPerson } from "../commands/accept.ts";
import { stopSignal } from "../stop-signal.ts";
import { readTextFile } from "../text-file.ts";
import { RowProgress, type RowState } from "./progress.ts";
import { readRows, type Row } from "./read-rows.ts";

/** A call's id is remembered for a day, and within that a repeat only fetches the first result. */
const ASKABLE_MS = 23 * 60 * 60 * 1000;
const UNSURE = "An earlier run may have submitted this row, so it was not repeated. Look at the site.";

/** Runs the procedure to its end, handoffs included. The same `callId` never acts twice. */
export type RunOnce = (params: Params, callId: string) => Promise<ProcedureRun>;

export interface RowsPlan {
  name: string;
  input: string;
  params: Params;
  caller: Caller;
  restart?: boolean;
  resume?: boolean;
  json?: boolean;
  settings: Settings;
  service: BrowserService;
  once: RunOnce;
}

interface RowResult {
  row: number;
  params: Params;
  status: ProcedureRun["status"] | "done_before" | "not_run";
  message: string;
  run?: ProcedureRun;
}

async function procedureOf({ name, service }: RowsPlan): Promise<ProcedureInfo> {
  const info = (await service.listProcedures({})).procedures.find((each) => each.name === name);
  if (!info) throw new WindowseatError("not_found", `There is no procedure ${name}. Teach it first.`);
  if (info.error) throw new WindowseatError("bad_input", info.error);
  return info;
}

function rowsOf({ input, params }: RowsPlan, info: ProcedureInfo): Row[] {
  const flagged = Object.keys(params).map(paramKey);
  const {
    given = [],
    optional = [],
    required = [],
  } = Object.groupBy(info.params, (param) =>
    flagged.includes(paramKey(param.name)) ? "given" : param.default === undefined ? "required" : "optional",
  );
  const names = (list: { name: string }[]): string[] => list.map((param) => param.name);
  const wanted = { given: names(given), optional: names(optional), required: names(required) };
  const { rows, ignored } = readRows(readTextFile(input, LIMITS.rowsBytes, "Check --input."), input, wanted);
  if (ignored.length > 0) console.error(`These columns are no parameters, and are left out: ${ignored.join(", ")}`);
  return rows.map((row) => ({ ...row, params: { ...params, ...row.params } }));
}

function unlessNothingRan(error: unknown): undefined {
  if (error instanceof WindowseatError && error.code === "cancelled") return undefined;
  throw error;
}

async function runRow(
  once: RunOnce,
  { params }: Row,
  before: RowState | undefined,
  note: (state: RowState) => void,
): Promise<Pick<RowResult, "status" | "message" | "run">> {
  if (before?.state === "succeeded") return { status: "done_before", message: "An earlier run did this row." };
  const isCutOff = before?.state === "begun";
  if (before?.state === "unsure" || (isCutOff && Date.now() - before.at > ASKABLE_MS))
    return { status: "failed", message: UNSURE };
  const attempt = async ({ callId, at }: Pick<RowState, "callId" | "at">): Promise<ProcedureRun> => {
    note({ callId, at, state: "begun" });
    const run = await once(params, callId);
    const state = run.status === "succeeded" ? "succeeded" : run.submitted ? "unsure" : "failed";
    note({ callId, at, state, runId: run.id });
    return run;
  };
  try {
    const earlier = isCutOff ? await attempt(before).catch(unlessNothingRan) : undefined;
    const isSettled = earlier && (earlier.status === "succeeded" || earlier.submitted);
    const run = isSettled ? earlier : await attempt({ callId: crypto.randomUUID(), at: Date.now() });
    return { status: run.status, message: describeToPerson(run), run };
  } catch (error) {
    if (!(error instanceof WindowseatError) || error.code !== "bad_input") throw error;
    note({ callId: "", at: Date.now(), state: "failed" });
    return { status: "failed", message: error.message };
  }
}

/** Rows that ran from another file, or from this one before it was saved again, are neither skipped nor repeated unasked. */
function settleRepeats(progress: RowProgress, { input, restart, resume }: RowsPlan, total: number): void {
  if (restart) return progress.restart();
  if (resume) return progress.resume();
  const { repeated } = progress;
  const last = repeated.toSorted((a, b) => a.at - b.at).at(-1);
  if (!last) return;
  const when = `last on ${new Date(last.at).toISOString().slice(0, 10)}${last.path ? ` from ${last.path}` : ""}`;
  throw new WindowseatError(
    "bad_input",
    `${repeated.length} of the ${total} rows in ${input} have been run before (${when}), and this file is new or has changed since. ` +
      "If it is the same work, add --resume to skip those rows. If it is new work, add --restart to run every row. Nothing ran.",
  );
}

/** Runs each row that no earlier run has finished. Says whether all are done now. */
export async function runRows(plan: RowsPlan): Promise<boolean> {
  const info = await procedureOf(plan);
  const rows = rowsOf(plan, info);
  const progress = new RowProgress(plan.settings, {
    procedure: plan.name,
    file: plan.input,
    caller: plan.caller,
    rows,
  });
  const { keys } = progress;
  const accepted = new Set(info.runs.flatMap(({ id, status }) => (status === "succeeded" ? [id] : [])));
  const tell = plan.json ? console.error : console.log;
  const results: RowResult[] = rows.map(({ number, params }) => ({
    row: number,
    params,
    status: "not_run",
    message: "",
  }));
  const stopping = new AbortController();
  void stopSignal().then(() => {
    console.error("Stopping after this row.");
    stopping.abort();
  });
  try {
    settleRepeats(progress, plan, rows.length);
    for (const key of keys) {
      const before = progress.of(key);
      if (before?.state === "unsure" && accepted.has(before.runId ?? ""))
        progress.note(key, { ...before, state: "succeeded" });
    }
    for (const [index, key] of keys.entries()) {
      const [row, result] = [rows[index], results[index]];
      if (stopping.signal.aborted || !row || !result) break;
      Object.assign(result, await runRow(plan.once, row, progress.of(key), (state) => progress.note(key, state)));
      tell(`[${index + 1}/${rows.length}] row ${row.number}: ${result.message}`);
      // Each further row would ask for the same person.
      if (result.status === "needs_person" || (result.run?.review && result.run.stop)) break;
    }
  } finally {
    progress.release();
    if (plan.json) console.log(JSON.stringify({ rows: results }, undefined, 2));
  }
  const done = results.filter(({ status }) => status === "succeeded" || status === "done_before").length;
  const next =
    done < rows.length
      ? `${plan.restart ? "Without --restart, the" : "The"} same command goes on with the rest.`
      : "--restart would do them all again.";
  const skipped = results.filter(({ status }) => status === "done_before").length;
  tell(
    `${done} of ${rows.length} rows are done${skipped > 0 ? `, ${skipped} of them by an earlier run` : ""}. ${next}`,
  );
  return done === rows.length;
}
