import { errorCodeSchema, type Effect, type RecordedStep } from "@windowseat/protocol";
import { describeTarget, type ActingStep, type ProcedureStep } from "../file/format.ts";
import { toPerson } from "./advice.ts";
import { describeSent } from "./caution.ts";
import { agreeToLeave, staysOnPage } from "./dialogs.ts";
import { clickOn } from "./learning.ts";
import { isEntry, isPress, isTravel, isWait, maySubmit, moveOf, sendsOnSocket, type Performable } from "./moves.ts";
import { awaitOutcome, newsOf, shows, unconfirmedBy } from "./outcome.ts";
import { DEFAULT_RETRIES, type Run } from "./run.ts";
import type { Found, Search } from "./search.ts";
import type { Move } from "./stage.ts";
import { captchaShown, Doubt, Stop } from "./stop.ts";

const RETRY_MS = 300;
/** The page was in motion, and another look may find it at rest. */
const PASSING = new Set(["stale_id", "covered", "not_visible", "disabled", "navigation_failed"]);

type Failure = NonNullable<RecordedStep["error"]>;

function stopFor(failure: Failure): Stop {
  const code = errorCodeSchema.parse(failure.code);
  return new Stop(failure.reason === "human_only" ? "needs_person" : code, toPerson({ ...failure, code }));
}

/** Takes the steps of a run that act on the page, and judges each by its condition. */
export class Actor {
  readonly #run: Run;
  /** What the page last said in answer to a press. */
  #news: string[] = [];
  #sentByFill: Effect["sent"] = [];
  #url = "about:blank";

  constructor(run: Run) {
    this.#run = run;
  }

  async take(step: ActingStep): Promise<void> {
    const { progress, plan, stage, caution, learning } = this.#run;
    const { position } = progress;
    if (step.op === "handoff") {
      progress.begun = true;
      progress.submitted ||= maySubmit(step);
      throw new Stop("needs_person", step.reason);
    }
    if (this.#wasJustShown(step)) return;
    const search = this.#run.searchFor();
    const began = Date.now();
    for (let tries = 0; ; tries++) {
      const found = step.optional ? (await search?.glance())?.found : search && (await this.#find(search));
      if (step.optional && search && (!found?.exact || found.candidate.shutOut)) return;
      const how = { found, cleared: search?.cleared ?? [], ms: Date.now() - began };
      const doubt = caution.doubtBefore(position, found);
      if (doubt) {
        learning.noteTarget(position, how);
        throw doubt;
      }
      const moved = await this.#move(step, found);
      if (!moved.error) {
        learning.noteTarget(position, { ...how, actedOn: moved.target });
        return this.#judge(step, moved, found);
      }
      const { code } = moved.error;
      if (isWait(step) && (code === "expect_failed" || code === "timeout")) throw await this.#unmet(step, moved.error);
      // Input that has reached the page is never sent again.
      const mayRepeat = PASSING.has(code) && (!moved.did || step.op === "goto");
      if (!mayRepeat || tries >= (plan.at(position).procedure.retries ?? DEFAULT_RETRIES)) {
        if (step.optional && !moved.did) return;
        throw stopFor(moved.error);
      }
      const uncovered = code === "covered" && (await search?.uncover(await stage.survey(), found?.candidate));
      if (!uncovered) await stage.pause(RETRY_MS);
    }
  }

  /** On a slow page, a short message comes and goes before the press that brought it has ended. */
  #wasJustShown(step: ActingStep): boolean {
    const before = this.#run.plan.steps[this.#run.progress.position - 1];
    if (step.op !== "wait" || !step.text || step.gone || step.url || step.until) return false;
    return (
      before !== undefined &&
      isPress(before) &&
      !before.optional &&
      !before.signIn &&
      shows({ text: this.#news.join("\n") }, step.text)
    );
  }

  async #find(search: Search): Promise<Found> {
    try {
      return await search.find();
    } catch (error) {
      const { heldOpener } = search;
      const stray = heldOpener?.permit?.stray;
      if (!(error instanceof Stop) || error.code !== "no_match" || !heldOpener || !stray) throw error;
      const [click, sent] = [clickOn(heldOpener), describeSent(stray)];
      const button = describeTarget(click.target);
      throw new Doubt("blocked", `${button} may open the form, but it tried to send ${sent}, which was held back.`, {
        kind: "repair",
        shown: [sent],
        proposal: `press ${button} first, and send ${sent}`,
        edits: [{ index: this.#run.progress.position, insertBefore: click }],
      });
    }
  }

  /** Why an `expect` or a `wait` does not hold. */
  async #unmet(step: ProcedureStep, failure: Failure): Promise<Stop> {
    const { stage, caution, progress, plan } = this.#run;
    const survey = await stage.survey();
    if (caution.doubt) return caution.doubt;
    if (progress.submitted && !survey.complaint)
      return unconfirmedBy(step, progress.position, survey, this.#news, plan.at(progress.position).params);
    const said = survey.complaint ?? this.#news[0];
    if (!said) return stopFor(failure);
    return new Stop(
      errorCodeSchema.parse(failure.code),
      `${failure.problem ?? failure.message} It says ${JSON.stringify(said)}.`,
    );
  }

  /** Both ends of a drag have to come from one survey, since an index holds only within its own. */
  async #endsOfDrag(): Promise<{ on?: Found; onto?: Found }> {
    const began = Date.now();
    const onto = await this.#run.searchFor("to")?.find();
    const on = onto && this.#run.searchFor()?.among(onto.survey).found;
    if (!onto || !on)
      throw new Stop(
        "no_match",
        "What is dragged and where it goes are not on the page together. Correct this step in the file.",
      );
    this.#run.learning.noteTarget(this.#run.progress.position, {
      key: "to",
      found: onto,
      cleared: [],
      ms: Date.now() - began,
    });
    return { on, onto };
  }

  async #travel(step: Performable, move: Move): Promise<RecordedStep> {
    const { stage, plan, progress } = this.#run;
    const isAnsweredNext = plan.steps[progress.position + 1]?.op === "dialog";
    const go = async (way: Move): Promise<RecordedStep> => {
      const gone = await stage.perform(way);
      const agreed = isAnsweredNext ? undefined : await agreeToLeave(stage);
      return agreed ? { ...gone, error: agreed.error, effect: agreed.effect } : gone;
    };
    const moved = await go(move);
    const isStale = progress.position === 0 && step.op === "goto" && !moved.error && staysOnPage(moved.url, step.url);
    return isStale ? go({ action: { op: "reload" } }) : moved;
  }

  async #move(step: Performable, found: Found | undefined): Promise<RecordedStep> {
    const { progress, plan, options, caution, stage } = this.#run;
    const submits = maySubmit(step);
    const hasHadHelp = options.resume !== undefined;
    if (step.until?.sends && found?.survey.captcha && !hasHadHelp) throw captchaShown();
    const { on = found, onto } = step.op === "drag" ? await this.#endsOfDrag() : {};
    const leastSure = onto?.exact === false ? onto : found;
    const permit = caution.permitFor(progress.position, leastSure, found?.survey.url ?? this.#url);
    if (submits) await options.saveSoFar({ ...progress, submitted: true });
    const before = progress.submitted;
    progress.submitted ||= submits;
    const move = { ...moveOf(step), on: on?.candidate.index, onto: onto?.candidate.index, rule: permit };
    const moved = await (isTravel(step) ? this.#travel(step, move) : stage.perform(move));
    this.#url = moved.effect?.url ?? moved.url;
    progress.begun = moved.did !== undefined;
    const wrote = (moved.effect?.sent.length ?? 0) > 0;
    // A job that submits by a request has submitted nothing while none has gone out.
    const goesByRequests = plan.steps.some(({ until, signIn }) => until?.sends && !signIn);
    const wasHeld = permit?.stray !== undefined && !permit.hasSent;
    const isByOtherMeans = !goesByRequests || sendsOnSocket(step);
    const submitted = wrote || (submits && !wasHeld && (isByOtherMeans || moved.error !== undefined));
    progress.submitted = before || (progress.begun && submitted && !step.signIn && !step.optional);
    return moved;
  }

  /**
   * A page that saves a field on `change` does so during our fill. For a person who taught the job, it did so at the
   * next step, when the focus left. So what a fill was not taught to send counts for the step after it.
   */
  #withChangeRequests(step: ProcedureStep, moved: RecordedStep): RecordedStep {
    const [earlier, { effect }] = [this.#sentByFill, moved];
    this.#sentByFill = step.op === "fill" && !step.until?.sends ? (effect?.sent ?? []) : [];
    return effect && step.until?.sends
      ? { ...moved, effect: { ...effect, sent: [...earlier, ...effect.sent] } }
      : moved;
  }

  async #judge(step: ProcedureStep, moved: RecordedStep, found: Found | undefined): Promise<void> {
    const run = this.#run;
    const { position, submitted } = run.progress;
    const { written, params } = run.plan.at(position);
    run.filledGroup = isEntry(step) ? found?.candidate.group : step.optional ? run.filledGroup : undefined;
    run.caution.noteDone(position, found);
    if (isPress(step)) this.#news = newsOf(moved, found?.survey);
    const later = run.plan.steps.slice(position + 1);
    const [next] = later;
    const until = await awaitOutcome(run.stage, {
      index: position,
      written: written.until ?? {},
      until: step.until ?? {},
      step: this.#withChangeRequests(step, moved),
      news: this.#news,
      params,
      pinned: step.pinned,
      submits: maySubmit(step) && submitted,
      isCheckedLater: later.some((each) => each.until !== undefined || isWait(each)),
      isProvenNext: next?.op === "expect" && Boolean(next.text),
      doubt: () => run.caution.doubt,
    });
    if (until) run.learning.noteCondition(position, until);
  }
}
