// Finds the target of a read on the page as it is now, and takes its data.
import type { Content, Region, Survey } from "@windowseat/protocol";
import { describeTarget, targetOf, type ReadStep } from "../file/format.ts";
import type { Row } from "../file/lists.ts";
import { paramsIn } from "../file/template.ts";
import { afterLabel, isRegion, pickRegion, rankRegions } from "../match/regions.ts";
import type { Scored } from "../match/match.ts";
import { isSame } from "../match/words.ts";
import { asksForLogin } from "../replay/obstacles.ts";
import { unmetOnPage } from "../replay/outcome.ts";
import type { Run } from "../replay/run.ts";
import type { Found } from "../replay/search.ts";
import { captchaShown, loginNeeded, noMatch, Stop } from "../replay/stop.ts";
import { dataOf, onlySays } from "./data.ts";

const PATIENCE_MS = 5000;
const LOOK_EVERY_MS = 250;
/** A page may say that it is empty, or show something else, just before its data comes. */
export const STEADY_MS = 500;

const GIVE_EMPTY = 'give this step "empty" with the words that the page then shows.';

export interface Look {
  data: string | Row[];
  found?: Found;
}

interface Located {
  survey: Survey;
  ranked: Scored[];
  found?: Found;
}

async function locate(run: Run, step: ReadStep): Promise<Located> {
  const { target, columns } = step;
  const search = run.searchFor();
  if (!isRegion(target) && search) return search.glance();
  const { written, procedure } = run.plan.at(run.progress.position);
  const page = await run.stage.survey();
  const { id, hooks } = target;
  const regions = isRegion(target) ? await run.stage.regions({ role: target.role, id, hooks }) : [];
  const sought = { target, columns, nameIsGiven: paramsIn(targetOf(written)?.name ?? "").length > 0 };
  const survey = { ...page, candidates: regions };
  const ranked = rankRegions(sought, survey);
  const best = pickRegion(ranked, procedure.confidence);
  const isAllowed = best && (best.exact || !(step.pinned || step.optional));
  return { survey: page, ranked, found: isAllowed ? { ...best, by: "match", survey, columns } : undefined };
}

/** A text that has its own label, such as "Total: 12", is read without it. */
function withoutLabel(content: Content, { name }: Region, wanted: string): Content {
  if (content.kind !== "text") return content;
  const label = isSame(name, wanted) || content.text.startsWith(`${name}:`) ? name : wanted;
  const isOwn = label !== name || content.text.startsWith(`${name}:`);
  return { ...content, text: (isOwn ? afterLabel(content.text, label) : undefined) ?? content.text };
}

async function lookOnce(run: Run, step: ReadStep): Promise<Look> {
  const { survey, ranked, found } = await locate(run, step);
  const nothing = { data: step.target.role === "list" || step.target.role === "table" ? [] : "" };
  const saysEmpty = step.empty !== undefined && unmetOnPage({ text: step.empty }, survey).length === 0;
  // On a page that says it has nothing to show, a repair could only find something else.
  if (saysEmpty && !found?.exact) return nothing;
  if (!found) {
    if (survey.captcha) throw captchaShown();
    if (asksForLogin(survey)) throw loginNeeded();
    const isTie = ranked.some(({ exact, objection }) => exact && !objection);
    if (step.optional && !isTie) return nothing;
    const note = step.empty === undefined && !isTie ? ` If the page may have nothing to show, ${GIVE_EMPTY}` : "";
    throw noMatch(step.target, ranked, { isTie, pinned: step.pinned, note });
  }
  const { index } = found.candidate;
  const content = await (isRegion(step.target) ? run.stage.readRegion(index, step.part) : run.stage.readValue(index));
  if (!content)
    throw new Stop("stale_id", `${describeTarget(step.target)} kept changing while it was read. Run it again.`);
  if (saysEmpty && onlySays(content, step.empty ?? "")) return { ...nothing, found };
  const data = dataOf(step, withoutLabel(content, found.candidate, step.target.name), run.progress.position);
  if (data.length > 0 || saysEmpty || step.optional) return { data, found };
  const remedy =
    step.empty === undefined
      ? `If that can be right, ${GIVE_EMPTY}`
      : `The page does not say ${JSON.stringify(step.empty)} either. Look at the site.`;
  throw new Stop("expect_failed", `${describeTarget(step.target)} is empty. ${remedy}`);
}

/**
 * Looks until the data is there, and throws the last fault if it does not come.
 * @param faultOf Says why data that was read cannot be the one that is awaited.
 */
export async function awaitData(run: Run, step: ReadStep, faultOf?: (look: Look) => Stop | undefined): Promise<Look> {
  let doubtfulSince: number | undefined;
  for (let waited = 0; ; waited += LOOK_EVERY_MS) {
    try {
      const look = await lookOnce(run, step);
      const fault = faultOf?.(look);
      if (fault) throw fault;
      const isSure = look.data.length > 0 && look.found?.exact;
      if (isSure || waited - (doubtfulSince ??= waited) >= STEADY_MS) return look;
    } catch (error) {
      doubtfulSince = undefined;
      if (!(error instanceof Stop) || waited >= PATIENCE_MS) throw error;
    }
    await run.stage.pause(LOOK_EVERY_MS);
  }
}
