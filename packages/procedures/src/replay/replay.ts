import { asWindowseatError, type Outputs, type ProcedureRun } from "@windowseat/protocol";
import { intentOf } from "../distill/naming.ts";
import { describeTarget, targetOf, type Procedure, type ProcedureStep } from "../file/format.ts";
import { outlineOf } from "../file/outline.ts";
import { isSame } from "../match/words.ts";
import { takeRead } from "../read/reading.ts";
import { Actor } from "./actor.ts";
import { toPerson } from "./advice.ts";
import { dismissLeftovers } from "./dialogs.ts";
import { maySubmit } from "./moves.ts";
import { asksForLogin } from "./obstacles.ts";
import { unmetOnPage } from "./outcome.ts";
import { Run, type Progress, type ReplayOptions } from "./run.ts";
import type { Stage } from "./stage.ts";
import { Doubt, Stop, type Question } from "./stop.ts";

const MOST_CANDIDATES_SHOWN = 5;

export interface Replayed {
  progress: Progress;
  /** Set if the run came to its end, or stopped at its last step. */
  outputs?: Outputs;
  stop?: Omit<NonNullable<ProcedureRun["stop"]>, "url">;
  question?: Question;
}

async function showsLogin(run: Run, step: ProcedureStep): Promise<boolean> {
  const { survey, found } = (await run.searchFor()?.glance()) ?? {};
  return (
    (found?.exact && isSame(found.candidate.heading ?? "none", targetOf(step)?.heading ?? "none")) ||
    asksForLogin(survey ?? (await run.stage.survey()))
  );
}

/** A person may have done the step, or have left the page somewhere else. False if the run has to start again. */
async function takeUp(run: Run): Promise<boolean> {
  const { progress, step } = run;
  if (!step) return true;
  const { until = {} } = step;
  const isShown = Boolean(until.url ?? until.text) && unmetOnPage(until, await run.stage.survey()).length === 0;
  const isDone = step.op === "handoff" ? isShown || !(until.url ?? until.text) : isShown && maySubmit(step);
  if (isDone) {
    progress.submitted ||= maySubmit(step);
    run.advance();
    return true;
  }
  if (progress.begun && maySubmit(step)) {
    const message =
      "This step may have gone through, but the page does not show it. Look at the site before you run it again.";
    throw new Stop("outcome_unknown", message);
  }
  return progress.submitted || (step.op !== "read" && (await run.searchFor()?.glance())?.found !== undefined);
}

async function takeSteps(run: Run): Promise<void> {
  const actor = new Actor(run);
  let isSigningIn = false;
  for (let { step } = run; step; run.advance(), { step } = run) {
    // Decided at its first step, since a login of several pages does not look like one on each.
    isSigningIn = Boolean(step.signIn) && (isSigningIn || (await showsLogin(run, step)));
    const isSkipped = Boolean(step.signIn) && !isSigningIn;
    if (step.op === "read") await takeRead(run, step, isSkipped);
    else if (!isSkipped) await actor.take(step);
  }
}

function stopOf({ plan, progress }: Run, error: unknown): Replayed["stop"] {
  const failure = asWindowseatError(error);
  const candidates = (error instanceof Stop ? error.nearest : []).slice(0, MOST_CANDIDATES_SHOWN).map((near) => ({
    target: describeTarget(near.candidate) + (near.objection ? ` (${near.objection})` : ""),
    confidence: Number(near.confidence.toFixed(2)),
  }));
  const planned = plan.planned[progress.position];
  return {
    step: progress.done + 1,
    intent: planned ? intentOf(planned.written) : "",
    within: planned?.within.join(", ") || undefined,
    code: failure.code,
    message: toPerson(failure),
    candidates,
  };
}

/**
 * Runs a procedure on a stage. Where it stops, `stop` says why.
 * @throws {WindowseatError} only before anything has run, if the parameters make no plan.
 */
export async function replay(stage: Stage, procedure: Procedure, options: ReplayOptions): Promise<Replayed> {
  let run = new Run(stage, procedure, options, options.resume);
  try {
    await options.saveSoFar(run.progress);
    if (options.resume && !(await takeUp(run))) run = new Run(stage, procedure, options);
    if (!options.resume && run.step?.op !== "dialog") await dismissLeftovers(stage);
    await takeSteps(run);
    run.learning.add(run.caution.guards);
    return { progress: { ...run.progress, done: outlineOf(procedure).length }, outputs: run.plan.outputs };
  } catch (error) {
    const { plan, progress } = run;
    const question = error instanceof Doubt ? error.question : undefined;
    run.learning.add([...run.caution.guards, ...(question?.edits ?? [])]);
    const outputs = progress.position === plan.steps.length - 1 ? plan.outputs : undefined;
    return { progress, outputs, stop: stopOf(run, error), question };
  }
}
