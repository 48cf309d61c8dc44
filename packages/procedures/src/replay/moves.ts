import { DEFAULT_WAIT_SECONDS, targetOf, type ActingStep, type ProcedureStep, type Target } from "../file/format.ts";
import { isOn } from "../file/params.ts";
import { kindOf } from "../match/clues.ts";
import type { Move } from "./stage.ts";

export type Performable = Exclude<ActingStep, { op: "handoff" }>;

/** The step as an action, without its target. */
export function moveOf(step: Performable): Move {
  switch (step.op) {
    case "fill":
    case "type": {
      const text = step.secret ? `{{${step.secret}}}` : (step.value ?? "");
      const action = step.op === "fill" ? { op: step.op, value: text } : { op: step.op, text };
      return { action, literal: !step.secret };
    }
    case "check":
      return { action: { op: step.op, checked: isOn(step.checked) } };
    case "upload":
      return { action: { op: step.op, files: step.files.map((name) => ({ name })) } };
    case "drag":
      return { action: { op: step.op, to: 0, x: step.x, y: step.y } };
    case "wait":
    case "expect": {
      const { op, text, gone, url, seconds = op === "wait" ? DEFAULT_WAIT_SECONDS : undefined } = step;
      return { action: { op, text, gone, url }, patienceMs: seconds && seconds * 1000 };
    }
    default: {
      const {
        intent: _a,
        until: _b,
        optional: _c,
        signIn: _d,
        requests: _e,
        guarded: _f,
        pinned: _g,
        warning: _h,
        ...action
      } = step;
      return { action: Object.assign(action, { target: undefined }) };
    }
  }
}

export const isEntry = ({ op }: ProcedureStep): boolean => /^(fill|type|select|check|upload)$/.test(op);
export const isPress = ({ op }: ProcedureStep): boolean => /^(click|dblclick|press|dialog|drag)$/.test(op);
export const isTravel = ({ op }: ProcedureStep): boolean => /^(goto|back|forward|reload|tab)$/.test(op);
export const isWait = ({ op }: ProcedureStep): boolean => op === "wait" || op === "expect";
export const sendsOnSocket = ({ requests = [] }: ProcedureStep): boolean =>
  requests.some(({ to }) => to.startsWith("WS "));

/** Whether doing it twice could book twice. */
export function maySubmit(step: ProcedureStep): boolean {
  const target = targetOf(step);
  if (step.signIn || step.optional) return false;
  if (step.until?.sends || step.op === "handoff") return true;
  if (!isPress(step) || target?.form?.startsWith("GET ")) return false;
  return step.op !== "click" || !target || (kindOf(target) === "pressed" && target.href === undefined);
}

/** What the step before clicked, if it was taught to change nothing on a server. */
export function disclosureBefore(steps: ProcedureStep[], index: number): Target | undefined {
  const before = steps[index - 1];
  if (before?.op !== "click" || before.button || before.modifiers || before.until?.sends) return undefined;
  return sendsOnSocket(before) ? undefined : before.target;
}

/** The targets of the other steps that fill in and send the same form. */
export function peersOf(steps: ProcedureStep[], index: number): Target[] {
  const entersAt = (at: number): boolean => steps.slice(at, at + 1).some((step) => isEntry(step) || step.optional);
  let [from, to] = [index, index];
  while (from > 0 && entersAt(from - 1)) from--;
  while (to < steps.length - 1 && entersAt(to)) to++;
  const own = targetOf(steps[index]);
  return steps.slice(from, to + 1).flatMap((step, offset) => {
    const target = targetOf(step);
    const isSameForm = target?.form === own?.form && (target?.form !== undefined || target?.landmark === own?.landmark);
    const isOther = from + offset !== index && JSON.stringify(target) !== JSON.stringify(own);
    return target && isOther && !step.optional && step.op !== "read" && isSameForm ? [target] : [];
  });
}
