// What a repair changes in the file.
import { meaningSchema, type ActedOn, type Params } from "@windowseat/protocol";
import { distinguished } from "../distill/distinguish.ts";
import { generalTarget } from "../distill/generalise.ts";
import { intentOf } from "../distill/naming.ts";
import type { ProcedureStep, Target } from "../file/format.ts";
import { filledIn, mapTexts, paramsIn } from "../file/template.ts";
import { isRegion, pickRegion, rankRegions } from "../match/regions.ts";
import type { Found } from "./search.ts";

const definedKeys = (target: Target): Partial<Target> =>
  Object.fromEntries(Object.entries(target).filter(([, value]) => value !== undefined));

/**
 * The target as it should read from now on. It keeps each key that the element does not contradict, since a person
 * may have written it. Undefined if no target would find that element again.
 */
export function repairedTarget(
  old: Target,
  found: Found,
  actedOn: ActedOn | undefined,
  all: Params,
): Target | undefined {
  // Only the parameters that chose the target before: this run's other values may be in its row by chance.
  const used = paramsIn(JSON.stringify(old));
  const params = Object.fromEntries(Object.entries(all).filter(([name]) => used.includes(name)));
  const { candidate, survey, sought } = found;
  const seen = actedOn ?? { ...meaningSchema.parse(candidate), area: candidate.area };
  const fresh = { ...generalTarget(seen, params), row: old.row, rowHas: old.rowHas, near: old.near };
  const { alarming: _, nth: __, ...kept } = old;
  const drafts = [{ ...kept, ...definedKeys(fresh) }, fresh];
  if (isRegion(old)) {
    return drafts.find((draft) => {
      const target = mapTexts(draft, (text) => filledIn(text, params));
      const again = pickRegion(rankRegions({ target, columns: found.columns }, survey), undefined);
      return again?.exact && again.candidate.index === candidate.index;
    });
  }
  const scene = { candidates: survey.candidates, meant: candidate, params, sought };
  const targets = drafts.flatMap((draft) => distinguished(draft, scene) ?? []);
  // A position is too weak a reason to write without a person's word.
  return targets.find(({ nth }) => nth === undefined);
}

/** An intent that Windowseat wrote is written again. In any other, only the quoted name of the target changes. */
export function intentAfter(step: ProcedureStep, repaired: ProcedureStep, old: Target, now: Target): string {
  const plain = (each: ProcedureStep): string => intentOf({ ...each, intent: undefined });
  if (step.intent === undefined || step.intent === plain(step)) return plain(repaired);
  return old.name ? step.intent.replaceAll(JSON.stringify(old.name), () => JSON.stringify(now.name)) : step.intent;
}
