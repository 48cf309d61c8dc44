// Decides which steps take which parameter. A parameter belongs to a field, and not to every equal value.
import { VALUE_NAME, WindowseatError, type Meaning, type Params, type RecordedStep } from "@windowseat/protocol";
import { z } from "zod";
import type { Procedure } from "../file/format.ts";
import { paramsIn } from "../file/template.ts";
import { isSame, similarity, wordsOf } from "../match/words.ts";
import type { Taught } from "./passwords.ts";
import { isPersonal, mayBeShown } from "./privacy.ts";

/** A value that a step put into a field. */
interface Entry {
  step: Taught;
  target: Meaning;
  value: string;
  /** Tells its field from the others. */
  field: string;
  param?: string;
}

const valuesSchema = z.object({
  value: z.string().optional(),
  text: z.string().optional(),
  values: z.array(z.string()).optional(),
  literal: z.boolean().optional(),
});

/** A short value or a small number is equal to much else by chance. */
export const isCommon = (value: string): boolean => /^(.{1,2}|\d{3})$/u.test(value.trim());

function refuse(message: string): never {
  throw new WindowseatError("bad_input", message);
}

function entriesOf(step: RecordedStep, secrets: string[]): Entry[] {
  const { op, target } = step;
  if (!target || !/^(fill|type|select)$/.test(op)) return [];
  const { value, text, values = [value ?? text ?? ""], literal } = valuesSchema.parse(step.fields);
  const isSecret = (typed: string): boolean => !literal && paramsIn(typed).some((name) => secrets.includes(name));
  const field = JSON.stringify([target.name, target.field, target.heading, target.subject]);
  return values
    .filter((typed) => typed.trim() && !isSecret(typed))
    .map((typed) => ({ step, target, field, value: typed }));
}

/** A radio button or a button named "2" is a field too, which its heading names. */
function choiceOf(step: RecordedStep): Entry[] {
  const { target } = step;
  if (!target || !/^(radio|checkbox|button|tab)$/.test(target.role) || !isCommon(target.name)) return [];
  const field = JSON.stringify([target.field, target.heading]);
  return [{ step, target: { ...target, name: target.heading ?? "" }, field, value: target.name }];
}

function fitOf(param: string, { target: { name, label, field } }: Entry): number {
  return Math.max(similarity(param, name), similarity(param, label), similarity(param, field));
}

/** The parameters of a lesson: their taught values, and the steps that take them. */
export class Parameters {
  readonly values: Params = {};
  readonly #typed: Entry[];
  readonly #entries: Entry[];

  /**
   * @param named Parameters by their taught value. With none, each typed value becomes a parameter.
   * @param renamed New names for the parameters that a lesson with none named would have. An empty name leaves one out.
   */
  constructor(steps: RecordedStep[], named: Params, renamed: Params, secrets: string[]) {
    const names = [...Object.keys(named), ...Object.values(renamed).filter(Boolean)];
    const faulty = names.find((name) => !VALUE_NAME.test(name) || named[name]?.trim() === "");
    if (faulty !== undefined)
      refuse(
        `The parameter ${JSON.stringify(faulty)} needs a name of letters, digits, _ and -, and the value that was typed.`,
      );
    Object.assign(this.values, named);
    this.#typed = steps.flatMap((step) => entriesOf(step, secrets));
    this.#entries = [...this.#typed, ...steps.flatMap(choiceOf)];
    for (const [value, params] of Map.groupBy(Object.keys(named), (name) => named[name] ?? ""))
      this.#bind(value, params);
    const takesAll = Object.keys(named).length === 0;
    // Personal data stays out of the shared file, and no run should submit the teacher's.
    for (const entry of this.#typed)
      if (!entry.param && (takesAll || isPersonal(entry.value, entry.target))) entry.param = this.#invent(entry);
    this.#rename(renamed);
  }

  /** The parameter that a step's value is, if it is one. */
  of(step: RecordedStep, value: string): string | undefined {
    return this.#typed.find((entry) => entry.step === step && entry.value === value)?.param;
  }

  /** The parameters that may stand in a step's target, address or text. A common value needs more than being equal. */
  around(step: Taught): Params {
    const choice = this.#entries.find((entry) => entry.step === step && !this.#typed.includes(entry));
    const fits = (name: string, value: string): boolean => {
      // Who signs in is one thing, and whose page or record the job is about is another.
      const own = this.#entries.filter(({ param }) => param === name);
      if (!step.signIn && own.length > 0 && own.every((entry) => entry.step.signIn)) return false;
      if (!isCommon(value)) return true;
      if (choice && isSame(choice.value, value)) return choice.param === name;
      const equal = this.#entries.filter((entry) => isSame(entry.value, value));
      const [first] = equal;
      return !first || (equal.every(({ param }) => param === name) && first.step.at <= step.at && step.op !== "goto");
    };
    return Object.fromEntries(Object.entries(this.values).filter(([name, value]) => fits(name, value)));
  }

  /** Each has to be given at every run. Its taught value is shown as an example only if that gives nothing away. */
  declared(): Procedure["params"] {
    const described = Object.entries(this.values).map(([name, value]) => {
      const entry = this.#entries.find(({ param }) => param === name);
      return [name, entry && mayBeShown(value, entry.target) ? { example: value } : {}];
    });
    return Object.fromEntries(described);
  }

  #bind(value: string, params: string[]): void {
    const equal = this.#entries.filter((entry) => isSame(entry.value, value));
    const pairs = params.flatMap((param) => equal.map((entry) => ({ param, entry, fit: fitOf(param, entry) })));
    const isBound = (param: string): boolean => equal.some((entry) => entry.param === param);
    const give = (param: string, field: string | undefined): void => {
      for (const entry of equal) if (entry.field === field) entry.param ??= param;
    };
    const fitting = pairs.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
    for (const { param, entry, fit } of fitting) {
      if (isBound(param) || entry.param) continue;
      const ties = fitting.filter((other) => other.param === param && other.fit === fit && !other.entry.param);
      if (new Set(ties.map((other) => other.entry.field)).size === 1) give(param, entry.field);
    }
    const left = params.filter((param) => !isBound(param));
    const free = [...new Map(equal.filter(({ param }) => !param).map((entry) => [entry.field, entry])).values()];
    // An email address is often asked for twice.
    const [repeated] = value.includes("@") && params.length === 1 ? params : [];
    if (repeated) {
      for (const entry of free) if (left.length > 0 || fitOf(repeated, entry) > 0) entry.param = repeated;
    } else if (left.length === free.length) left.forEach((param, index) => give(param, free[index]?.field));
    else if (left.length > 0 && free.length > 0) {
      const fields = free.map(({ target }) => JSON.stringify(target.name)).join(" and ");
      refuse(
        `${JSON.stringify(value)} was given in ${fields}, so it is not clear which field ${left.join(" or ")} is. Name each parameter after its field, or teach with values that differ.`,
      );
    }
  }

  #invent(entry: Entry): string {
    const { value, target } = entry;
    const isRepeat = (other: Entry): boolean =>
      other.field === entry.field || (value.includes("@") && similarity(other.target.name, target.name) > 0);
    const known = this.#typed.find((other) => other.param && isSame(other.value, value) && isRepeat(other))?.param;
    if (known) return known;
    const words = wordsOf((target.label ?? target.name).replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")).slice(0, 3);
    const stem = VALUE_NAME.test(words.join("_")) ? words.join("_") : "value";
    let invented = stem;
    for (let number = 2; Object.hasOwn(this.values, invented); number++) invented = `${stem}_${number}`;
    this.values[invented] = value;
    return invented;
  }

  #rename(renamed: Params): void {
    const before = { ...this.values };
    const unknown = Object.keys(renamed).find((name) => !Object.hasOwn(before, name));
    if (unknown) refuse(`There is no parameter ${unknown} to rename. There are: ${Object.keys(before).join(", ")}.`);
    const newName = (name: string): string => (Object.hasOwn(renamed, name) ? (renamed[name] ?? "") : name);
    for (const name of Object.keys(before)) delete this.values[name];
    for (const [name, value] of Object.entries(before)) {
      if (Object.hasOwn(this.values, newName(name))) refuse(`Two values are named ${newName(name)}. Rename one.`);
      if (newName(name)) this.values[newName(name)] = value;
    }
    for (const entry of this.#entries) entry.param = (entry.param && newName(entry.param)) || undefined;
  }
}
