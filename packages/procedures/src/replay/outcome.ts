// Whether a step has done what it did when it was taught.
import { regExpSourceOf, type Params, type RecordedStep, type Survey } from "@windowseat/protocol";
import { conditionOf, steadyPart } from "../distill/generalise.ts";
import type { Condition, ProcedureStep } from "../file/format.ts";
import type { Edit } from "../file/write.ts";
import { fitsRequest, fitsShape, pathOf } from "../match/addresses.ts";
import { folded } from "../match/words.ts";
import { asksForLogin } from "./obstacles.ts";
import type { Stage } from "./stage.ts";
import { captchaShown, Doubt, loginNeeded, Stop } from "./stop.ts";

const PATIENCE_MS = 5000;
const LOOK_EVERY_MS = 150;
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;

type Part = keyof Condition;

/** "Confirmed" is not in "unconfirmed" or "not confirmed". Spaces do not count, since markup decides where they are. */
export function shows({ text: page }: Pick<Survey, "text">, text: string): boolean {
  const letters = Array.from(folded(text).replaceAll(" ", ""), regExpSourceOf).join(String.raw`\s*`);
  const wordStart = new RegExp(`^${LETTER}`, "u").test(folded(text)) ? `(?<!${LETTER})` : "";
  const notDenied = String.raw`(?<!(\bno|\bnot|\bnever|n['’]t) (be(en)? |yet )?)`;
  return new RegExp(wordStart + notDenied + letters, "u").test(page.normalize("NFKC").toLowerCase());
}

export function unmetOnPage({ url, text }: Condition, survey: Survey): Part[] {
  const parts: (Part | false)[] = [
    url !== undefined && !fitsShape(url, survey.url) && "url",
    text !== undefined && !shows(survey, text) && "text",
  ];
  return parts.filter((part) => part !== false);
}

/** The texts that a press brought up. A new page repeats some of the old one, and those prove nothing. */
export function newsOf({ effect }: RecordedStep, before: Survey | undefined): string[] {
  return (effect?.news ?? []).filter((text) => !before?.text.split("\n").some((line) => folded(line) === folded(text)));
}

export interface Expectation {
  index: number;
  /** The condition as the file has it, and with the parameters put in. */
  written: Condition;
  until: Condition;
  step: RecordedStep;
  news: string[];
  params: Params;
  submits: boolean;
  pinned?: boolean;
  /** Whether a later step will show that this one led to the right place. */
  isCheckedLater: boolean;
  /** Whether the next step is an `expect` on a text, which proves success wherever the page is. */
  isProvenNext: boolean;
  /** Set if the step's request was held back. It is asked again and again, because a page may send late. */
  doubt(): Doubt | undefined;
}

function explain(part: Part | undefined, { sends, url, text }: Condition, survey: Survey): string {
  if (part === "sends") return `it did not send ${sends?.join(" or ")}`;
  if (part === "url") return `the page is ${pathOf(survey.url)} and not ${url}`;
  return part === "text" ? `the page does not show ${JSON.stringify(text)}` : "its target is still on the page";
}

function refuseErrorStatus({ until: { sends = [] }, step }: Expectation): void {
  const sent = step.effect?.sent.filter(({ request }) => sends.some((shape) => fitsRequest(shape, request))) ?? [];
  const refused = sent.find(({ status = 200 }) => status >= 400);
  if (!refused) return;
  if (refused.status === 401) throw loginNeeded();
  const said = step.effect?.news?.[0];
  const message = `The site answered ${refused.request} with status ${refused.status}${said ? `, and says ${JSON.stringify(said)}` : ""}. Check the values.`;
  throw new Stop("expect_failed", message);
}

function unconfirmed(fault: string, shown: string[], change?: { proposal: string; edit: Edit }): Doubt {
  const said = shown[0] ? ` The page says ${JSON.stringify(shown[0])}.` : "";
  const message = `It was submitted, but not confirmed: ${fault}.${said} It was not repeated.`;
  return new Doubt("expect_failed", message, {
    kind: "outcome",
    shown,
    proposal: change && `take ${change.proposal} as proof of success`,
    edits: change ? [change.edit] : [],
  });
}

const steadyText = (news: string[], params: Params): string | undefined =>
  news.map((text) => steadyPart(text, params)).find(Boolean);

/** For an `expect` or a `wait` that does not hold after a submit. */
export function unconfirmedBy(
  step: ProcedureStep,
  index: number,
  survey: Survey,
  news: string[],
  params: Params,
): Doubt {
  const { text, gone, url } = step.op === "expect" || step.op === "wait" ? step : {};
  const now = text && !gone && !url ? steadyText(news, params) : undefined;
  const change = now ? { proposal: JSON.stringify(now), edit: { index, set: "text" as const, value: now } } : undefined;
  const fault = gone
    ? `the page still shows ${JSON.stringify(gone)}`
    : explain(text ? "text" : "url", { text, url }, survey);
  return unconfirmed(fault, news, change);
}

/** A refusal can have status 200 and any address, so only a person can say that new evidence means success. */
function newEvidence(
  { index, written, news, params }: Expectation,
  unmet: Part[],
  now: Condition,
): Parameters<typeof unconfirmed>[2] {
  const text = steadyText(news, params);
  const url = unmet.includes("url") ? now.url : written.url;
  if (!text && (unmet.includes("text") || !url || unmet.includes("leaves"))) return undefined;
  const kept = { ...written, url, text: unmet.includes("text") || !written.text ? text : written.text };
  const proposal = [kept.text && JSON.stringify(kept.text), kept.url && `the page ${kept.url}`]
    .filter(Boolean)
    .join(" on ");
  return { proposal, edit: { index, set: "until", value: kept } };
}

/**
 * Waits for the step's condition, and throws if it does not come to hold.
 * @returns The condition as it should read from now on, if an address has changed and something else proves success.
 */
export async function awaitOutcome(stage: Stage, expectation: Expectation): Promise<Condition | undefined> {
  const { until, step, params, news, submits, isCheckedLater, isProvenNext } = expectation;
  const refuseStray = (): void => {
    const doubt = expectation.doubt();
    if (doubt) throw doubt;
  };
  refuseStray();
  refuseErrorStatus(expectation);
  if (Object.values(until).every((part) => part === undefined) || !step.effect) return undefined;
  const { sent, targetLeft } = step.effect;
  // What typing sends is most often a suggestion or a draft, which comes late or not at all.
  const hasSent =
    /^(fill|type)$/.test(step.op) ||
    sent.some(({ request }) => until.sends?.some((shape) => fitsRequest(shape, request)));
  const now = conditionOf(step.url, step.effect, params, false);
  // A message may be gone by now, or be told only to screen readers. It was taught from the same news.
  const told = step.effect.news ?? [];
  const withNews = (survey: Survey): Survey => ({ ...survey, text: [survey.text, ...told].join("\n") });

  for (let waited = 0; ; waited += LOOK_EVERY_MS) {
    const survey = await stage.survey();
    refuseStray();
    const unmet: Part[] = [
      ...(until.sends && !hasSent ? ["sends" as const] : []),
      ...unmetOnPage(until, withNews(survey)),
    ];
    // A text or an address proves more than the target's going, which a redesign is free to change.
    if (until.leaves && targetLeft === false && !until.text && !until.url && !isCheckedLater) unmet.push("leaves");
    if (unmet.length === 0) return undefined;
    if (unmet.length === 1 && !expectation.pinned && !survey.complaint && !asksForLogin(survey)) {
      if (unmet[0] === "url" && (until.sends ? isProvenNext : isCheckedLater)) return { ...until, url: now.url };
      if (unmet[0] === "sends" && now.sends && until.text && sent.length === now.sends.length)
        return { ...until, sends: now.sends };
    }
    if (pathOf(survey.url) !== pathOf(step.url) && asksForLogin(survey)) throw loginNeeded();
    if (waited >= PATIENCE_MS || (survey.complaint && waited >= 3 * LOOK_EVERY_MS)) {
      if (survey.captcha) throw captchaShown();
      const fault = explain(unmet[0], until, survey);
      if (submits && !survey.complaint && !unmet.includes("sends"))
        throw unconfirmed(fault, news, newEvidence(expectation, unmet, now));
      const said = survey.complaint ?? step.effect.news?.[0];
      const message = `The step was done, but ${fault}.${said ? ` The page says ${JSON.stringify(said)}.` : ""} It was not repeated.`;
      throw new Stop("expect_failed", message);
    }
    await stage.pause(LOOK_EVERY_MS);
  }
}
