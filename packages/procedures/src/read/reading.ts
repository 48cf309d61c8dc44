import { LIMITS, type ProcedureOutput } from "@windowseat/protocol";
import type { ReadStep } from "../file/format.ts";
import { asOutput } from "../file/lists.ts";
import { outputOf } from "../file/outline.ts";
import type { Run } from "../replay/run.ts";
import { Stop } from "../replay/stop.ts";
import { awaitData } from "./looking.ts";
import { followPager } from "./pager.ts";

async function read(run: Run, step: ReadStep): Promise<ProcedureOutput> {
  const began = Date.now();
  const look = await awaitData(run, step);
  // A repaired press before it may send late, and then this is not the page that was taught.
  if (run.caution.doubt) throw run.caution.doubt;
  run.learning.noteTarget(run.progress.position, { found: look.found, cleared: [], ms: Date.now() - began });
  if (typeof look.data === "string") return look.data;
  const rows = step.next ? await followPager(run, step, look) : look.data;
  if (rows.length <= LIMITS.readRows) return asOutput(rows);
  throw new Stop("too_large", `A read takes at most ${LIMITS.readRows} rows, so nothing was read. Narrow the list.`);
}

/** Takes a `read` step, and lets the plan go on with its result. */
export async function takeRead(run: Run, step: ReadStep, isSkipped: boolean): Promise<void> {
  const { progress, plan } = run;
  const { kind } = outputOf(step);
  const output = isSkipped ? (kind === "list" || kind === "table" ? [] : "") : await read(run, step);
  if (JSON.stringify([progress.reads, output]).length > LIMITS.outputChars) {
    const message = `A run reads at most ${LIMITS.outputChars} characters in all. Read fewer rows or columns.`;
    throw new Stop("too_large", message);
  }
  run.filledGroup = undefined;
  plan.extend(output);
  progress.reads.push(output);
}
