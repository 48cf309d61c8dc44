// The ways in which Playwright could name an element, best first. Its roles and names are not quite ours.
import type { Chain } from "@windowseat/protocol";
import { labelsOf } from "./labels.ts";
import { firstTextOf, nameOf } from "./names.ts";
import { isControl, roleOf } from "./roles.ts";
import { legible } from "./text.ts";
import { closest, shadowOf } from "./tree.ts";

/** `finds` errs towards yes, so that what is unique by it is unique for Playwright. */
export interface Way {
  chain: Chain;
  among: string;
  finds: (other: Element) => boolean;
}

const LONGEST_NAME = 80;
const MOST_WORDS = 8;
const TAGS: Record<string, string> = { link: "a, area", button: "button, input", option: "option" };
/** Playwright spaces the names of these parts differently, or counts some that Chromium does not. */
const NAMED_PARTS = "[alt], [title], [aria-label], [aria-labelledby], title, use, input, select, textarea, slot, q";
const NAMED_BY_TEXT = ":is(a, button):not([aria-label], [aria-labelledby])";
const ATTRIBUTES = ["name", "id", "aria-label", "title", "data-test", "data-cy", "data-qa", "href", "alt", "for"];
/** An id that a framework made up is another on the next visit. */
const GENERATED = /\d{3}|[:«»]|_r_|[\da-f]{8}/;

/** A node's text as Playwright reads it: through shadow roots, and hidden or not. Without `deep` it is a quick guess. */
export function textOf(node: Node, deep = true): string {
  const raw = (part: Node): string => {
    if (part instanceof Text) return part.data;
    if (part instanceof Element && /^(script|style|noscript)$/.test(part.localName)) return "";
    const root = part instanceof Element && shadowOf(part);
    return [...part.childNodes, ...(root ? [root] : [])].map(raw).join("");
  };
  return (deep ? raw(node) : (node.textContent ?? ""))
    .replace(/[\u200b\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function isExposed(element: Element): boolean {
  const isDrawn = element.checkVisibility({ visibilityProperty: true });
  return isDrawn && !closest(element, (above) => above.getAttribute("aria-hidden") === "true");
}

function isPlainlyNamed(element: Element, name: string): boolean {
  if (element.getAttribute("aria-label")?.trim() === name && !element.hasAttribute("aria-labelledby")) return true;
  const sources = [element, ...labelsOf(element), ...(element.ariaLabelledByElements ?? [])];
  const hasGlyph = (part: Element): boolean =>
    ["::before", "::after"].some((pseudo) => /"[^"]/.test(getComputedStyle(part, pseudo).content));
  return sources.every(
    (source) =>
      legible(source.textContent) === source.textContent &&
      [source, ...source.querySelectorAll("*")].every(
        (part) =>
          !hasGlyph(part) && !shadowOf(part) && (part === source || part === element || !part.matches(NAMED_PARTS)),
      ),
  );
}

/** A control with no name may still show a text, such as "Labels" on a list that the page draws itself. */
function byShownText(element: Element, any: Way): Way[] {
  const text = element.matches("select, textarea") ? "" : firstTextOf(element).slice(0, LONGEST_NAME);
  if (!text || !textOf(element).includes(text)) return [any];
  const holds = (other: Element): boolean => textOf(other).toLowerCase().includes(text.toLowerCase());
  const chain: Chain = [...any.chain, ["filter", { hasText: text }]];
  return [{ ...any, chain, finds: (other) => any.finds(other) && holds(other) }];
}

function byRole(element: Element): Way[] {
  const role = roleOf(element);
  const declared = element.getAttribute("role")?.trim();
  const isKnown = declared
    ? declared === role
    : !element.matches("summary, [switch], :not(a, button, input, select, textarea)");
  if (!isKnown || !isControl(element, role) || !isExposed(element)) return [];
  const among = `${TAGS[role] ?? "input, select, textarea"}, [role]`;
  const hasRole = (other: Element): boolean => roleOf(other) === role;
  const name = nameOf(element, role);
  if (!name)
    return byShownText(element, {
      chain: [["getByRole", role]],
      among,
      finds: (other) => hasRole(other) && isExposed(other),
    });
  // Playwright takes no name from the placeholder of some types of field.
  if (element.matches("[aria-placeholder], [type=date][placeholder], [type=time][placeholder]")) return [];

  const words = name.slice(0, LONGEST_NAME).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const isExact = name.length <= LONGEST_NAME && isPlainlyNamed(element, name);
  if (!isExact && words.length === 0) return [];
  const loose = new RegExp(words.slice(0, MOST_WORDS).join(".*"));
  // Working out a name is what costs, and a long page has thousands.
  const isRuledOut = (other: Element): boolean => {
    const text = other.matches(NAMED_BY_TEXT) ? other.textContent : "";
    const lacksWord = text.trim() !== "" && words.slice(0, MOST_WORDS).some((word) => !text.includes(word));
    return lacksWord && !other.querySelector(NAMED_PARTS);
  };
  const isNamed = (other: string): boolean => (isExact ? other === name : loose.test(other));
  return [
    {
      chain: [["getByRole", role, isExact ? { name, exact: true } : { name: { $regexp: loose.source, flags: "" } }]],
      among,
      finds: (other) => !isRuledOut(other) && hasRole(other) && isNamed(nameOf(other, role)) && isExposed(other),
    },
  ];
}

const bySelector = (selector: string): Way => ({ chain: [["locator", selector]], among: selector, finds: () => true });
const cssString = (value: string): string => `'${value.replace(/['\\]/g, "\\$&")}'`;

export function selectorsOf(element: Element): string[] {
  const tag = CSS.escape(element.localName);
  const attributes = ATTRIBUTES.flatMap((name) => {
    const value = element.getAttribute(name);
    if (!value || value.length > LONGEST_NAME || /\p{Cc}/u.test(value)) return [];
    return /^(id|for)$/.test(name) && GENERATED.test(value) ? [] : `${tag}[${name}=${cssString(value)}]`;
  });
  const classes = [...element.classList].filter((name) => /^[a-z][a-z_-]*$/i.test(name));
  // A frame's query tends to hold a token.
  const source =
    element.localName === "iframe" &&
    element
      .getAttribute("src")
      ?.replace(/[?#\p{Cc}][^]*/u, "")
      .slice(0, LONGEST_NAME);
  if (source) attributes.push(`iframe[src^=${cssString(source)}]`);
  return [...attributes, ...classes.slice(0, 3).map((name) => `${tag}.${name}`), tag];
}

/** Playwright finds the innermost element that holds a text, and a click there reaches the one around it. */
function byText(element: Element): Way[] {
  const holdsFields = element.matches("input, select, textarea, iframe, [contenteditable], [role=combobox]");
  const text = holdsFields || element.textContent.length > 4 * LONGEST_NAME ? "" : textOf(element);
  if (!text || text.length > LONGEST_NAME) return [];
  const [word = ""] = text.split(" ");
  const says = (other: Element): boolean =>
    other instanceof HTMLInputElement
      ? other.value === text
      : (other.textContent.includes(word) || shadowOf(other) !== undefined) &&
        other.textContent.length < 40 * LONGEST_NAME &&
        textOf(other) === text;
  const finds = (other: Element): boolean =>
    other === element ||
    (says(other) &&
      !other.contains(element) &&
      !element.contains(other) &&
      ![...other.querySelectorAll("*")].some(says));
  return [{ chain: [["getByText", text, { exact: true }]], among: "body *, :host *", finds }];
}

export function waysOf(element: Element): Way[] {
  const [testId, placeholder] = [element.getAttribute("data-testid"), element.getAttribute("placeholder")];
  const has = (name: string, value: string, link: Chain[number]): Way => ({
    chain: [link],
    among: `[${name}]`,
    finds: (other) => other.getAttribute(name)?.trim() === value.trim(),
  });
  const roles = byRole(element);
  return [
    ...roles,
    ...(testId ? [has("data-testid", testId, ["getByTestId", testId])] : []),
    ...(placeholder ? [has("placeholder", placeholder, ["getByPlaceholder", placeholder, { exact: true }])] : []),
    ...(roles.length > 0 ? [] : byText(element)),
    ...selectorsOf(element).map(bySelector),
  ];
}
