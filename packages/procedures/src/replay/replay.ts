import { asWindowseatError, errorCodeSchema, type Params, type ProcedureRun } from "@windowseat/protocol";
import { intentOf } from "../distill/naming.ts";
import { describeTarget, targetOf, type Procedure, type ProcedureStep } from "../file/format.ts";
import { withParams } from "../file/params.ts";
import { paramsIn } from "../file/template.ts";
import { DEFAULT_CONFIDENCE } from "../match/match.ts";
import { isSame } from "../match/words.ts";
import { Learning, type Learned } from "./learning.ts";
import { isEntry, isPress, maySubmit, moveOf, peersOf } from "./moves.ts";
import { asksForLogin } from "./obstacles.ts";
import { awaitOutcome, onlyAsTaught, unmetOnPage } from "./outcome.ts";
import { Search, type Found } from "./search.ts";
import type { Moved, Stage } from "./stage.ts";
import { captchaShown, Stop } from "./stop.ts";

const DEFAULT_RETRIES = 3;
const RETRY_MS = 300;
const MOST_CANDIDATES_SHOWN = 5;
/** The page was in motion, and another look may find it at rest. */
const PASSING = new Set(["stale_id", "covered", "not_visible", "disabled", "navigation_failed"]);

/** How far a run has come. It is kept, so that the run can go on after a person has helped. */
export interface Progress extends Learned {
  done: number;
  submitted: boolean;
  /** Step `done` has been begun, by the run or by a person, and must not be done again. */
  begun: boolean;
}

export interface ReplayOptions {
  params: Params;
  /** Given once a person has handed back. */
  resume?: Progress;
  /** Told at the start and before each step that may submit something, in case the process does not live to the end. */
  saveSoFar(progress: Progress): Promise<void>;
}

class Replay {
  readonly progress: Progress;
  readonly #stage: Stage;
  readonly #procedure: Procedure;
  readonly #steps: ProcedureStep[];
  readonly #options: ReplayOptions;
  readonly #learning: Learning;
  #filledGroup: string | undefined;
  /** From a repaired press until the next submit: a wrong button may open the same confirmation as the right one. */
  #isUnsure = false;
  #isSigningIn = false;
  /** What the page last said in answer to a press. */
  #said: string | undefined;

  constructor(stage: Stage, procedure: Procedure, options: ReplayOptions) {
    this.#stage = stage;
    this.#procedure = procedure;
    this.#steps = procedure.steps.map((step) => withParams(step, options.params));
    this.#options = options;
    this.progress = options.resume ?? { done: 0, submitted: false, begun: false, adaptations: [], edits: [] };
    this.#learning = new Learning(this.progress, procedure, options.params);
  }

  get step(): ProcedureStep | undefined {
    return this.#steps[this.progress.done];
  }

  async run(): Promise<void> {
    const { progress } = this;
    await this.#options.saveSoFar(progress);
    if (this.#options.resume) await this.#takeUp();
    for (let step = this.step; step; progress.done++, progress.begun = false, step = this.step) {
      // Decided at its first step, since a login of several pages does not look like one on each.
      this.#isSigningIn = Boolean(step.signIn) && (this.#isSigningIn || (await this.#asksForLogin(step)));
      if (!step.signIn || this.#isSigningIn) await this.#take(step, progress.done);
    }
  }

  async #asksForLogin(step: ProcedureStep): Promise<boolean> {
    const { survey, found } = (await this.#searchFor(step, this.progress.done)?.glance()) ?? {};
    return (
      (found?.exact && isSame(found.candidate.heading ?? "none", targetOf(step)?.heading ?? "none")) ||
      asksForLogin(survey ?? (await this.#stage.survey()))
    );
  }

  /** A person may have done the step, or have left the page somewhere else. */
  async #takeUp(): Promise<void> {
    const { progress, step } = this;
    if (!step) return;
    const { until = {} } = step;
    const isShown = Boolean(until.url ?? until.text) && unmetOnPage(until, await this.#stage.survey()).length === 0;
    const isDone = step.op === "handoff" ? isShown || !(until.url ?? until.text) : isShown && maySubmit(step);
    if (isDone)
      Object.assign(progress, {
        done: progress.done + 1,
        begun: false,
        submitted: progress.submitted || maySubmit(step),
      });
    else if (progress.begun && maySubmit(step)) {
      const message =
        "This step may have gone through, but the page does not show it. Look at the site before you run it again.";
      throw new Stop("outcome_unknown", message);
    } else if (!progress.submitted && !(await this.#searchFor(step, progress.done)?.glance())?.found)
      Object.assign(progress, { done: 0, begun: false, adaptations: [], edits: [] });
  }

  #searchFor(step: ProcedureStep, index: number, which: "target" | "to" = "target"): Search | undefined {
    const target = which === "to" ? (step.op === "drag" ? step.to : undefined) : targetOf(step);
    if (!target) return undefined;
    const { confidence = DEFAULT_CONFIDENCE, retries = DEFAULT_RETRIES, steps } = this.#procedure;
    const peers = step.optional ? [] : peersOf(this.#steps, index);
    const nameIsGiven = paramsIn(targetOf(steps[index])?.name ?? "").length > 0;
    const sought = {
      target,
      peers,
      next: targetOf(this.#steps[index + 1]),
      nameIsGiven,
      filledGroup: peers.length > 0 ? this.#filledGroup : undefined,
    };
    return new Search(this.#stage, sought, { threshold: confidence, retries, intent: intentOf(step) });
  }

  async #take(step: ProcedureStep, index: number): Promise<void> {
    if (step.op === "handoff") {
      this.progress.begun = true;
      this.progress.submitted ||= maySubmit(step);
      throw new Stop("needs_person", step.reason);
    }
    const search = this.#searchFor(step, index);
    const began = Date.now();
    for (let tries = 0; ; tries++) {
      const found = step.optional ? (await search?.glance())?.found : await search?.find();
      if (step.optional && search && (!found?.exact || found.candidate.shutOut)) return;
      const ms = Date.now() - began;
      const moved = await this.#move(step, index, found);
      if (!moved.error) {
        this.#learning.noteTarget(index, { found, cleared: search?.cleared ?? [], moved, ms });
        return this.#judge(step, index, moved, found);
      }
      const { code } = moved.error;
      const said = code === "expect_failed" && this.#said ? ` It says ${JSON.stringify(this.#said)}.` : "";
      const message = said ? moved.error.message.replace(" See what it shows instead.", said) : moved.error.message;
      // Input that has reached the page is never sent again.
      const mayRepeat = PASSING.has(code) && (!moved.did || step.op === "goto");
      if (!mayRepeat || tries >= (this.#procedure.retries ?? DEFAULT_RETRIES)) {
        if (step.optional && !moved.did) return;
        throw new Stop(
          code === "blocked" && /humanOnly/.test(message) ? "needs_person" : errorCodeSchema.parse(code),
          message,
        );
      }
      const uncovered = code === "covered" && (await search?.uncover(await this.#stage.survey(), found?.candidate));
      if (!uncovered) await this.#stage.pause(RETRY_MS);
    }
  }

  async #move(
    step: Exclude<ProcedureStep, { op: "handoff" }>,
    index: number,
    found: Found | undefined,
  ): Promise<Moved> {
    const { progress } = this;
    const submits = maySubmit(step);
    const hasHadHelp = this.#options.resume !== undefined;
    if (step.until?.sends && found?.survey.captcha && !hasHadHelp) throw captchaShown();
    const onto = await this.#searchFor(step, index, "to")?.find();
    const on = onto ? (await this.#searchFor(step, index)?.glance())?.found : found;
    const isRepaired = found !== undefined && !found.exact;
    this.#isUnsure ||= isRepaired && isPress(step);
    const lets = isRepaired || this.#isUnsure ? onlyAsTaught(step.until) : undefined;
    if (submits) await this.#options.saveSoFar({ ...progress, submitted: true });
    const before = progress.submitted;
    progress.submitted ||= submits;
    const moved = await this.#stage.perform({
      ...moveOf(step),
      on: on?.candidate.index,
      onto: onto?.candidate.index,
      lets,
    });
    progress.begun = moved.did !== undefined;
    const wrote = (moved.effect?.sent.length ?? 0) > 0;
    // A job that submits by a request has submitted nothing while none has gone out.
    const goesByRequests = this.#steps.some(({ until, signIn }) => until?.sends && !signIn);
    const submitted = wrote || (submits && (!goesByRequests || moved.error !== undefined));
    progress.submitted = before || (progress.begun && submitted && !step.signIn && !step.optional);
    return moved;
  }

  async #judge(step: ProcedureStep, index: number, moved: Moved, found: Found | undefined): Promise<void> {
    this.#filledGroup = isEntry(step) ? found?.candidate.group : step.optional ? this.#filledGroup : undefined;
    if (step.until?.sends) this.#isUnsure = false;
    if (isPress(step)) this.#said = moved.effect?.news?.[0];
    const until = await awaitOutcome(this.#stage, {
      until: step.until ?? {},
      step: moved,
      params: this.#options.params,
      isOnTheWay: index < this.#steps.length - 1,
      isReworded: this.progress.edits.some((edit) => "set" in edit && edit.set === "target"),
    });
    if (until) this.#learning.noteCondition(index, until);
  }
}

/** Runs a procedure on a stage. It never rejects: where it stops, `stop` says why. */
export async function replay(
  stage: Stage,
  procedure: Procedure,
  options: ReplayOptions,
): Promise<{ progress: Progress; stop?: Omit<NonNullable<ProcedureRun["stop"]>, "url"> }> {
  const running = new Replay(stage, procedure, options);
  const { progress } = running;
  try {
    await running.run();
    return { progress };
  } catch (error) {
    const { code, message } = asWindowseatError(error);
    const candidates = (error instanceof Stop ? error.nearest : []).slice(0, MOST_CANDIDATES_SHOWN).map((near) => ({
      target: describeTarget(near.candidate) + (near.objection ? ` (${near.objection})` : ""),
      confidence: Number(near.confidence.toFixed(2)),
    }));
    const step = procedure.steps[progress.done];
    const intent = step ? intentOf(step) : "";
    return { progress, stop: { step: progress.done + 1, intent, code, message, candidates } };
  }
}
