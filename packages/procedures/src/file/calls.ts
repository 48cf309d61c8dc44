import { LIMITS, WindowseatError, type OutputInfo } from "@windowseat/protocol";
import type { CallStep, Procedure } from "./format.ts";
import { gathered, outlineOf, outputOf } from "./outline.ts";
import { paramsIn } from "./template.ts";

/** Every procedure that a run may call, directly or through others, by its name. */
export type Called = ReadonlyMap<string, Procedure>;

const callsIn = (procedure: Procedure): CallStep[] =>
  outlineOf(procedure).flatMap(({ step }) => (step.op === "call" ? [step] : []));

/** What a run of the procedure returns. */
export function outputsOf(procedure: Procedure, called: Called): OutputInfo[] {
  return outlineOf(procedure).flatMap(({ step, isRepeated }) => {
    const callee = step.op === "call" && step.outputs ? called.get(step.procedure) : undefined;
    const taken =
      step.op === "call" && callee ? outputsOf(callee, called).filter(({ name }) => step.outputs?.includes(name)) : [];
    const own = step.op === "read" ? [outputOf(step)] : taken;
    return isRepeated ? own.map(gathered) : own;
  });
}

/** The parameters that name a file to upload, here or in a procedure that is called. */
export function fileParamsOf(procedure: Procedure, called: Called): string[] {
  return outlineOf(procedure).flatMap(({ step }) => {
    if (step.op === "upload") return step.files.flatMap(paramsIn);
    const callee = step.op === "call" ? called.get(step.procedure) : undefined;
    const passed = step.op === "call" && callee ? fileParamsOf(callee, called).map((name) => step.params?.[name]) : [];
    return passed.flatMap((template = "") => paramsIn(template));
  });
}

function misfitOf({ params = {}, outputs = [] }: CallStep, callee: Procedure, called: Called): string | undefined {
  const unknown = Object.keys(params).find((name) => !Object.hasOwn(callee.params, name));
  if (unknown) return `has no parameter ${unknown}`;
  const [missing] =
    Object.entries(callee.params).find(
      ([name, param]) => param.default === undefined && !Object.hasOwn(params, name),
    ) ?? [];
  if (missing) return `needs a value for ${missing}`;
  const offered = outputsOf(callee, called).map(({ name }) => name);
  const absent = outputs.find((name) => !offered.includes(name));
  return absent && `has no output ${absent}`;
}

/** Loads all that a procedure calls. It refuses a cycle, too deep a chain, and a call that does not fit. */
export function calledBy(name: string, procedure: Procedure, load: (name: string) => Procedure): Called {
  const called = new Map<string, Procedure>();
  const checkedAtDepth = new Map<string, number>();
  const refuse = (fault: string): never => {
    throw new WindowseatError("bad_input", `${fault}. Correct the call in its file.`);
  };
  const visit = (caller: Procedure, chain: string[]): void => {
    for (const call of callsIn(caller)) {
      const longer = [...chain, call.procedure];
      if (chain.includes(call.procedure)) refuse(`A procedure may not call itself: ${longer.join(" calls ")}`);
      if (chain.length > LIMITS.callDepth)
        refuse(`Calls go at most ${LIMITS.callDepth} deep: ${longer.join(" calls ")}`);
      const callee = called.get(call.procedure) ?? load(call.procedure);
      called.set(call.procedure, callee);
      if ((checkedAtDepth.get(call.procedure) ?? 0) < chain.length) visit(callee, longer);
      checkedAtDepth.set(call.procedure, Math.max(chain.length, checkedAtDepth.get(call.procedure) ?? 0));
      const misfit = misfitOf(call, callee, called);
      if (misfit) refuse(`${chain.at(-1)} calls ${call.procedure}, which ${misfit}`);
    }
  };
  visit(procedure, [name]);
  return called;
}
