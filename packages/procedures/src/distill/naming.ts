// Names for a procedure's parameters, and a sentence for each of its steps.
import { WindowseatError, type Meaning, type Params } from "@windowseat/protocol";
import { describeTarget, PARAM_NAME, type Procedure, type ProcedureStep } from "../file/format.ts";
import { isSame, similarity, wordsOf } from "../match/words.ts";

/** Decides which typed values are parameters: those that were named, or with none named, all, after their fields. */
export class Parameters {
  readonly values: Params;
  readonly #named: boolean;
  readonly #taken = new Set<string>();

  constructor(named: Params) {
    const faulty = Object.entries(named).find(([name, value]) => !PARAM_NAME.test(name) || !value.trim());
    if (faulty) {
      const message = `The parameter ${JSON.stringify(faulty[0])} needs a name of letters, digits, _ and -, and the value that was typed.`;
      throw new WindowseatError("bad_input", message);
    }
    this.values = { ...named };
    this.#named = Object.keys(named).length > 0;
  }

  /** The parameter that a value typed into this field is, if it is one. */
  of(value: string, field: Meaning): string | undefined {
    if (!value.trim()) return undefined;
    const fit = (name: string): number =>
      Math.max(similarity(name, field.name), similarity(name, field.field)) - (this.#taken.has(name) ? 0.5 : 0);
    const same = Object.keys(this.values).filter((name) => isSame(this.values[name], value));
    // The same number in two fields is chance. The same address is one that had to be typed twice.
    const [known] = same
      .filter((name) => this.#named || value.includes("@") || fit(name) > 0)
      .sort((a, b) => fit(b) - fit(a));
    if (known && this.#taken.has(known) && value.length < 3 && fit(known) < 0) return undefined;
    const name = known ?? (this.#named ? undefined : this.#invent(value, field));
    if (name) this.#taken.add(name);
    return name;
  }

  #invent(value: string, { label, name }: Meaning): string {
    const words = wordsOf((label ?? name).replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")).slice(0, 3);
    const stem = PARAM_NAME.test(words.join("_")) ? words.join("_") : "value";
    let invented = stem;
    for (let number = 2; Object.hasOwn(this.values, invented); number++) invented = `${stem}_${number}`;
    this.values[invented] = value;
    return invented;
  }

  /** One that was named has to be given at each run. The rest keep what was typed, unless they are given. */
  declared(): Procedure["params"] {
    const describe = (value: string): Procedure["params"][string] =>
      this.#named ? { example: value } : { default: value };
    return Object.fromEntries(Object.entries(this.values).map(([name, value]) => [name, describe(value)]));
  }
}

export function intentOf(step: ProcedureStep): string {
  if (step.intent) return step.intent;
  const target = "target" in step && step.target ? describeTarget(step.target) : "the page";
  switch (step.op) {
    case "goto":
      return `Open ${step.url}`;
    case "click":
    case "dblclick":
    case "hover":
      return `${{ click: "Click", dblclick: "Double-click", hover: "Hover over" }[step.op]} ${target}`;
    case "fill":
    case "type":
      return `Fill in ${target}${step.value?.includes("{{") ? ` with ${step.value}` : ""}`;
    case "select":
      return `Choose ${step.values.join(" and ")} in ${target}`;
    case "check":
      return `${step.checked === "false" ? "Uncheck" : "Check"} ${target}`;
    case "press":
      return `Press ${step.key} in ${target}`;
    case "drag":
      return `Drag ${target} to ${describeTarget(step.to)}`;
    case "scroll":
      return `Scroll ${target} ${step.direction}`;
    case "upload":
      return `Upload a file to ${target}`;
    case "dialog":
      return `${step.accept ? "Accept" : "Dismiss"} the dialog`;
    case "tab":
      return step.close ? "Close the tab" : step.url ? `Open ${step.url} in a new tab` : "Switch tabs";
    case "wait":
    case "expect":
      return step.gone
        ? `See that "${step.gone}" is gone`
        : `See ${step.text ? `"${step.text}"` : `the page ${step.url}`}`;
    case "handoff":
      return step.signIn ? "Have a person sign in" : "Leave this step to a person";
    default:
      return { back: "Go back", forward: "Go forward", reload: "Reload the page" }[step.op];
  }
}
