// What tells a control from its twins: the row, card, dialog or landmark that it is in.
import type { Chain } from "@windowseat/protocol";
import { isExposed, selectorsOf, textOf, type Way } from "./locator-ways.ts";
import { HEADINGS, subjectOf } from "./surroundings.ts";
import { squeezed } from "./text.ts";

export interface Scope extends Pick<Way, "among" | "finds"> {
  chain: Chain;
}

const MOST_LEVELS = 12;
const LONGEST_TEXT = 80;
const LONGEST_HOLDER = 5000;
const ROLE_TAGS = Object.entries({
  row: "tr",
  listitem: "li",
  article: "article",
  dialog: "dialog",
  navigation: "nav",
  main: "main",
  group: "fieldset",
});

/** Playwright goes by the markup, and not by the slots through which it is drawn. */
export function holderOf(element: Element): Element | null {
  return element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
}

function kindsOf(holder: Element): { link: Chain[number]; among: string }[] {
  const declared = holder.getAttribute("role");
  const [role, tag] =
    ROLE_TAGS.find(([name, native]) => (declared ? declared === name : holder.localName === native)) ?? [];
  if (role && isExposed(holder) && !holder.closest("[role=presentation], [role=none]"))
    return [{ link: ["getByRole", role], among: `${tag}, [role=${role}]` }];
  return selectorsOf(holder).map((among) => ({ link: ["locator", among], among }));
}

function textsOf(holder: Element, subjects: string[]): string[] {
  const heading = squeezed(holder.querySelector(HEADINGS)?.textContent ?? "");
  const texts = [...subjects, heading].map((text) => text.replace(/…$/, "").slice(0, LONGEST_TEXT)).filter(Boolean);
  const whole = texts.length > 0 && holder.textContent.length < LONGEST_HOLDER ? textOf(holder) : "";
  return texts.filter((text) => whole.includes(text));
}

/** Nearest first, and those that a text names before those that only markup does. */
export function* scopesOf(element: Element, deep: boolean): Generator<Scope> {
  const holders: Element[] = [];
  for (let at = holderOf(element); at && at !== document.body && holders.length < MOST_LEVELS; at = holderOf(at))
    holders.push(at);
  const subjects = subjectOf(element) ?? [];
  for (const holder of holders) {
    for (const text of textsOf(holder, subjects)) {
      for (const { link, among } of kindsOf(holder)) {
        const sought = text.toLowerCase();
        const holds = (other: Element): boolean => textOf(other, deep).toLowerCase().includes(sought);
        yield { chain: [link, ["filter", { hasText: text }]], among, finds: holds };
        // "Order 1" is part of "Order 12".
        const holdsWhole = (other: Element): boolean =>
          holds(other) && [...other.querySelectorAll("*")].some((part) => textOf(part) === text);
        const has = { $locator: [["getByText", text, { exact: true }]] };
        if (holdsWhole(holder)) yield { chain: [link, ["filter", { has }]], among, finds: holdsWhole };
      }
    }
  }
  for (const holder of holders)
    for (const { link, among } of kindsOf(holder)) yield { chain: [link], among, finds: () => true };
}
