// The steps of one run in a row, with each `each` and `call` spelled out and the parameters put in.
import { LIMITS, WindowseatError, type Outputs, type Params, type ProcedureOutput } from "@windowseat/protocol";
import { outputsOf, type Called } from "../file/calls.ts";
import type { CallStep, EachStep, FileStep, Procedure, ProcedureStep } from "../file/format.ts";
import { asOutput, rowsOf, type Row } from "../file/lists.ts";
import { outlineOf } from "../file/outline.ts";
import { isOn, resolveParams, withParams } from "../file/params.ts";
import { filledIn, mapTexts, paramsIn } from "../file/template.ts";
import type { Edit } from "../file/write.ts";

interface Frame {
  procedure: Procedure;
  /** The name of the procedure, if it is a called one. */
  file?: string;
  indexes: Map<FileStep, number>;
  /** The index of the step of the run's own file that made the call. */
  caller?: number;
  signIn?: boolean;
  /** As in `row 2 of lines`, the outermost first. */
  within: string[];
}

export interface Planned extends Pick<Frame, "procedure" | "file" | "within"> {
  step: ProcedureStep;
  /** As its file has it. */
  written: ProcedureStep;
  params: Params;
  /** Its index in its own file, and that of the step in the run's file that led to it. */
  index: number;
  ownIndex: number;
}

interface Scope {
  params: Params;
  lists: Map<string, Row[]>;
}

/** It is given the result of each read that it has yielded. */
type Walk = Generator<Planned, Map<string, ProcedureOutput>, ProcedureOutput | undefined>;

function refuse(message: string): never {
  throw new WindowseatError("bad_input", message);
}

function refuseUnknown(step: object, { params }: Scope): void {
  const isRow = (name: string): boolean => Object.keys(params).some((key) => key.split(".")[0] === name.split(".")[0]);
  mapTexts(step, (text) => {
    const unknown = paramsIn(text).find((name) => !Object.hasOwn(params, name) && (!name.includes(".") || isRow(name)));
    return unknown
      ? refuse(`{{${unknown}}} has no value in this run. Check the names of the columns in the file.`)
      : text;
  });
}

function* call(step: CallStep, frame: Frame, scope: Scope, called: Called): Walk {
  const callee = called.get(step.procedure) ?? refuse(`There is no procedure ${step.procedure}. Teach it first.`);
  const lists = [...scope.lists].map(([name, rows]) => [name, JSON.stringify(rows)]);
  const params = { ...scope.params, ...Object.fromEntries(lists) };
  refuseUnknown(step, { ...scope, params });
  const given = Object.entries(step.params ?? {}).map(([name, value]) => [name, filledIn(value, params)]);
  const outputs = yield* whole(callee, resolveParams(step.procedure, callee, Object.fromEntries(given)), called, {
    file: step.procedure,
    caller: frame.caller ?? frame.indexes.get(step),
    signIn: frame.signIn || step.signIn,
    within: [...frame.within, step.procedure],
  });
  return new Map([...outputs].filter(([name]) => step.outputs?.includes(name)));
}

function* repeat(step: EachStep, frame: Frame, scope: Scope, called: Called): Walk {
  const rows = scope.lists.get(step.in) ?? refuse(`${step.in} is not a list, so nothing can be repeated over it.`);
  if (rows.length > LIMITS.repeatedRows) {
    const message = `${step.in} has ${rows.length} rows, and steps are repeated for at most ${LIMITS.repeatedRows}. Narrow the list.`;
    throw new WindowseatError("too_large", message);
  }
  const names = outputsOf({ ...frame.procedure, steps: step.steps }, called).map(({ name }) => name);
  const gathered = new Map(names.map((name): [string, Row[]] => [name, []]));
  for (const [index, row] of rows.entries()) {
    const cells =
      typeof row === "string"
        ? [[step.as, row]]
        : Object.entries(row).map(([key, cell]) => [`${step.as}.${key}`, cell]);
    const inner = { params: { ...scope.params, ...Object.fromEntries(cells) }, lists: new Map(scope.lists) };
    const within = [...frame.within, `row ${index + 1} of ${step.in}`];
    for (const [name, output] of yield* walk(step.steps, { ...frame, within }, inner, called))
      gathered.get(name)?.push(...[output].flat());
  }
  return new Map([...gathered].map(([name, all]) => [name, asOutput(all)]));
}

function* act(written: ProcedureStep, frame: Frame, scope: Scope): Walk {
  refuseUnknown(written, scope);
  const { procedure, file, within, signIn } = frame;
  const [index = 0, params] = [frame.indexes.get(written), scope.params];
  const step = { ...withParams(written, params), ...(signIn && { signIn }) };
  const output = yield { step, written, params, procedure, file, within, index, ownIndex: frame.caller ?? index };
  return new Map(written.op === "read" && output !== undefined ? [[written.as, output]] : []);
}

function* walk(steps: FileStep[], frame: Frame, scope: Scope, called: Called): Walk {
  const outputs = new Map<string, ProcedureOutput>();
  for (const step of steps) {
    const added =
      step.op === "each"
        ? yield* repeat(step, frame, scope, called)
        : step.op === "call"
          ? yield* call(step, frame, scope, called)
          : yield* act(step, frame, scope);
    for (const [name, output] of added) {
      outputs.set(name, output);
      if (typeof output === "string") scope.params = { ...scope.params, [name]: output };
      else scope.lists.set(name, output);
    }
  }
  return outputs;
}

function whole(procedure: Procedure, given: Params, called: Called, frame: Omit<Frame, "procedure" | "indexes">): Walk {
  const scope: Scope = { params: { ...given }, lists: new Map() };
  for (const [name, { list, columns }] of Object.entries(procedure.params)) {
    if (!list && !columns) continue;
    scope.lists.set(name, rowsOf(name, given[name] ?? "", columns));
    delete scope.params[name];
  }
  const indexes = new Map(outlineOf(procedure).map(({ step, index }) => [step, index]));
  return walk(procedure.steps, { ...frame, procedure, indexes }, scope, called);
}

/** What follows a read may depend on it, so a plan reaches only as far as the next read that has not been done. */
export class Plan {
  readonly planned: Planned[] = [];
  /** The `step` of each. */
  readonly steps: ProcedureStep[] = [];
  /** Set once the plan reaches to the end of the run. */
  outputs: Outputs | undefined;
  readonly #walk: Walk;

  /** @throws {WindowseatError} if the steps before the first read cannot be planned. */
  constructor(procedure: Procedure, params: Params, called: Called) {
    this.#walk = whole(procedure, params, called, { within: [] });
    this.extend(undefined);
  }

  /** Takes the result of the read at which the plan ends. */
  extend(output: ProcedureOutput | undefined): void {
    for (let next = this.#walk.next(output); ; next = this.#walk.next(undefined)) {
      if (next.done) return void (this.outputs = Object.fromEntries(next.value));
      if (this.steps.length >= LIMITS.runSteps)
        throw new WindowseatError("too_large", `A run takes at most ${LIMITS.runSteps} steps. Give it fewer rows.`);
      this.planned.push(next.value);
      this.steps.push(next.value.step);
      if (next.value.step.op === "read") return;
    }
  }

  at(position: number): Planned {
    const planned = this.planned[position];
    if (!planned) throw new Error(`The plan has no step at ${position}.`);
    return planned;
  }

  /** Takes an edit whose `index` is a position in the run to the step's own file. */
  inFile(edit: Edit): Edit {
    const { index, file } = this.at(edit.index);
    return { ...edit, index, file };
  }
}

/** Refuses a faulty list, or too many steps, before anything has run. */
export function checkPlan(procedure: Procedure, params: Params, called: Called): void {
  const { steps } = new Plan(procedure, params, called);
  for (const step of steps) if (step.op === "check") isOn(step.checked);
}
