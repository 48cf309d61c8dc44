// The way of one call: it is checked, given its turn at the window, run at most once, and written down.
import {
  asWindowseatError,
  errorResult,
  isToolName,
  parseToolName,
  requestOf,
  WindowseatError,
  type Input,
  type ToolName,
  type ToolResult,
} from "@windowseat/protocol";
import { recordActivity, traced, type CallContext } from "@windowseat/runtime";
import { endingsOf } from "../handoffs/handoffs.ts";
import type { ActiveCall, Parts } from "../parts.ts";
import type { Thread } from "../store/records.ts";
import { enterThread, heldByPerson, requireOwnThread } from "./access.ts";
import { inTurn } from "./in-turn.ts";
import { describeCutOffCalls, describeRecordedSteps } from "./cut-off.ts";
import { refuse } from "./refusal.ts";
import { resultOf, type Report, type Untold } from "./report.ts";
import { isAbandoned } from "./running-calls.ts";
import { prepare, takeSnapshot, type Prepared } from "./tools.ts";

interface Call extends Prepared {
  tool: ToolName;
  thread: Thread;
  callId: string;
  /** Of the input. It is set where the caller gave the `callId`, and so may send it again. */
  digest: string | undefined;
  context: CallContext;
}

export const conflict = (): WindowseatError =>
  new WindowseatError("call_conflict", "This callId was used with other input. Give each new call a new callId.");

/** Whether the caller chose its actions without knowing of something that may already have done the job. */
function isBlind({ tool, maySubmit = false }: Call, { endedHandoffs, lines }: Untold): boolean {
  if (tool === "browser_run" && endedHandoffs.some(({ takenOver }) => takenOver)) return true;
  const actedUnasked = endedHandoffs.some(({ state, requests = [] }) => state !== "handed_back" && requests.length > 0);
  return maySubmit && (actedUnasked || lines.length > 0);
}

async function showInstead(active: ActiveCall): Promise<Report> {
  const error = new WindowseatError("cancelled", "This call did not run. Decide again from the page as it is now.");
  return { ...(await takeSnapshot(active, {})), error, wasNotRun: true };
}

/** Only one process holds a browser, so a call that is on record with no result was cut off by a crash. */
async function reportCrash({ parts, thread, callId }: ActiveCall): Promise<Report> {
  const message =
    "Windowseat stopped in the middle of this call, so it was not run again. Look at the page, or at the site's own records, before repeating anything.";
  const lines = describeRecordedSteps(await parts.store.steps.ofCalls(thread, [callId]));
  return { error: new WindowseatError("outcome_unknown", message), lines, wasNotRun: true };
}

function unsaved(error: unknown): WindowseatError {
  const { code, message } = asWindowseatError(error);
  return new WindowseatError(code, `The call ran, but what it changed could not be saved. ${message}`);
}

async function runAndSaveLogins(active: ActiveCall, work: Prepared["work"]): Promise<Report> {
  const { handle, context, parts } = active;
  const report = await work(active).catch((error: unknown): Report => ({ error: asWindowseatError(error), lines: [] }));
  if (report.handoff) return report;
  if (!isAbandoned(context)) handle.forgetUntoldCalls();
  await handle.saveLogins().catch((error: unknown) => (report.error ??= unsaved(error)));
  const offer = report.view && parts.runner.offer(handle.window, report.view.url);
  return offer ? { ...report, lines: [...report.lines, offer] } : report;
}

async function takeTurn(parts: Parts, call: Call): Promise<ToolResult> {
  const { store, handoffs, windows, timeline } = parts;
  const { tool, thread, callId, digest, context } = call;
  await requireOwnThread(parts, thread);
  const logged = digest === undefined ? undefined : await store.calls.find(thread, callId);
  if (logged && logged.digest !== digest) throw conflict();
  if (logged?.result) return logged.result;
  const handoff = await handoffs.latestOf(thread);
  if (handoff?.state === "open" && (tool !== "browser_handoff" || handoff.takenOver)) throw heldByPerson(handoff);

  using handle = await traced("windowseat.window", {}, () => windows.acquire(thread, context));
  const cutOff = handle.untoldCalls.filter((id) => id !== callId);
  const untold = {
    endedHandoffs: handoff && handoff.state !== "open" ? endingsOf(handoff) : [],
    lines: await describeCutOffCalls(store.steps, thread, cutOff),
  };
  if (untold.endedHandoffs.length > 0 || cutOff.length > 0) handle.views.reset();
  const instead = logged && tool === "browser_run" ? reportCrash : isBlind(call, untold) ? showInstead : undefined;
  // Writes that are begun together reach Redis as one script, here and after the call.
  await Promise.all([
    digest !== undefined && !logged && store.calls.begin(thread, callId, digest),
    call.maySubmit && !instead && handle.addUntoldCall(callId),
    timeline.noteBeginning(thread, tool, callId),
  ]);

  const beganAt = Date.now();
  const report = await runAndSaveLogins({ parts, thread, callId, handle, context }, instead ?? call.work);
  const result = resultOf(report, untold, handle.window);
  const finish = async (): Promise<void> => store.calls.finish(thread, callId, result);
  try {
    await Promise.all([
      timeline.noteCall(thread, { tool, beganAt, report, result, url: handle.url }, handle.window),
      handle.saveWindow(),
      digest !== undefined && finish(),
    ]);
    if (result.endedHandoffs && !isAbandoned(context)) await store.handoffs.markReported(thread);
    return result;
  } catch (error) {
    const { text, ...failure } = errorResult(unsaved(error));
    return { ...result, ...(!result.isError && !report.handoff && failure), text: `${result.text}\n${text}` };
  }
}

/** An agent did not ask for a take-over, so the result gives it the handoff to pause on. */
async function withTakeOver(parts: Parts, { thread, callId }: Call, result: ToolResult): Promise<ToolResult> {
  // A take-over that cut this call short has its turn first.
  return inTurn(parts, thread, async () => {
    const latest = await parts.handoffs.latestOf(thread);
    if (!latest?.takenOver) return result;
    const told = { ...result, artifact: requestOf(parts.handoffs.describe(latest)) };
    await parts.store.calls.finish(thread, callId, told);
    return told;
  });
}

export async function callTool(parts: Parts, request: Input<"call">, signal?: AbortSignal): Promise<ToolResult> {
  const [began, callId] = [performance.now(), request.callId ?? crypto.randomUUID()];
  const refusal = (error: unknown): Promise<ToolResult> => refuse(parts, request, error);
  async function answer(context: CallContext): Promise<ToolResult> {
    const tool = parseToolName(request.tool);
    const prepared = prepare(tool, request.input);
    // The digest is keyed, since a plain one would let a typed password be guessed at.
    const digest = request.callId && parts.store.vault.sign(JSON.stringify([tool, prepared.input]));
    const call = { ...prepared, tool, thread: await enterThread(parts, request), callId, digest, context };
    const result = await inTurn(parts, call.thread, () => takeTurn(parts, call), context).catch(refusal);
    return result.code === "in_handoff" && !result.artifact ? withTakeOver(parts, call, result) : result;
  }
  const attributes = {
    "windowseat.tool": isToolName(request.tool) ? request.tool : undefined,
    "windowseat.thread": request.threadId,
  };
  const result = await traced<ToolResult>("windowseat.call", { attributes, codeOf: ({ code }) => code }, () =>
    parts.running.run(request, signal, answer).catch(refusal),
  );
  const { code, text, isError } = result;
  const { threadId: thread, tool } = request;
  // A browser that another process has is that process's to run, and to count.
  if (code === "browser_locked") return result;
  recordActivity({ type: "call", thread, callId, tool, ms: performance.now() - began, code, text });
  parts.events.publish({ type: "call", thread, tool, isError });
  return result;
}
