// What a redesign puts between a page and its form: a banner to close, or a button that opens the form.
import type { Candidate, Survey } from "@windowseat/protocol";
import { SIGN_IN } from "../distill/passwords.ts";
import { pathOf } from "../match/addresses.ts";
import type { Target } from "../file/format.ts";
import { isNamedAlike, kindOf } from "../match/clues.ts";
import { DEFAULT_CONFIDENCE, pick, rank, winnerOf, type Sought } from "../match/match.ts";
import { isSame, similarity, soundsHarmful } from "../match/words.ts";

const CLOSES = /^[×✕✖x]$|^(close|dismiss|no,? thanks|not now|(maybe )?later|skip|got it)\b/i;
const DECLINES = /\b(reject|decline|refuse|deny|necessary|essential)\b/i;
const MOST_TRIED = 3;
const MOST_IN_BANNER = 6;

/** Nothing that sends a form, leaves the page or looks harmful is ever tried. */
function isHarmless(control: Candidate): boolean {
  const { href, type, name, alarming, form } = control;
  const submits = type === "submit" && form !== "DIALOG";
  return kindOf(control) === "pressed" && !submits && !href?.match(/^[^#]/) && !alarming && !soundsHarmful(name);
}

export interface Try {
  control: Candidate;
  /** An answer to a cookie notice may go to the server. Any other try may send nothing. */
  answersCookies?: boolean;
  reason: string;
}

/** The buttons that may close what lies over `target`, the least committal first. */
export function closers({ candidates }: Survey, target: Candidate | undefined): Try[] {
  const overlays = Map.groupBy(
    candidates.filter(({ overlay, shutOut }) => overlay !== undefined && overlay !== target?.overlay && !shutOut),
    ({ overlay = "" }) => overlay,
  );
  const tries = [...overlays].flatMap(([text, controls]) => {
    const isConsent = /cookie/i.test(text);
    const allowed = controls.filter(
      (control) => isHarmless(control) || (isConsent && control.type === "submit" && !soundsHarmful(control.name)),
    );
    return allowed.flatMap((control) => {
      const closes = [control.name, control.label].some((name = "") => CLOSES.test(name));
      const order = closes ? 0 : DECLINES.test(control.name) ? 1 : isConsent ? 2 : 3;
      // What has many controls is part of the application, and any of them may do something.
      if (order === 3 && (controls.length > MOST_IN_BANNER || control.area)) return [];
      return { control, order, answersCookies: isConsent, reason: "it closes a banner that was in the way" };
    });
  });
  return tries.sort((a, b) => a.order - b.order).slice(0, MOST_TRIED);
}

/** A page that draws itself anew closes the panel that a step has opened. This is that step's button, if the target is hidden in its panel. */
export function closedAgain({ candidates }: Survey, opener: Target, target: Target): Try[] {
  const ranked = rank({ target: opener, peers: [] }, candidates);
  const { candidate: control, exact } = pick(opener, ranked, DEFAULT_CONFIDENCE) ?? {};
  if (!control || !exact || !control.opens || control.shutOut || !isHarmless(control)) return [];
  const hidesTarget = control.reveals?.some((hidden) => hidden.role === target.role && isNamedAlike(target, hidden));
  return hidesTarget ? [{ control, reason: "its panel had closed again" }] : [];
}

/** The buttons that may bring the target onto the page, the likeliest first. */
export function openers({ candidates }: Survey, sought: Sought, threshold: number): Try[] {
  const { target, peers } = sought;
  const titles = [
    target.heading,
    ...[target, ...peers].filter((each) => kindOf(each) === "pressed").map(({ name }) => name),
  ];
  const buttons = candidates.filter((control) => !control.shutOut && isHarmless(control));
  const inContent = buttons.filter(
    ({ overlay, landmark = "main", row }) => overlay === undefined && !row && /main|form/.test(landmark),
  );
  // With the rest of its form in sight, the target has been taken out and not put away.
  const formIsAway = !peers.some((peer) => winnerOf(rank({ target: peer, peers: [] }, candidates), threshold));
  const tries = buttons.map((control) => {
    const hidden = (control.reveals ?? []).map((meaning, index) => ({ ...meaning, index, group: "hidden" }));
    if (winnerOf(rank({ ...sought, filledGroup: undefined }, hidden), threshold))
      return { control, points: 10, reason: "the target is in what this opens" };
    const isKnown = [target, ...peers].some(({ beside }) => beside?.some((name) => isSame(name, control.name)));
    const mayHide = kindOf(target) !== "pressed" || control.opens;
    if (!mayHide || !formIsAway || isKnown || hidden.length > 0 || control.overlay !== undefined) return undefined;
    const alike = Math.max(0, ...titles.map((title) => similarity(title, control.name)));
    const isPlaced = inContent.includes(control) && inContent.length <= MOST_TRIED;
    const points = (alike >= 0.4 ? 2 * alike : 0) + (control.opens ? 0.5 : 0) + (isPlaced ? 1 : 0);
    return points >= 0.8 ? { control, points, reason: "the target appeared once this was pressed" } : undefined;
  });
  return tries
    .filter((each) => each !== undefined)
    .sort((a, b) => b.points - a.points)
    .slice(0, MOST_TRIED);
}

export function asksForLogin({ url, candidates }: Survey): boolean {
  const fields = candidates.filter((control) => kindOf(control) === "field" && !control.shutOut);
  const passwords = fields.filter(({ type, autocomplete }) => type === "password" && autocomplete !== "new-password");
  const around = fields.filter(({ group }) => group === passwords[0]?.group);
  const asksForCode = fields.some(({ autocomplete }) => autocomplete === "one-time-code");
  // An application's pages about users and groups may be under /auth too, and those have longer forms.
  const isLoginPage = SIGN_IN.test(pathOf(url)) && fields.length <= 3;
  return (passwords.length === 1 && around.length <= 3) || asksForCode || isLoginPage;
}
