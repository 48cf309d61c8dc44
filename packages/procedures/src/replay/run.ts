import type { Params, ProcedureOutput } from "@windowseat/protocol";
import { intentOf } from "../distill/naming.ts";
import type { Called } from "../file/calls.ts";
import { targetAt, targetOf, type Procedure, type ProcedureStep, type TargetKey } from "../file/format.ts";
import { paramsIn } from "../file/template.ts";
import { DEFAULT_CONFIDENCE } from "../match/match.ts";
import { Caution } from "./caution.ts";
import { Learning, type Learned } from "./learning.ts";
import { disclosureBefore, peersOf } from "./moves.ts";
import { Plan } from "./plan.ts";
import { Search } from "./search.ts";
import type { Stage } from "./stage.ts";

export const DEFAULT_RETRIES = 3;

/** How far a run has come. It is kept, so that the run can go on after a person has helped. */
export interface Progress extends Learned {
  /** How many steps of the plan are done. */
  position: number;
  /** The index in the file of the step at `position`. */
  done: number;
  submitted: boolean;
  /** The step at `position` has been begun, by the run or by a person, and must not be done again. */
  begun: boolean;
  /** The results of its reads so far, in their order. */
  reads: ProcedureOutput[];
}

export interface ReplayOptions {
  params: Params;
  called?: Called;
  /** Given once a person has handed back. */
  resume?: Progress;
  /** Told at the start and before each step that may submit something, in case the process does not live to the end. */
  saveSoFar(progress: Progress): Promise<void>;
}

/** What the steps of one run share. */
export class Run {
  readonly stage: Stage;
  readonly options: ReplayOptions;
  readonly progress: Progress;
  readonly plan: Plan;
  readonly learning: Learning;
  readonly caution: Caution;
  /** The group of the fields that were just filled in. */
  filledGroup: string | undefined;

  constructor(stage: Stage, procedure: Procedure, options: ReplayOptions, from?: Progress) {
    this.stage = stage;
    this.options = options;
    this.progress = from ?? {
      position: 0,
      done: 0,
      submitted: false,
      begun: false,
      reads: [],
      adaptations: [],
      edits: [],
      repaired: [],
    };
    this.plan = new Plan(procedure, options.params, options.called ?? new Map());
    for (const output of this.progress.reads) this.plan.extend(output);
    this.learning = new Learning(this.progress, this.plan);
    this.caution = new Caution(this.plan, this.progress);
    this.progress.done = this.plan.planned[this.progress.position]?.ownIndex ?? 0;
  }

  get step(): ProcedureStep | undefined {
    return this.plan.steps[this.progress.position];
  }

  advance(): void {
    const { progress } = this;
    progress.position++;
    progress.begun = false;
    progress.done = this.plan.planned[progress.position]?.ownIndex ?? progress.done;
  }

  /** For a target of the present step. */
  searchFor(key: TargetKey = "target"): Search | undefined {
    const { position } = this.progress;
    const { step, written, procedure, params } = this.plan.at(position);
    const target = targetAt(step, key);
    if (!target) return undefined;
    const { confidence = DEFAULT_CONFIDENCE, retries = DEFAULT_RETRIES } = procedure;
    const peers = step.optional || key !== "target" ? [] : peersOf(this.plan.steps, position);
    const naming = paramsIn(targetAt(written, key)?.name ?? "");
    const sought = {
      target,
      peers,
      next: targetOf(this.plan.steps[position + 1]),
      nameIsGiven: naming.length > 0,
      given: naming.map((name) => params[name] ?? ""),
      filledGroup: peers.length > 0 ? this.filledGroup : undefined,
    };
    return new Search(this.stage, sought, {
      threshold: confidence,
      retries,
      intent: intentOf(step),
      pinned: step.pinned,
      openedBy: step.optional ? undefined : disclosureBefore(this.plan.steps, position),
    });
  }
}
