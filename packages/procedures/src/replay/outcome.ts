// Whether a step has done what it did when it was taught.
import type { Params, Survey } from "@windowseat/protocol";
import { conditionOf } from "../distill/generalise.ts";
import type { Condition } from "../file/format.ts";
import { fitsRequest, fitsShape, pathOf } from "../match/addresses.ts";
import { folded } from "../match/words.ts";
import { asksForLogin } from "./obstacles.ts";
import type { Move, Moved, Stage } from "./stage.ts";
import { captchaShown, loginNeeded, Stop } from "./stop.ts";

const PATIENCE_MS = 5000;
const LOOK_EVERY_MS = 150;

type Part = keyof Condition;

const spaceless = (text: string): string => folded(text).replaceAll(" ", "");

export function unmetOnPage({ url, text }: Condition, survey: Survey): Part[] {
  const parts: (Part | false)[] = [
    url !== undefined && !fitsShape(url, survey.url) && "url",
    text !== undefined && !spaceless(survey.text).includes(spaceless(text)) && "text",
  ];
  return parts.filter((part) => part !== false);
}

/** After a repair, a step may send what it was taught to send, and until it has, nothing else. */
export function onlyAsTaught({ sends = [] }: Condition = {}): Move["lets"] {
  let hasSent = false;
  return ({ request, isNavigation }) => {
    if (sends.some((shape) => fitsRequest(shape, request))) return (hasSent = true);
    return request.startsWith("GET ") && (hasSent || !isNavigation || sends.length === 0);
  };
}

export interface Expectation {
  until: Condition;
  step: Moved;
  params: Params;
  /** Whether a later step will show that this one led to the right place. */
  isOnTheWay: boolean;
  /** Whether the site's wording is known to have changed. */
  isReworded: boolean;
}

function explain(part: Part | undefined, { sends, url, text }: Condition, survey: Survey): string {
  if (part === "sends") return `it did not send ${sends?.join(" or ")}`;
  if (part === "url") return `the page is ${pathOf(survey.url)} and not ${url}`;
  return part === "text" ? `the page does not show ${JSON.stringify(text)}` : "its target is still on the page";
}

function refuseStrayRequest({ until: { sends = [] }, step }: Expectation): void {
  const isExpected = (request: string): boolean => sends.some((shape) => fitsRequest(shape, request));
  const sent = step.effect?.sent.filter(({ request }) => isExpected(request)) ?? [];
  const refused = sent.find(({ status = 200 }) => status >= 400);
  if (refused?.status === 401) throw loginNeeded();
  if (refused) {
    const said = step.effect?.news?.[0];
    const message = `The site answered ${refused.request} with status ${refused.status}${said ? `, and says ${JSON.stringify(said)}` : ""}. Check the values.`;
    throw new Stop("expect_failed", message);
  }
  // What goes to other hosts is most often analytics.
  const host = URL.parse(step.url)?.host;
  const stray = step.held.find((request) => sends.length > 0 || URL.parse(request.replace(/^\S+ /, ""))?.host === host);
  if (!stray || sent.length > 0) return;
  const message = `The repaired step tried to send ${stray}, which the taught one did not. That was held back. If the site has changed so, teach the job again.`;
  throw new Stop("blocked", message);
}

/**
 * Waits for the step's condition, and throws if it does not come to hold.
 * @returns The condition as it should read from now on, if the site has changed one part of it and the rest held.
 */
export async function awaitOutcome(stage: Stage, expectation: Expectation): Promise<Condition | undefined> {
  const { until, step, params, isOnTheWay, isReworded } = expectation;
  refuseStrayRequest(expectation);
  if (Object.values(until).every((part) => part === undefined) || !step.effect) return undefined;
  const { sent, targetLeft } = step.effect;
  // What typing sends is most often a suggestion or a draft, which comes late or not at all.
  const hasSent =
    /^(fill|type)$/.test(step.op) ||
    sent.some(({ request }) => until.sends?.some((shape) => fitsRequest(shape, request)));
  const now = conditionOf(step.url, step.effect, params, false);

  for (let waited = 0; ; waited += LOOK_EVERY_MS) {
    const survey = await stage.survey();
    const unmet: Part[] = [...(until.sends && !hasSent ? ["sends" as const] : []), ...unmetOnPage(until, survey)];
    // A text or an address proves more than the target's going, which a redesign is free to change.
    if (until.leaves && targetLeft === false && !until.text && !until.url && isOnTheWay === false) unmet.push("leaves");
    if (unmet.length === 0) return undefined;
    if (unmet.length === 1 && !survey.complaint && !asksForLogin(survey)) {
      if (unmet[0] === "url" && !until.sends && isOnTheWay) return { ...until, url: now.url };
      if (unmet[0] === "sends" && now.sends && until.text && sent.length === now.sends.length)
        return { ...until, sends: now.sends };
      const wentThrough = hasSent || until.url !== undefined;
      if (unmet[0] === "text" && isReworded && wentThrough && now.text && (!until.leaves || targetLeft))
        return { ...until, text: now.text };
    }
    if (pathOf(survey.url) !== pathOf(step.url) && asksForLogin(survey)) throw loginNeeded();
    if (waited >= PATIENCE_MS || (survey.complaint && waited >= 3 * LOOK_EVERY_MS)) {
      if (survey.captcha) throw captchaShown();
      const said = survey.complaint ?? step.effect.news?.[0];
      const message = `The step was done, but ${explain(unmet[0], until, survey)}.${said ? ` The page says ${JSON.stringify(said)}.` : ""} It was not repeated.`;
      throw new Stop("expect_failed", message);
    }
    await stage.pause(LOOK_EVERY_MS);
  }
}
