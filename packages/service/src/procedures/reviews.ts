// What a person decides about a procedure's repairs. No tool leads here, so a model cannot decide any of it.
import { outlineOf, rewriteProcedure, type Edit } from "@windowseat/procedures";
import { isPending, WindowseatError, type Input, type ProcedureRun, type Review } from "@windowseat/protocol";
import type { Parts } from "../parts.ts";
import type { RunRecord, Thread } from "../store/records.ts";
import { editsOf, link, writeEdits, type Linked } from "./linked.ts";

/** How many of a procedure's latest runs are listed, and can be accepted. */
export const RUNS_SHOWN = 50;

async function reviewed({ store }: Parts, name: string, runId: string): Promise<[RunRecord, Review, Thread]> {
  const record = (await store.procedureRuns.named(name, RUNS_SHOWN)).find(({ run }) => run.id === runId);
  const thread = record && (await store.threads.byId(record.run.thread));
  if (!record || !thread) {
    const message = `${JSON.stringify(runId)} is not among the last ${RUNS_SHOWN} runs of ${name}. Check the id.`;
    throw new WindowseatError("not_found", message);
  }
  const { review } = record.run;
  if (!review)
    throw new WindowseatError("bad_input", "This run has nothing to accept or reject. Teach the job again instead.");
  return [record, review, thread];
}

function asItRan({ library }: Parts, name: string, { fileHash }: Review, verb: string): Linked {
  const linked = link(library, name);
  if (linked.fileHash === fileHash) return linked;
  const changed = linked.files.map(({ path }) => path).join(" or ");
  const message = `${changed} has changed since this run, so nothing was ${verb}. The next run uses the file as it is now.`;
  throw new WindowseatError("bad_input", message);
}

async function keep(parts: Parts, thread: Thread, record: RunRecord, run: ProcedureRun): Promise<ProcedureRun> {
  await parts.store.procedureRuns.save(thread, `accept ${run.id}`, { ...record, run });
  parts.events.publish({ type: "procedure", name: run.name, status: run.status });
  return run;
}

/** Writes what a run proposed into the file. */
export async function accept(parts: Parts, { name, id }: Input<"acceptRun">): Promise<ProcedureRun> {
  const [record, review, thread] = await reviewed(parts, name, id);
  const { stop, steps } = record.run;
  if (review.acceptedAt) return record.run;
  if (review.rejectedAt)
    throw new WindowseatError("bad_input", "This run was rejected. Run the job again, and review that run.");
  using _ = await parts.store.lease(thread.browserId);
  const linked = asItRan(parts, name, review, "accepted");
  const edits = editsOf(record);
  if (edits.length === 0)
    throw new WindowseatError(
      "bad_input",
      "No target would find this run's control again. Correct the step in the file.",
    );
  const savedVersion = writeEdits(parts.library, linked, edits);
  // A run that stopped before its last step has not done the job, whatever its evidence meant.
  const wasAtEnd = record.resume ? record.outputs !== undefined : stop?.step === steps;
  const completed = { status: "succeeded" as const, done: steps, stop: undefined, outputs: record.outputs ?? {} };
  return keep(parts, thread, record, {
    ...record.run,
    ...(review.kind === "outcome" && wasAtEnd && completed),
    savedVersion,
    review: { ...review, acceptedAt: new Date().toISOString() },
  });
}

/** Pins the steps that the run repaired, or the next run would make the same repair again. */
export async function reject(parts: Parts, { name, id }: Input<"rejectRun">): Promise<ProcedureRun> {
  const [record, review, thread] = await reviewed(parts, name, id);
  if (review.rejectedAt) return record.run;
  if (review.acceptedAt)
    throw new WindowseatError(
      "bad_input",
      "This run was accepted. To undo that, put back the file from procedures/history.",
    );
  using _ = await parts.store.lease(thread.browserId);
  const linked = asItRan(parts, name, review, "rejected");
  const repaired = review.kind === "outcome" ? [] : record.run.adaptations;
  const pins = repaired.map(({ step, procedure }): Edit => ({
    index: step - 1,
    file: procedure,
    set: "pinned",
    value: true,
  }));
  const savedVersion = writeEdits(parts.library, linked, pins);
  return keep(parts, thread, record, {
    ...record.run,
    savedVersion,
    review: { ...review, rejectedAt: new Date().toISOString() },
  });
}

/** The newest run for each change that waits for a person and that the files still allow. */
export function pendingAmong(runs: ProcedureRun[], { fileHash }: Linked): ProcedureRun[] {
  const current = runs.filter(({ review }) => review?.fileHash === fileHash);
  const newest = [...Map.groupBy(current, ({ review }) => review?.proposal).values()].flatMap((same) =>
    same.slice(0, 1),
  );
  return newest.filter(({ review }) => isPending(review));
}

export function pin({ library, events }: Parts, { name, step: number, pinned }: Input<"pinStep">): void {
  const { procedure, yaml } = library.read(name);
  const outline = outlineOf(procedure);
  const { step } = outline[number - 1] ?? {};
  if (!step)
    throw new WindowseatError("not_found", `${name} has no step ${number}. Give one from 1 to ${outline.length}.`);
  if (step.op === "each" || step.op === "call")
    throw new WindowseatError("bad_input", `Step ${number} of ${name} stands for other steps. Pin those.`);
  if (Boolean(step.pinned) === pinned) return;
  const edit: Edit = { index: number - 1, set: "pinned", value: pinned || undefined };
  library.write(name, rewriteProcedure(yaml, [edit], library.nextVersion(name)));
  events.publish({ type: "procedure", name });
}

export function hold({ library, events }: Parts, { name, hold: holds }: Input<"holdRepairs">): void {
  const { procedure, yaml } = library.read(name);
  if ((procedure.repairs === "review") === holds) return;
  library.write(name, rewriteProcedure(yaml, [], library.nextVersion(name), { repairs: holds ? "review" : "save" }));
  events.publish({ type: "procedure", name });
}
