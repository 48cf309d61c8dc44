// From what was done to what the job needs: without failures, detours, and keystrokes that one value sums up.
import type { RecordedStep } from "@windowseat/protocol";
import { kindOf } from "../match/clues.ts";

const NO_PART_OF_A_JOB = new Set(["focus", "evaluate", "extract", "assert"]);

const sent = ({ effect }: RecordedStep): boolean => (effect?.sent.length ?? 0) > 0;
export const isEntry = ({ op }: RecordedStep): boolean => /^(fill|type|select|check)$/.test(op);
const textOf = ({ fields }: RecordedStep): string | undefined =>
  [fields.value, fields.text].find((text) => typeof text === "string");
const pageOf = (url = ""): string => url.replace(/#(?![/!]).*/, "");

function isSameTarget({ target: a, url }: RecordedStep, { target: b, url: otherUrl }: RecordedStep): boolean {
  if (!a || !b || pageOf(url) !== pageOf(otherUrl)) return false;
  const isSameGroup = a.role === "radio" && b.role === "radio" && a.field !== undefined && a.field === b.field;
  const print = ({ role, name, field, id, heading, subject, place }: typeof a): string =>
    JSON.stringify([role, name, field, id, heading, subject, place]);
  return isSameGroup || print(a) === print(b);
}

/** A pasted text, and a key that types a character, are typing. */
function asTyping(step: RecordedStep): RecordedStep {
  const { op, fields, target } = step;
  if (!target || kindOf(target) !== "field") return step;
  if (op === "key" && fields.action === "insertText") return { ...step, op: "type", fields: { text: fields.key } };
  const isCharacter = typeof fields.key !== "string" || Array.from(fields.key).length === 1;
  return op === "press" && isCharacter ? { ...step, op: "type", fields: { text: fields.key } } : step;
}

/** The two as one step, if the second only goes on with the first or takes its place. */
function merged(before: RecordedStep, step: RecordedStep): RecordedStep | undefined {
  if (!isSameTarget(before, step) || sent(before)) return undefined;
  const isField = step.target !== undefined && /field|list/.test(kindOf(step.target));
  if (/click/.test(before.op) && isField && isEntry(step)) return step;
  const text = textOf(before);
  if (!/^(fill|type)$/.test(before.op)) return undefined;
  const withText = (value: string | undefined): RecordedStep => ({ ...before, fields: { value }, effect: step.effect });
  if (step.op === "type") return withText(text === undefined ? undefined : text + (textOf(step) ?? ""));
  if (step.op !== "press" || step.fields.key !== "Backspace" || !text) return undefined;
  return withText(Array.from(text).slice(0, -1).join(""));
}

function withKeystrokesMerged(steps: RecordedStep[]): RecordedStep[] {
  const kept: RecordedStep[] = [];
  for (const step of steps.map(asTyping)) {
    const before = kept.at(-1);
    const one = before && merged(before, step);
    if (one) kept.splice(-1, 1, one);
    else kept.push(step);
  }
  return kept;
}

/** A value that was corrected before anything was pressed, and a Tab that only moved on to the next field. */
function isSuperseded(step: RecordedStep, later: RecordedStep[]): boolean {
  if (sent(step)) return false;
  if (step.op === "press") return /^(Shift\+)?Tab$/i.test(String(step.fields.key)) && later[0]?.target !== undefined;
  if (step.op === "hover") return !later[0]?.target || isSameTarget(step, later[0]);
  const untilPress = later.findIndex((next) => !isEntry(next) && next.fields.key !== "Tab");
  const entries = later.slice(0, untilPress < 0 ? undefined : untilPress);
  return isEntry(step) && entries.some((next) => /fill|select|check/.test(next.op) && isSameTarget(step, next));
}

/** Only links and history count. A button may have changed something without telling the server. */
function onlyLooks(step: RecordedStep): boolean {
  const followsLink = step.op === "click" && step.target?.href !== undefined && !step.target.alarming;
  return !sent(step) && (followsLink || /^(goto|back|forward|reload|scroll|hover|wait)$/.test(step.op));
}

/** Leaves out each way that led off a page and back to it with nothing done. */
function withoutDetours(steps: RecordedStep[]): RecordedStep[] {
  const kept: RecordedStep[] = [];
  for (const step of steps) {
    kept.push(step);
    const arrival = pageOf(step.effect?.url);
    if (arrival === pageOf(step.url)) continue;
    for (let from = kept.length - 1; from > 0 && kept.slice(from).every(onlyLooks); from--) {
      if (pageOf(kept[from]?.url) !== arrival) continue;
      kept.length = from;
      break;
    }
  }
  return kept;
}

/** A pager belongs to the read before it. "Leave this page?" on the way to an address is answered by every replay itself. */
function withSequelsMerged(steps: RecordedStep[]): RecordedStep[] {
  return steps.flatMap((step, index) => {
    const [before, next] = [steps[index - 1], steps[index + 1]];
    const agreesToLeave = (way: RecordedStep | undefined, answer: RecordedStep | undefined): boolean =>
      way?.op === "goto" && answer?.op === "dialog" && answer.fields.accept === true && answer.url === way.url;
    if (step.op === "pager" || agreesToLeave(before, step)) return [];
    if (agreesToLeave(step, next)) return [{ ...step, effect: next?.effect }];
    return [step.op === "read" && next?.op === "pager" ? { ...step, to: next.target } : step];
  });
}

/** A person who points again under the same name has corrected the first try. */
function isReadAgain(step: RecordedStep, later: RecordedStep[]): boolean {
  return step.op === "read" && later.some((next) => next.op === "read" && next.fields.as === step.fields.as);
}

export function tidy(recorded: RecordedStep[]): RecordedStep[] {
  const done = recorded.filter((step) => !step.error && !NO_PART_OF_A_JOB.has(step.op));
  const steps = withoutDetours(withKeystrokesMerged(withSequelsMerged(done)));
  return steps.filter(
    (step, index) => ![isSuperseded, isReadAgain].some((drops) => drops(step, steps.slice(index + 1))),
  );
}
