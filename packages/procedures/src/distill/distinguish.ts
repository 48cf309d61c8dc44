// Checks that a target picks one element among those like it, and adds what it takes to do so.
import type { ActedOn, Candidate, Params } from "@windowseat/protocol";
import { describeTarget, type Target } from "../file/format.ts";
import { filledIn, mapTexts, paramsIn } from "../file/template.ts";
import { DEFAULT_CONFIDENCE, pick, rank, sameNamed, type Scored, type Sought } from "../match/match.ts";
import { isAge, templated } from "./generalise.ts";

export interface Scene {
  candidates: Candidate[];
  meant: Candidate;
  params: Params;
  sought?: Omit<Sought, "target">;
}

function ranked(target: Target, { candidates, params, sought }: Scene): Scored[] {
  const filled = mapTexts(target, (text) => filledIn(text, params));
  const nameIsGiven = paramsIn(target.name).length > 0;
  // What is behind a dialog is no rival to what is in it.
  const inReach = candidates.filter(({ shutOut }) => !shutOut);
  return rank({ peers: [], ...sought, target: filled, nameIsGiven }, inReach);
}

function picksMeant(target: Target, scene: Scene): boolean {
  const { candidate, exact } = pick(target, ranked(target, scene), DEFAULT_CONFIDENCE) ?? {};
  const { index, href } = scene.meant;
  return Boolean(exact) && (candidate?.index === index || (href !== undefined && candidate?.href === href));
}

/** The target itself, else with the text near it, else with its position. Undefined if none of them picks it. */
export function distinguished(target: Target, scene: Scene): Target | undefined {
  if (picksMeant(target, scene)) return target;
  const { near, index } = scene.meant;
  const withText = { ...target, near: near && templated(near, scene.params) };
  if (near && !isAge(near) && picksMeant(withText, scene)) return withText;
  const alike = sameNamed(ranked(target, scene));
  const nth = `${alike.findIndex(({ candidate }) => candidate.index === index) + 1} of ${alike.length}`;
  return picksMeant({ ...target, nth }, scene) ? { ...target, nth } : undefined;
}

/** A taught target, checked against the controls that had the same role and name when it was recorded. */
export function checked(target: Target, actedOn: ActedOn, params: Params): { target: Target; warning?: string } {
  const { before = [], after = [], more } = actedOn.twins ?? {};
  const candidates = [...before, actedOn, ...after].map((each, index) => ({
    ...each,
    index,
    group: each.form ?? "",
    area: actedOn.area,
  }));
  const meant = candidates[before.length] ?? { ...actedOn, index: 0 };
  const sure = distinguished(target, { candidates, meant, params });
  const subject = describeTarget(target);
  if (!sure || (sure.nth && more))
    return {
      target,
      warning: `Nothing tells ${subject} from the others like it, so a run will stop here. Correct this step's target.`,
    };
  const byPosition = `Only its position (${sure.nth}) tells ${subject} from the others like it. If they change places, a run acts on another.`;
  return { target: sure, warning: sure.nth && byPosition };
}
