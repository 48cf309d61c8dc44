// An application may save its layout or a draft on a timer. Whichever step that falls into, it is no proof of that step.
import type { RecordedStep } from "@windowseat/protocol";
import { pathOf } from "../match/addresses.ts";

/** A request that follows steps on this many different controls belongs to none of them. */
const MANY_CONTROLS = 3;

const keyOf = ({ request }: { request: string }): string =>
  request.replace(/ (.*)/, (_, url: string) => ` ${pathOf(url)}`);
const onlyLooks = ({ op, fields }: RecordedStep): boolean => /^(hover|scroll)$/.test(op) || fields.button === "right";

function isHousekeeping(steps: RecordedStep[]): boolean {
  const controls = new Set(steps.map(({ op, target }) => JSON.stringify([op, target?.role, target?.name])));
  return controls.size >= MANY_CONTROLS || (controls.size > 1 && steps.some(onlyLooks));
}

/** Where one address takes all of a site's requests, it is all the proof there is, so the last step that sent keeps it. */
export function withoutHousekeeping(steps: RecordedStep[]): RecordedStep[] {
  const sent = steps.flatMap((step) => step.effect?.sent.map((each) => ({ step, key: keyOf(each) })) ?? []);
  const groups = [...Map.groupBy(sent, ({ key }) => key)];
  const chores = groups.flatMap(([key, own]) => (isHousekeeping(own.map(({ step }) => step)) ? key : []));
  if (chores.length === groups.length) return steps;
  return steps.map((step) => {
    const own = step.effect?.sent.filter((each) => !chores.includes(keyOf(each))) ?? [];
    const isOnlyProof = own.length === 0 && step === sent.at(-1)?.step;
    return step.effect && !isOnlyProof ? { ...step, effect: { ...step.effect, sent: own } } : step;
  });
}
