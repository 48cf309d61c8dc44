import { recover, watched } from "@windowseat/driver";
import { describeRun, LIMITS, requestOf, WindowseatError, type Input, type ProcedureRun } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import { enterThread, heldByPerson, requireOwnThread } from "../calls/access.ts";
import { inTurn } from "../calls/in-turn.ts";
import { conflict } from "../calls/call.ts";
import { refuse } from "../calls/refusal.ts";
import { resultOf } from "../calls/report.ts";
import { Stepper } from "../calls/stepper.ts";
import { handOff } from "../calls/tools.ts";
import type { Parts } from "../parts.ts";
import { digest, type RunRecord, type Thread } from "../store/records.ts";

const RUN_LIMIT = { seconds: LIMITS.runSeconds, remedy: "Split the procedure in two." };

type Request = Input<"runProcedure"> & { callId: string };

/** The record of a call's run, with the handoff that it opened. */
export async function recordedRun(parts: Parts, thread: Thread, callId: string): Promise<RunRecord | undefined> {
  const record = await parts.store.procedureRuns.ofCall(thread, callId);
  const handoff = record && (await parts.store.handoffs.find(digest(thread.key, `${callId} handoff`)));
  return handoff ? { ...record, run: { ...record.run, handoff: requestOf(parts.handoffs.describe(handoff)) } } : record;
}

/** A run is stored before it submits anything, so its own record says whether this `callId` has acted. */
async function earlierRun(parts: Parts, thread: Thread, request: Request): Promise<ProcedureRun | undefined> {
  const record = await recordedRun(parts, thread, request.callId);
  if (record?.request !== undefined && record.request !== parts.runner.digestOf(request)) throw conflict();
  return record?.run;
}

async function replay(parts: Parts, thread: Thread, request: Request, context: CallContext): Promise<ProcedureRun> {
  const { callId } = request;
  await requireOwnThread(parts, thread);
  const earlier = await earlierRun(parts, thread, request);
  if (earlier) return earlier;
  const latest = await parts.handoffs.latestOf(thread);
  if (latest?.state === "open") throw heldByPerson(latest);

  using handle = await parts.windows.acquire(thread, context);
  const call = { parts, thread, callId, handle, context };
  const [stepper, beganAt] = [new Stepper(call), Date.now()];
  await parts.timeline.noteBeginning(thread, "browser_run", callId);
  const run = await watched(handle.window, context, RUN_LIMIT, (limited) =>
    parts.runner.replay({ ...call, context: limited }, stepper, request),
  ).catch(async (error: unknown) => {
    await stepper.rest();
    await recover(handle.window);
    // A run that was cut short has left a record of how far it came.
    const recorded = await earlierRun(parts, thread, request);
    if (recorded) return recorded;
    await parts.store.timeline.changeSummary(thread, (summary) => ({ ...summary, unfinished: undefined }));
    throw error;
  });
  await handle.save().catch(parts.logFailure);
  const error = run.stop && new WindowseatError(run.stop.code, describeRun(run));
  const report = { run, steps: stepper.steps, error, lines: error ? [] : [describeRun(run)] };
  const result = resultOf(report, { endedHandoffs: [], lines: [] }, handle.window);
  const finished = { tool: "browser_run" as const, beganAt, report, result, url: handle.url };
  await parts.timeline.noteCall(thread, finished, handle.window);
  if (run.status !== "needs_person") return run;
  const { handoff } = await handOff({ ...call, callId: `${callId} handoff` }, run.stop?.message.slice(0, 2000) ?? "");
  return { ...run, handoff };
}

export function runProcedure(parts: Parts, given: Input<"runProcedure">, signal?: AbortSignal): Promise<ProcedureRun> {
  const request = { ...given, callId: given.callId ?? crypto.randomUUID() };
  return parts.running.run(request, signal, async (context) => {
    // A run that cannot begin should not start a browser.
    parts.runner.prepare(request);
    const thread = await enterThread(parts, request);
    return inTurn(parts, thread, () => replay(parts, thread, request, context), context).catch(
      async (error: unknown) => {
        await refuse(parts, { ...request, tool: "browser_run" }, error);
        throw error;
      },
    );
  });
}
