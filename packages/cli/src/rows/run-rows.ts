import { hash } from "node:crypto";
import { join } from "node:path";
import { branchThread, messageOf, WindowseatError, type Caller, type Settings } from "@windowseat/protocol";
import { uploadsOf } from "../run-files.ts";
import type { Runs } from "../run-once.ts";
import { stopSignal } from "../stop-signal.ts";
import { readInput, type InputFlags } from "./input-file.ts";
import { RowProgress } from "./progress.ts";
import type { Row } from "./read-rows.ts";
import { checkOutput, writeResults, type RowResult } from "./results-file.ts";
import { isUnsure, runRow } from "./run-row.ts";

export interface RowFlags extends Omit<InputFlags, "params"> {
  output?: string;
  downloads?: string;
  /** How many windows run rows at once. */
  parallel?: number;
  restart?: boolean;
  resume?: boolean;
  json?: boolean;
}

export interface RowsPlan extends RowFlags, InputFlags {
  caller: Caller;
  settings: Settings;
  runs: Runs;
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

function missingUpload({ params }: Row, { info, files }: Runs): string | undefined {
  try {
    if (files !== undefined) uploadsOf(params, info, files);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function takeAccepted(progress: RowProgress, { info }: Runs): void {
  const accepted = new Set(info.runs.flatMap(({ id, status }) => (status === "succeeded" ? [id] : [])));
  for (const key of progress.keys) {
    const before = progress.of(key);
    if (before?.state === "unsure" && accepted.has(before.runId ?? ""))
      progress.note(key, { ...before, state: "succeeded" });
  }
}

/** Fills in `results`. One window works alone until a row has succeeded, so that a login is asked for only once. */
async function runInWindows(plan: RowsPlan, progress: RowProgress, results: RowResult[]): Promise<void> {
  const { caller, runs, downloads, parallel = 1 } = plan;
  const tell = plan.json ? console.error : console.log;
  const waiting = [...results.entries()].filter(([, { status }]) => status === "not_run").values();
  const stopping = new AbortController();
  void stopSignal().then(() => {
    console.error("Stopping after the rows that are running.");
    stopping.abort();
  });

  async function work(threadId: string, isEnough: (result: RowResult) => boolean = () => false): Promise<void> {
    for (const [index, result] of waiting) {
      if (stopping.signal.aborted) return;
      const key = progress.keys[index] ?? "";
      const outcome = await runRow(runs, {
        caller,
        threadId,
        params: result.params,
        downloads: downloads && join(downloads, `row-${result.row}`),
        before: progress.of(key),
        note: (state) => progress.note(key, state),
      }).catch((error: unknown) => (stopping.abort(), Promise.reject(error)));
      Object.assign(result, outcome);
      tell(`[${index + 1}/${results.length}] row ${result.row}: ${result.message}`);
      // Each further row would ask for the same person.
      if (result.status === "needs_person" || (result.run?.review && result.run.stop)) stopping.abort();
      if (isEnough(result)) return;
    }
  }

  await work(caller.threadId, ({ status }) => status === "succeeded");
  const branches = Array.from({ length: parallel - 1 }, (_, index) =>
    branchThread(caller.threadId, hash("sha256", `rows ${index}`)),
  );
  const ends = await Promise.allSettled([caller.threadId, ...branches].map((threadId) => work(threadId)));
  await Promise.allSettled(branches.map((threadId) => runs.service.closeWindow({ ...caller, threadId })));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}

function summaryOf(
  results: RowResult[],
  progress: RowProgress,
  { restart }: RowsPlan,
): { isDone: boolean; text: string } {
  const having = (...statuses: RowResult["status"][]): RowResult[] =>
    results.filter(({ status }) => statuses.includes(status));
  const [done, skipped, invalid] = [having("succeeded", "done_before"), having("done_before"), having("invalid")];
  const unsure = results.filter((_, index) => isUnsure(progress.of(progress.keys[index] ?? "")));
  const isDone = done.length === results.length;
  const sentences = [
    `${done.length} of ${results.length} rows are done${skipped.length > 0 ? `, ${skipped.length} of them by an earlier run` : ""}.`,
    isDone && "--restart would do them all again.",
    done.length + invalid.length + unsure.length < results.length &&
      `${restart ? "Without --restart, the" : "The"} same command goes on with the rest.`,
    unsure.length > 0 &&
      `${unsure.length} reached the site without a success, and will not run again unchanged. Look at the site, correct what it refused, and add --resume.`,
    invalid.length > 0 && `Correct the ${invalid.length} that cannot run, and add --resume.`,
  ];
  return { isDone, text: sentences.filter(Boolean).join(" ") };
}

/** Runs each row that no earlier run has finished. Says whether all are done now. */
export async function runRows(plan: RowsPlan): Promise<boolean> {
  const { input, output, caller, json, runs } = plan;
  const { table, rows } = await readInput(plan, runs.info);
  if (output !== undefined) checkOutput(output, input);
  const progress = new RowProgress(plan.settings, { procedure: runs.info.name, file: input, caller, rows });
  const results: RowResult[] = [];
  try {
    settleRepeats(progress, plan, rows.length);
    takeAccepted(progress, runs);
    for (const [index, row] of rows.entries()) {
      const hasRun = ["begun", "succeeded", "unsure"].includes(progress.of(progress.keys[index] ?? "")?.state ?? "");
      const fault = hasRun ? undefined : (row.fault ?? missingUpload(row, runs));
      if (fault) console.error(`Row ${row.number} will not run. ${fault}`);
      results.push({
        row: row.number,
        params: row.params,
        status: fault ? "invalid" : "not_run",
        message: fault ?? "",
      });
    }
    await runInWindows(plan, progress, results);
  } finally {
    progress.release();
    if (json) console.log(JSON.stringify({ rows: results }, undefined, 2));
    const outputs = runs.info.outputs.map(({ name }) => name);
    if (output !== undefined && results.length > 0) writeResults(output, table, outputs, results);
  }
  const { isDone, text } = summaryOf(results, progress, plan);
  (json ? console.error : console.log)(text);
  return isDone;
}
