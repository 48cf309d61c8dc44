import { paramKey, WindowseatError, type Params } from "@windowseat/protocol";
import { z } from "zod";
import type { Procedure, ProcedureStep } from "./format.ts";
import { outlineOf } from "./outline.ts";
import { filledIn, mapTexts, paramsIn } from "./template.ts";

const flag = z.stringbool();

export function isOn(value: string): boolean {
  const { data = value.trim() === "" ? false : undefined } = flag.safeParse(value.trim());
  if (data !== undefined) return data;
  throw new WindowseatError(
    "bad_input",
    `A checkbox needs yes or no, and not ${JSON.stringify(value)}. Correct that value.`,
  );
}

/** A step with the parameters put in. In an address, each is escaped, unless it is the whole address. */
export function withParams(step: ProcedureStep, params: Params): ProcedureStep {
  return mapTexts(step, (text, key) =>
    filledIn(text, params, key === "url" && !/^\{\{[^{}]*\}\}$/.test(text) ? encodeURIComponent : undefined),
  );
}

/** The given values under the procedure's own names, with its defaults. Nothing may be missing or unknown. */
export function resolveParams(name: string, procedure: Procedure, given: Params): Params {
  const { params } = procedure;
  const names = Object.keys(params);
  const takes = names.length > 0 ? `It takes ${names.join(", ")}.` : "It takes none.";
  const refuse = (fault: string): never => {
    throw new WindowseatError("bad_input", `The procedure ${name} ${fault}. ${takes} Nothing ran.`);
  };
  const values = new Map(Object.entries(params).map(([param, described]) => [param, described.default]));
  for (const [key, value] of Object.entries(given)) {
    const param = names.includes(key) ? key : names.find((each) => paramKey(each) === paramKey(key));
    values.set(param ?? refuse(`has no parameter ${JSON.stringify(key)}`), value);
  }
  const missing = names.filter((param) => values.get(param) === undefined);
  if (missing.length > 0) refuse(`needs a value for ${missing.join(" and ")}`);
  const resolved = Object.fromEntries([...values].map(([param, value = ""]) => [param, value]));
  for (const { step } of outlineOf(procedure)) {
    const checked = step.op === "check" ? filledIn(step.checked, resolved).trim() : "";
    // A value that comes from a row or a read is not known yet.
    const isKnown = step.op === "check" && paramsIn(step.checked).every((param) => names.includes(param));
    if (isKnown && checked && !flag.safeParse(checked).success)
      refuse(`needs yes or no, and not ${JSON.stringify(checked)}`);
  }
  return resolved;
}
