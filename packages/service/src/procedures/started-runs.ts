// Runs that go on after their request has been answered, for a client that polls.
import {
  errorOf,
  errorResult,
  WindowseatError,
  type Input,
  type Output,
  type ProcedureRun,
} from "@windowseat/protocol";
import { CallContext } from "@windowseat/runtime";
import { conflict } from "../calls/call.ts";
import { claimThread, findThread } from "../calls/access.ts";
import type { Parts } from "../parts.ts";
import type { Thread } from "../store/records.ts";
import { recordedRun, runProcedure } from "./run-procedure.ts";

/** A run that never began has no record of its own, so the call log keeps why. */
const logIdOf = (callId: string): string => `start of ${callId}`;

export async function startRun(parts: Parts, given: Input<"startRun">): Promise<Output<"startRun">> {
  const { store, runner, running, queues } = parts;
  const request = { ...given, callId: given.callId ?? crypto.randomUUID() };
  const [logId, digest] = [logIdOf(request.callId), runner.digestOf(request)];
  runner.prepare(request);
  const thread = await claimThread(parts, request);
  using _ = await store.lease(thread.browserId);
  await queues.run(`${thread.key} ${logId}`, async () => {
    const logged = await store.calls.find(thread, logId);
    if (logged && logged.digest !== digest) throw conflict();
    if (logged) return;
    await store.calls.begin(thread, logId, digest);
    const lease = await store.lease(thread.browserId);
    // The outer entry lasts until a failure is on record, so that no poll falls between the two.
    running
      .run(request, undefined, ({ signal }) =>
        runProcedure(parts, request, signal).catch((error: unknown) =>
          store.calls.finish(thread, logId, errorResult(error)),
        ),
      )
      .catch(parts.logFailure)
      .finally(() => lease[Symbol.dispose]());
  });
  return { callId: request.callId };
}

async function endedRun(parts: Parts, thread: Thread | undefined, callId: string): Promise<ProcedureRun> {
  const run = thread && (await recordedRun(parts, thread, callId))?.run;
  if (run) return run;
  const logged = thread && (await parts.store.calls.find(thread, logIdOf(callId)));
  if (logged?.result) throw errorOf(logged.result);
  throw logged
    ? new WindowseatError("cancelled", "Windowseat stopped before this run began. Start it again with a new callId.")
    : new WindowseatError("not_found", "This thread has no run with that callId. Check both ids.");
}

export async function readRun(
  parts: Parts,
  { wait, ...call }: Input<"readRun">,
  signal?: AbortSignal,
): Promise<Output<"readRun">> {
  const thread = await findThread(parts, call);
  using context = new CallContext().endWith(signal);
  await context.until("the run to end", wait * 1000, () => !parts.running.has(call));
  if (!parts.running.has(call)) return { state: "ended", run: await endedRun(parts, thread, call.callId) };
  const soFar = thread && (await parts.store.procedureRuns.ofCall(thread, call.callId));
  return { state: "running", done: soFar?.run.done ?? 0 };
}
