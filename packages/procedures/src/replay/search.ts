import type { Candidate, RecordedStep, Survey } from "@windowseat/protocol";
import { describeTarget, type Target } from "../file/format.ts";
import { pick, rank, type Scored, type Sought } from "../match/match.ts";
import { isSame } from "../match/words.ts";
import { toPerson } from "./advice.ts";
import { asksForLogin, closedAgain, closers, openers, type Try } from "./obstacles.ts";
import { Permit } from "./permit.ts";
import type { Stage } from "./stage.ts";
import { captchaShown, loginNeeded, noMatch, Stop } from "./stop.ts";
import { withTooltipNames } from "./tooltips.ts";

/** A match by meaning has to hold for this long, in case the exact target is only late. */
const STEADY_MS = 120;
const RETRY_MS = 500;

export interface Found extends Scored {
  by: "match" | "model";
  survey: Survey;
  /** What a control was sought with, and the columns that a table was. */
  sought?: Sought;
  columns?: string[];
}

export interface Cleared extends Try {
  step: RecordedStep;
  permit?: Permit;
}

export interface SearchOptions {
  threshold: number;
  retries: number;
  intent: string;
  /** Only the exact target will do. */
  pinned?: boolean;
  /** The target of the step before, which may have opened the panel that this one is in. */
  openedBy?: Target;
}

/** Looks for one step's target: as it was, else by meaning, else behind a banner or a button, else by a model. */
export class Search {
  /** What had to be pressed on the way, and helped. */
  readonly cleared: Cleared[] = [];
  /** A button that might have opened the form, had its request not been held back. */
  heldOpener: Cleared | undefined;
  readonly #stage: Stage;
  readonly #sought: Sought;
  readonly #options: SearchOptions;
  readonly #tried = new Set<string>();

  constructor(stage: Stage, sought: Sought, options: SearchOptions) {
    this.#stage = stage;
    this.#sought = sought;
    this.#options = options;
  }

  /** Without waiting or pressing anything. */
  async glance(): Promise<{ survey: Survey; ranked: Scored[]; found?: Found }> {
    return this.among(await this.#stage.survey());
  }

  among(survey: Survey): { survey: Survey; ranked: Scored[]; found?: Found } {
    const [sought, { threshold, pinned }] = [this.#sought, this.#options];
    const ranked = rank(sought, survey.candidates);
    // What is behind a dialog is no rival to what is in it.
    const inReach = ranked.filter(({ candidate }) => !candidate.shutOut);
    const near = pick(sought.target, inReach, threshold);
    const best = near?.exact ? near : pick(sought.target, ranked, threshold);
    return {
      survey,
      ranked,
      found: best && (best.exact || !pinned) ? { ...best, by: "match", survey, sought } : undefined,
    };
  }

  async find(): Promise<Found> {
    let { survey, ranked, found } = await this.glance();
    for (let waits = 0; ; { survey, ranked, found } = await this.glance()) {
      if (found?.candidate.shutOut && (await this.uncover(survey, found.candidate))) continue;
      if (found && (found.exact || waits > 0)) return this.#confirmed(found);
      if (!found && waits > 0) {
        this.#refuseGate(survey);
        if (await this.#reopen(survey)) continue;
        if (
          (!this.#options.pinned && (await this.#open(survey))) ||
          (survey.modal && (await this.uncover(survey, undefined)))
        )
          continue;
        if (waits > this.#options.retries) return this.#lastResort(survey, ranked);
      }
      await this.#stage.pause(waits++ === 0 ? STEADY_MS : RETRY_MS);
    }
  }

  /** Presses one button that may close what is over the target. False if there is none left to try. */
  async uncover(survey: Survey, target: Candidate | undefined): Promise<boolean> {
    const before = await this.#press(closers(survey, target), survey);
    if (!before) return this.#escape(survey);
    const { candidates } = await this.#stage.survey();
    if (!candidates.some(({ overlay }) => overlay === before.control.overlay)) this.cleared.push(before);
    return true;
  }

  async #escape({ modal, url }: Survey): Promise<boolean> {
    if (!modal || this.#tried.has("Escape")) return false;
    this.#tried.add("Escape");
    await this.#stage.perform({ action: { op: "press", key: "Escape" }, rule: new Permit({ page: url }) });
    return true;
  }

  /** This is no repair: the file is right, and a second click in it would close the panel. */
  async #reopen(survey: Survey): Promise<boolean> {
    const { openedBy } = this.#options;
    const tries = openedBy ? closedAgain(survey, openedBy, this.#sought.target) : [];
    return (await this.#press(tries, survey)) !== undefined;
  }

  #opened: Cleared | undefined;

  async #open(survey: Survey): Promise<boolean> {
    const opened = await this.#press(openers(survey, this.#sought, this.#options.threshold), survey);
    if (opened?.permit?.stray?.request.startsWith("GET ")) this.heldOpener ??= opened;
    if (opened?.step.error?.code === "covered" && (await this.uncover(await this.#stage.survey(), opened.control)))
      this.#tried.delete(describeTarget(opened.control));
    this.#opened = opened ?? this.#opened;
    return opened !== undefined;
  }

  #confirmed(found: Found): Found {
    if (this.#opened) this.cleared.push(this.#opened);
    this.#opened = undefined;
    return found;
  }

  async #press(tries: Try[], { url }: Survey): Promise<Cleared | undefined> {
    const next = tries.find(({ control }) => !this.#tried.has(describeTarget(control)));
    if (!next) return undefined;
    this.#tried.add(describeTarget(next.control));
    const permit = next.answersCookies ? undefined : new Permit({ page: url });
    const step = await this.#stage.perform({ action: { op: "click" }, on: next.control.index, rule: permit });
    return { ...next, step, permit };
  }

  /** A login box in the corner of the right page is not what keeps the target away. */
  #refuseGate(survey: Survey): void {
    if (survey.dialog) {
      const { type, message } = survey.dialog;
      const problem = `The page waits on a dialog (${type}): ${JSON.stringify(message || "Leave the page?")}`;
      throw new Stop("dialog_open", toPerson({ code: "dialog_open", message: problem, problem }));
    }
    const { target } = this.#sought;
    const inReach = survey.candidates.filter(({ shutOut }) => !shutOut);
    const isRightPage = inReach.some(({ heading, type }) => isSame(heading, target.heading) && type !== "password");
    if (isRightPage) return;
    if (survey.captcha) throw captchaShown();
    if (asksForLogin(survey)) throw loginNeeded();
  }

  async #lastResort(survey: Survey, ranked: Scored[]): Promise<Found> {
    const mayBeIcon = !ranked.some(({ exact }) => exact);
    const named = mayBeIcon ? await withTooltipNames(this.#stage, survey, this.#sought.target) : undefined;
    if (!named) return this.#byModel(survey, ranked);
    const now = this.among(named);
    return now.found?.exact ? this.#confirmed(now.found) : this.#byModel(named, now.ranked);
  }

  /** A model's choice has to pass the same objections as a match. */
  async #byModel(survey: Survey, ranked: Scored[]): Promise<Found> {
    const sought = describeTarget(this.#sought.target);
    const instruction = `${this.#options.intent}. This used to be ${sought}. Choose nothing if nothing does the same.`;
    const { pinned, threshold } = this.#options;
    const chosen = pinned ? undefined : await this.#stage.choose?.(instruction);
    const choice = chosen?.length === 1 ? ranked.find(({ candidate }) => candidate.index === chosen[0]) : undefined;
    const hasTwin = ranked.some((other) => other !== choice && other.exact && !other.objection);
    if (choice && !choice.objection && !hasTwin)
      return { ...choice, by: "model", reason: "a model chose it", survey, sought: this.#sought };

    const isTie = ranked.some(({ confidence, exact }) => confidence >= threshold && (exact || !pinned));
    const note = choice?.objection
      ? ` A model chose ${describeTarget(choice.candidate)}, but ${choice.objection}.`
      : "";
    throw noMatch(this.#sought.target, ranked, { isTie, pinned, note });
  }
}
