import { isDeepStrictEqual } from "node:util";
import { meaningSchema, type ActedOn, type Adaptation } from "@windowseat/protocol";
import { generalTarget } from "../distill/generalise.ts";
import { intentOf } from "../distill/naming.ts";
import {
  describeTarget,
  targetAt,
  targetOf,
  type Condition,
  type ProcedureStep,
  type Target,
  type TargetKey,
} from "../file/format.ts";
import type { Edit } from "../file/write.ts";
import type { Plan } from "./plan.ts";
import { intentAfter, repairedTarget } from "./rewriting.ts";
import type { Cleared, Found } from "./search.ts";

export interface Learned {
  /** For people to read. */
  adaptations: Adaptation[];
  /** For the files, once the run has succeeded. */
  edits: Edit[];
  /** The positions in the run of the steps whose target was repaired. */
  repaired: number[];
}

interface Finding {
  key?: TargetKey;
  found?: Found;
  cleared: Cleared[];
  actedOn?: ActedOn;
  ms: number;
}

/** The step that presses a banner's or a form's button if it is there. */
export function clickOn({ control, step }: Cleared): ProcedureStep & { target: Target } {
  const click = {
    op: "click" as const,
    optional: true,
    target: generalTarget(step.target ?? meaningSchema.parse(control), {}),
  };
  return { intent: intentOf(click), ...click };
}

/** Notes what a run had to do differently. */
export class Learning {
  readonly #learned: Learned;
  readonly #plan: Plan;

  constructor(learned: Learned, plan: Plan) {
    this.#learned = learned;
    this.#plan = plan;
  }

  /** Takes edits whose `index` is a position in the run. A step that is repeated gets each edit once. */
  add(edits: Edit[]): void {
    const all = this.#learned.edits;
    for (const edit of edits.map((each) => this.#plan.inFile(each))) {
      const subject = (each: Edit): unknown => [
        each.file,
        each.index,
        "set" in each ? each.set : each.insertBefore.intent,
      ];
      const earlier = all.findIndex((each) => isDeepStrictEqual(subject(each), subject(edit)));
      all[earlier < 0 ? all.length : earlier] = edit;
    }
  }

  noteTarget(index: number, { key = "target", found, cleared, actedOn, ms }: Finding): void {
    const { written, params } = this.#plan.at(index);
    const old = targetAt(written, key);
    if (!old || !found) return;
    const { confidence, by, reason } = found;
    const from = describeTarget(old);
    for (const pressed of cleared) {
      const click = { ...clickOn(pressed), guarded: pressed.permit?.held.length ? true : undefined };
      const button = describeTarget(click.target);
      this.#log(index, { from, to: `${button} first`, confidence, reason: pressed.reason, by: "match", ms });
      const isKnown = this.#plan.steps.some(
        (known) => known.optional && describeTarget(targetOf(known) ?? old) === button,
      );
      if (!isKnown) this.add([{ index, insertBefore: click }]);
    }
    if (found.exact && by === "match") return;
    this.#learned.repaired.push(index);
    const target = repairedTarget(old, found, actedOn, params);
    if (!target) {
      const to = describeTarget({ ...old, role: found.candidate.role, name: found.candidate.name });
      return this.#log(index, { from, to, confidence, reason, by, ms, unwritable: true });
    }
    const newIntent = intentAfter(written, { ...written, [key]: target }, old, target);
    this.#log(index, { from, to: describeTarget(target), confidence, reason, by, ms, newIntent });
    this.add([{ index, set: key, value: target }]);
    if (written.intent !== undefined && newIntent !== written.intent)
      this.add([{ index, set: "intent", value: newIntent }]);
  }

  noteCondition(index: number, now: Condition): void {
    const { step, written } = this.#plan.at(index);
    const before = written.until ?? {};
    const part = isDeepStrictEqual(step.until?.sends, now.sends) ? "url" : "sends";
    const said = (condition: Condition): string => `${part} ${JSON.stringify(condition[part] ?? "as before the step")}`;
    const [reason, ms] = ["the rest of the step's condition held", 0];
    const confidence = Math.min(1, ...this.#learned.adaptations.map((earlier) => earlier.confidence));
    this.#log(index, { from: said(before), to: said(now), confidence, reason, by: "match", ms });
    this.add([{ index, set: "until", value: { ...before, [part]: now[part] } }]);
  }

  #log(position: number, change: Omit<Adaptation, "step" | "intent" | "at">): void {
    const { written, index, file: procedure } = this.#plan.at(position);
    const { adaptations } = this.#learned;
    const step = index + 1;
    if (adaptations.some((each) => each.step === step && each.procedure === procedure && each.to === change.to)) return;
    const confidence = Number(change.confidence.toFixed(2));
    adaptations.push({
      step,
      procedure,
      intent: intentOf(written),
      ...change,
      confidence,
      at: new Date().toISOString(),
    });
  }
}
