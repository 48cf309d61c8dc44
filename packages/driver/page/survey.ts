// The controls of a document as a procedure sees them, and what may keep it from going on.
import type { Candidate, Meaning } from "@windowseat/protocol";
import type { DocumentSurvey } from "../src/reader-api.ts";
import { uncheckedElementOf } from "./keys.ts";
import { groupOf, isNamelessArea, plainMeaningOf } from "./meaning.ts";
import { DRAWN } from "./sight.ts";
import { isDisabled } from "./states.ts";
import { brief, CONTROLS, DIALOGS } from "./surroundings.ts";
import { closest, elementAt, isInside, rootOf, styleOf } from "./tree.ts";

const OPENS =
  "[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded=false], details:not([open]) > summary, [role=tab]";
const CAPTCHAS =
  "[class*=captcha i], [id*=captcha i], input[name*=captcha i], img[alt*=captcha i], .cf-turnstile, " +
  "iframe:is([src*=captcha i], [title*=captcha i], [src*='challenges.cloudflare.com'], [src*=arkoselabs])";
const ASKS_FOR_A_HUMAN = /captcha|not a robot|(you are|you're|are you) (a )?human/i;
const PAGERS = "[class*=pagina i], [class*=pager i], [aria-label*=pagina i], [aria-label*=pages i]";
const MOST_REVEALED = 40;

const groups = new WeakMap<Element, number>();
let lastGroup = 0;

function numberOf(group: Element): string {
  if (!groups.has(group)) groups.set(group, ++lastGroup);
  return String(groups.get(group));
}

/** What its markup says that a button opens: by `aria-controls`, `commandfor`, a fragment, or a library's own attribute. */
function openedBy(control: Element): Element[] {
  if (control.localName === "summary") return control.parentElement ? [control.parentElement] : [];
  return [...control.attributes]
    .filter(({ name }) => /^(aria-controls|commandfor|popovertarget|href|data-.*)$/.test(name))
    .flatMap(({ value }) => rootOf(control).getElementById(value.replace(/^#/, "")) ?? []);
}

function fillsView(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width >= innerWidth * 0.9 && height >= innerHeight * 0.9;
}

function overlayFinder(): (element: Element | null) => Element | undefined {
  const known = new Map<Element, boolean>();
  const floats = (above: Element): boolean => {
    if (!known.has(above)) known.set(above, above.matches(DIALOGS) || styleOf(above).position === "fixed");
    return known.get(above) ?? false;
  };
  // A fixed shell around a whole application is no overlay.
  return (element) => closest(element, (above) => floats(above) && !above.querySelector("main, [role=main]"));
}

/** The dialog or veil that takes every click. */
function frontOf(overlayOf: ReturnType<typeof overlayFinder>): Element | undefined {
  const modal = [...document.querySelectorAll(":modal, [aria-modal=true]")].findLast((each) =>
    each.checkVisibility(DRAWN),
  );
  const corner = overlayOf(elementAt(2, innerHeight / 2));
  return modal ?? (corner && fillsView(corner) ? corner : undefined);
}

function showsCaptcha(): boolean {
  // A badge says that the page checks by itself, and asks nothing of a person.
  const isAsked = (element: Element): boolean =>
    element.checkVisibility(DRAWN) &&
    element.getBoundingClientRect().height > 10 &&
    !element.closest(".grecaptcha-badge, [src*='size=invisible']") &&
    !element.querySelector(".grecaptcha-badge") &&
    !element.matches("button, p, a, small, body, html");
  const asking = [...document.querySelectorAll("h1, h2, label, legend")].filter(({ textContent }) =>
    ASKS_FOR_A_HUMAN.test(textContent),
  );
  return [...document.querySelectorAll(CAPTCHAS), ...asking].some(isAsked);
}

function complaintOf(): string | undefined {
  const [invalid] = [...document.querySelectorAll("[aria-invalid=true], :user-invalid")].filter((each) =>
    each.checkVisibility(),
  );
  const alerts = [...document.querySelectorAll("[role=alert], [class*=error i]:not(html, body)")];
  const alert = alerts.find((each) => each.checkVisibility(DRAWN) && each.textContent.trim());
  const reason = invalid instanceof HTMLInputElement && invalid.validationMessage;
  return brief(alert?.textContent ?? (invalid && `${plainMeaningOf(invalid).name}: ${reason || "not valid"}`));
}

export function survey(keys: number[]): DocumentSurvey {
  const overlayOf = overlayFinder();
  const front = frontOf(overlayOf);
  const isInFront = (overlay: Element | undefined): boolean => {
    if (!overlay) return false;
    const { x, y, width, height } = overlay.getBoundingClientRect();
    return isInside(elementAt(x + width / 2, y + height / 2), overlay);
  };
  // Every button of an accordion may name the same container.
  const revealed = new Map<Element, Meaning>();
  const describe = (element: Element): Omit<Candidate, "index"> => {
    const overlay = overlayOf(element);
    const hidden = [...new Set(openedBy(element))]
      .flatMap((opened) => [...opened.querySelectorAll(CONTROLS)])
      .filter((control) => !control.checkVisibility(DRAWN));
    const reveals = hidden.slice(0, MOST_REVEALED).map((control) => {
      const meaning = revealed.get(control) ?? plainMeaningOf(control);
      revealed.set(control, meaning);
      return meaning;
    });
    return {
      ...plainMeaningOf(element),
      group: numberOf(groupOf(element)),
      overlay: overlay && overlay.textContent.replace(/\s+/g, " ").trim().slice(0, 300),
      shutOut: front !== undefined && !isInside(element, front) && !isInFront(overlay) && !isInFront(element),
      area: isNamelessArea(element) || undefined,
      disabled: isDisabled(element) || element.matches(".disabled, li.disabled > *") || undefined,
      leadsOn: element.matches("[rel~=next]") || undefined,
      inPager: element.closest(PAGERS) !== null || undefined,
      opens: element.matches(OPENS),
      reveals,
    };
  };
  const controls = keys.flatMap((key) => {
    const element = uncheckedElementOf(key);
    return element ? [{ key, ...describe(element) }] : [];
  });
  return { controls, modal: front !== undefined, captcha: showsCaptcha(), complaint: complaintOf() };
}
