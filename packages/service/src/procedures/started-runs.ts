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

/** A login that is asked for again and again does not take. */
const MOST_HANDOFFS = 5;
const idOfRound = (callId: string, round: number): string =>
  round === 0 ? callId : `${callId} after handoff ${round}`;

async function resumeAtHandBack(
  parts: Parts,
  request: Input<"runProcedure"> & { callId: string },
  first: ProcedureRun,
): Promise<void> {
  let { handoff } = first;
  for (let round = 1; handoff && round <= MOST_HANDOFFS; round++) {
    const { state } = await parts.handoffs.wait(handoff.id, (Date.parse(handoff.expiresAt) - Date.now()) / 1000);
    if (state !== "handed_back") return;
    const ids = { callId: idOfRound(request.callId, round), cancelId: request.callId };
    ({ handoff } = await runProcedure(parts, { ...request, ...ids }));
  }
}

export async function startRun(parts: Parts, { resume, ...given }: Input<"startRun">): Promise<Output<"startRun">> {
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
    const first = running
      .run(request, undefined, ({ signal }) =>
        runProcedure(parts, request, signal).catch(async (error: unknown) => {
          await store.calls.finish(thread, logId, errorResult(error));
        }),
      )
      .catch(parts.logFailure)
      .finally(() => lease[Symbol.dispose]());
    if (!resume) return;
    runner.resuming
      .run(request, undefined, () => first.then((run) => run && resumeAtHandBack(parts, request, run)))
      .catch(parts.logFailure);
  });
  return { callId: request.callId };
}

/** The run of a call or, if that went on after a handoff, the latest that followed it. */
async function latestRun(parts: Parts, thread: Thread, callId: string, round = 0): Promise<ProcedureRun | undefined> {
  const run = (await recordedRun(parts, thread, idOfRound(callId, round)))?.run;
  return (run?.handoff && (await latestRun(parts, thread, callId, round + 1))) ?? run;
}

async function endedRun(parts: Parts, thread: Thread | undefined, callId: string): Promise<ProcedureRun> {
  const run = thread && (await latestRun(parts, thread, callId));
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
  const hasEnded = (): boolean => !parts.running.has(call) && !parts.runner.resuming.has(call);
  await context.until("the run to end", wait * 1000, hasEnded);
  if (hasEnded()) return { state: "ended", run: await endedRun(parts, thread, call.callId) };
  const soFar = thread && (await latestRun(parts, thread, call.callId));
  return { state: "running", done: soFar?.done ?? 0 };
}
