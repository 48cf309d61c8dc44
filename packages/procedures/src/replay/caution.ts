// From a repaired press until the next submit, a run is on trial: a wrong button may open the same form as the right one.
import { isChecksum, ANY_VALUE, type DescribedRequest } from "@windowseat/protocol";
import { generalRequests, filledBy, type FilledField } from "../distill/requests.ts";
import { describeTarget, targetOf, type ProcedureStep } from "../file/format.ts";
import type { Edit } from "../file/write.ts";
import { fitsRequest, shapeOf } from "../match/addresses.ts";
import { kindOf } from "../match/clues.ts";
import { isEntry, isPress, isTravel, isWait, maySubmit, sendsOnSocket } from "./moves.ts";
import { Permit } from "./permit.ts";
import type { Plan } from "./plan.ts";
import type { Found } from "./search.ts";
import { Doubt } from "./stop.ts";

const MOST_FIELDS_SHOWN = 12;

export function describeSent({ request, fields = {} }: DescribedRequest): string {
  const shown = Object.entries(fields)
    .slice(0, MOST_FIELDS_SHOWN)
    .map(([name, value]) => (value === "" || value === ANY_VALUE || isChecksum(value) ? name : `${name}=${value}`));
  return shown.length > 0 ? `${request} (${shown.join(", ")})` : request;
}

/** A login is no submit of the job. */
const endsTrial = (step: ProcedureStep): boolean =>
  !step.signIn && (step.until?.sends !== undefined || sendsOnSocket(step));

/** Gives each step of a run its permit, and says when only a person can tell whether a repair is right. */
export class Caution {
  readonly #plan: Plan;
  readonly #steps: ProcedureStep[];
  readonly #renamed = new Map<string, string>();
  readonly #filled: FilledField[] = [];
  /** The repaired presses that are on trial, by their index. */
  #onTrial: number[];
  #latest: { permit: Permit; index: number; page: string } | undefined;
  /** Each permit, with the steps whose repair it guarded. */
  readonly #given: { permit: Permit; repaired: number[] }[] = [];

  /** A run that goes on after a handoff is still on trial for the presses that it repaired since its last submit. */
  constructor(plan: Plan, { position, repaired }: { position: number; repaired: number[] }) {
    this.#plan = plan;
    this.#steps = plan.steps;
    const lastSubmit = this.#steps.slice(0, position).findLastIndex(endsTrial);
    this.#onTrial = repaired.filter((index) => index > lastSubmit && this.#steps.slice(index, index + 1).some(isPress));
  }

  /** A press whose job no request shows, as in an application that stores in the browser, cannot be held back. */
  doubtBefore(index: number, found: Found | undefined): Doubt | undefined {
    const [step] = this.#steps.slice(index);
    if (!step || !found || found.exact || !maySubmit(step)) return undefined;
    if (this.#steps.slice(index).some(({ requests, until }) => requests ?? until?.sends ?? until?.url))
      return undefined;
    const pressed = describeTarget(found.candidate);
    const message = `${pressed} may be the new form of this step's target, but no request shows what it does, so it was not pressed.`;
    return new Doubt("blocked", message, { kind: "repair", shown: [], proposal: `press ${pressed}`, edits: [] });
  }

  /** The permit for a step that is about to be done. With none, everything goes out. */
  permitFor(index: number, found: Found | undefined, page: string): Permit | undefined {
    const [step, ...later] = this.#steps.slice(index);
    if (!step) return undefined;
    // What a press sends late, it sends while the run waits.
    if (isWait(step)) return this.#latest?.permit;
    const isRepaired = step.guarded === true || (found !== undefined && !found.exact);
    if (isRepaired && isPress(step) && !step.optional) this.#onTrial.push(index);
    this.#latest = undefined;
    if (isTravel(step) || (!isRepaired && this.#onTrial.length === 0)) return undefined;
    const end = later.findIndex((next) => !isWait(next));
    const taught = [step, ...later.slice(0, end < 0 ? undefined : end)].flatMap(({ requests }) => requests ?? []);
    const permit = new Permit({
      page,
      requests: taught.length > 0 ? taught : undefined,
      until: step.until,
      isTyping: /^(fill|type|scroll|hover)$/.test(step.op),
      renamed: this.#renamed,
      textFields: found?.survey.candidates.flatMap((each) => (kindOf(each) === "field" && each.field) || []),
      button: targetOf(step)?.field,
    });
    this.#latest = { permit, index, page };
    this.#given.push({ permit, repaired: isRepaired ? [...this.#onTrial, index] : [...this.#onTrial] });
    return permit;
  }

  noteDone(index: number, found: Found | undefined): void {
    const { step, written, params } = this.#plan.at(index);
    const [was, now] = [targetOf(step)?.field, found?.candidate.field];
    if (isEntry(step) && was && now) this.#renamed.set(was, now);
    this.#filled.push(...filledBy(written, params, now));
    if (endsTrial(step)) this.#onTrial = [];
  }

  /** Set if the latest step tried to send something else than it was taught to. */
  get doubt(): Doubt | undefined {
    const stray = this.#latest?.permit.stray;
    if (!this.#latest || !stray) return undefined;
    const { permit, index, page } = this.#latest;
    const { written, params } = this.#plan.at(index);
    const { until, requests = [], optional } = written;
    if (optional) return undefined;
    const tried = generalRequests(permit.tried, { page, params, filled: this.#filled }) ?? [];
    const reads = stray.request.startsWith("GET ") ? [] : requests.filter(({ to }) => to.startsWith("GET "));
    const edits: Edit[] = [{ index, set: "requests", value: [...tried, ...reads] }];
    const writes = permit.tried.map(({ request }) => request).filter((request) => !/^(GET|WS) /.test(request));
    if (until?.sends && !until.sends.some((shape) => writes.some((request) => fitsRequest(shape, request)))) {
      const sends = writes.map((request) => request.replace(/ (.*)/, (_, url: string) => ` ${shapeOf(url)}`));
      edits.push({ index, set: "until", value: { ...until, sends: sends.length > 0 ? sends : undefined } });
    }
    for (const repaired of this.#given.at(-1)?.repaired ?? []) edits.push({ index: repaired, set: "guarded" });
    const shown = permit.held.filter(({ kind }) => kind !== "resource").map(describeSent);
    const message = `The repaired step tried to send ${describeSent(stray)}, but ${permit.objectionTo(stray)}. It was held back.`;
    return new Doubt("blocked", message, { kind: "repair", shown, proposal: `send ${shown.join(" and ")}`, edits });
  }

  /**
   * A repair that is written to the file is an exact match from then on. If it tried to send more than was taught, it
   * stays guarded, or the next run would send what this one held back.
   */
  get guards(): Edit[] {
    const indexes = this.#given.flatMap(({ permit, repaired }) => (permit.held.length > 0 ? repaired : []));
    const unguarded = [...new Set(indexes)].filter((index) => !this.#steps[index]?.guarded);
    return unguarded.map((index) => ({ index, set: "guarded", value: true }));
  }
}
