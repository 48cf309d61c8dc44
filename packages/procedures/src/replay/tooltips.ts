// An icon that has no name in the markup may tell it in a tooltip, which is drawn only under the mouse.
import type { Candidate, Survey } from "@windowseat/protocol";
import { describeTarget, type Target } from "../file/format.ts";
import { kindOf } from "../match/clues.ts";
import { folded } from "../match/words.ts";
import { Permit } from "./permit.ts";
import type { Stage } from "./stage.ts";

const MOST_ICONS = 24;
const TOOLTIP_MS = 800;

const keyOf = (icon: Candidate): string => `${describeTarget(icon)} ${icon.group} ${icon.place}`;

/**
 * Hovers over every icon of the target's role, and presses nothing.
 * @returns The latest survey, in which an icon has the target's name if it alone showed it. Undefined if none was tried.
 */
export async function withTooltipNames(stage: Stage, first: Survey, target: Target): Promise<Survey | undefined> {
  const name = folded(target.name);
  const isIcon = ({ role, nameless, label, shutOut }: Candidate): boolean =>
    role === target.role && Boolean(nameless) && !label && !shutOut;
  const keys = first.candidates.filter(isIcon).map(keyOf);
  if (!name || target.nameless || kindOf(target) !== "pressed" || keys.length === 0 || keys.length > MOST_ICONS)
    return undefined;
  const timesShown = ({ text }: Survey): number => text.split("\n").filter((line) => folded(line) === name).length;
  const iconAt = ({ candidates }: Survey, key: string): Candidate | undefined => {
    const [only, another] = candidates.filter((each) => isIcon(each) && keyOf(each) === key);
    return another ? undefined : only;
  };
  const telling: string[] = [];
  let survey = first;
  for (const key of keys) {
    const icon = iconAt(survey, key);
    if (!icon) continue;
    const rule = new Permit({ page: survey.url });
    const { error } = await stage.perform({ action: { op: "hover" }, on: icon.index, rule });
    if (!error) await stage.pause(TOOLTIP_MS);
    survey = await stage.survey();
    // A menu that opens under the mouse may have the name too, as one of its items.
    const isItem = survey.candidates.some(({ role, name: own }) => role !== "element" && folded(own) === name);
    if (!error && !isItem && timesShown(survey) > timesShown(first)) telling.push(key);
  }
  const [key, another] = telling;
  const meant = key && !another ? iconAt(survey, key) : undefined;
  const candidates = survey.candidates.map((each) => (each === meant ? { ...each, name: target.name } : each));
  return { ...survey, candidates };
}
