// The accessible name, after the W3C's rules as Chromium applies them. A test holds the two together.
import { PHRASING } from "./kin.ts";
import { labelsOf } from "./labels.ts";
import { isPasswordField } from "./passwords.ts";
import { isControl, NAMED_BY_CONTENT } from "./roles.ts";
import { DRAWN } from "./sight.ts";
import { squeezed } from "./text.ts";
import { childElementsOf, closest, contentsOf, rootOf, styleOf } from "./tree.ts";

interface Naming {
  /** The element being named, which adds nothing to its own label. */
  subject: Element | undefined;
  /** Inside a label that is itself hidden, hidden content counts. */
  withHidden: boolean;
  followReferences: boolean;
}

const BUTTON_DEFAULTS: Record<string, string> = { submit: "Submit", reset: "Reset", button: "" };
const NO_TEXT = new Set(["script", "style", "noscript", "template", "desc", "iframe"]);
const QUOTES: Record<string, string> = { "open-quote": "“", "close-quote": "”" };
const NESTED_AREAS = /^(group|menu|tree|listbox|dialog)$/;

function generated(element: Element, pseudo: "::before" | "::after"): string {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (!content.includes('"')) return QUOTES[content] ?? "";
  if (style.display === "none" || style.visibility !== "visible") return "";
  const [drawn = "", alternative] = content.replace(/url\(".*?"\)/g, "").split(/(?:^|["\s]) \/ (?=")/);
  const spoken = alternative ?? drawn;
  const text = [...spoken.matchAll(/"((?:[^"\\]|\\.)*)"/g)]
    .map(([, part = ""]) => part.replace(/\\[\da-f]{1,6} ?/g, " ").replace(/\\(.)/g, "$1"))
    .join("");
  return text && (alternative || style.display !== "inline") ? ` ${text} ` : text;
}

function contentOf(element: Element, naming: Naming, visible = true): string {
  let text = generated(element, "::before");
  for (const child of contentsOf(element)) {
    if (typeof child !== "string") text += partOf(child, naming);
    else if (visible) text += child;
  }
  return text + generated(element, "::after");
}

function embeddedValue(element: Element): string | undefined {
  if (element.matches("select, textarea") && isPasswordField(element)) return undefined;
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(" ");
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLInputElement) {
    const { type, value } = element;
    return /checkbox|radio|hidden|file|image/.test(type) || isPasswordField(element) ? undefined : value;
  }
  const role = element.getAttribute("role");
  if (role === "textbox" && element instanceof HTMLElement) return element.innerText;
  if (role !== "slider" && role !== "spinbutton") return undefined;
  return element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? undefined;
}

/** The name that an element has without its content, when it is part of another's. */
function ownName(element: Element, naming: Naming): string {
  return embeddedValue(element) || ariaName(element, naming) || markupName(element) || placeholderOf(element);
}

function placeholderOf(element: Element): string {
  const placeholder = element.getAttribute("placeholder") || element.getAttribute("aria-placeholder");
  return placeholder && !element.matches("[type=checkbox], [type=radio]") ? placeholder : "";
}

function isMuted(element: Element): boolean {
  return element.getAttribute("aria-hidden") === "true";
}

/** A control that is hidden until the mouse comes keeps its name. */
function isHiddenAlong(part: Element, subject: Element | undefined): boolean {
  return subject !== undefined && styleOf(subject).visibility !== "visible" && subject.contains(part);
}

/** What an element inside a name contributes to it. */
function partOf(element: Element, naming: Naming): string {
  if (element === naming.subject || NO_TEXT.has(element.localName)) return "";
  if (element.localName === "br") return " ";
  const { display, visibility } = styleOf(element);
  if (!naming.withHidden && (display === "none" || isMuted(element) || element.hasAttribute("inert"))) return "";
  if (NESTED_AREAS.test(element.getAttribute("role") ?? "") && naming.followReferences) return " ";
  const visible = naming.withHidden || visibility === "visible" || isHiddenAlong(element, naming.subject);
  const isBare = PHRASING.has(element.localName) && element.getAttributeNames().every((name) => name === "class");
  const own = visible && !isBare ? ownName(element, naming) : "";
  if (own) return ` ${own} `;
  const content = contentOf(element, naming, visible);
  return display === "inline" ? content : ` ${content} `;
}

function isHidden(element: Element): boolean {
  if (element.checkVisibility({ visibilityProperty: true })) return false;
  // With `display: contents` it has no box, though its text is drawn.
  return getComputedStyle(element).display !== "contents" || !element.parentElement || isHidden(element.parentElement);
}

function labelText(label: Element, subject: Element | undefined): string {
  const naming = { subject, withHidden: isMuted(label) || isHidden(label), followReferences: false };
  return ownName(label, naming) || contentOf(label, naming).trim() || (label.getAttribute("title") ?? "");
}

function ariaName(element: Element, { followReferences }: Pick<Naming, "followReferences">): string {
  // The property also has the elements that a script set in place of ids.
  const labels = followReferences && element.hasAttribute("aria-labelledby") ? element.ariaLabelledByElements : null;
  // A field's value is no part of its name, but a button's text is part of the row that names it.
  const subject = labels && embeddedValue(element) !== undefined ? element : undefined;
  const referenced = labels?.map((label) => labelText(label, subject)).join(" ") ?? "";
  return referenced.trim() || (element.getAttribute("aria-label")?.trim() ?? "");
}

/** The name that the element's own kind of markup gives it. */
function markupName(element: Element): string {
  if (element instanceof HTMLInputElement) {
    if (element.type === "image") return element.alt || element.value || element.title || "Submit";
    const fallback = BUTTON_DEFAULTS[element.type];
    return fallback === undefined ? "" : (element.getAttribute("value") ?? fallback);
  }
  if (element.localName === "img" || element.localName === "area") {
    if (/^(none|presentation)$/.test(element.getAttribute("role") ?? "")) return "";
    return element.getAttribute("alt") ?? element.getAttribute("title") ?? "";
  }
  if (!(element instanceof SVGElement)) return "";
  const symbol = element instanceof SVGUseElement && rootOf(element).getElementById(element.href.baseVal.slice(1));
  return titleOf(element) || (symbol ? titleOf(symbol) : "");
}

function titleOf(element: Element): string {
  return childElementsOf(element).find(({ localName }) => localName === "title")?.textContent ?? "";
}

/** The name that the page gave an element on purpose. */
export function givenName(element: Element): string {
  return squeezed(ariaName(element, { followReferences: true }));
}

/** Tooltip libraries copy their text into `aria-label`, some only once the mouse has come by. */
export function isNamedByTooltip(element: Element): boolean {
  const label = element.getAttribute("aria-label");
  const holdsLabel = (name: string): boolean =>
    /tooltip|tippy|original-title/.test(name) && element.getAttribute(name) === label;
  return Boolean(label) && element.getAttributeNames().some(holdsLabel);
}

export function contentName(element: Element): string {
  return squeezed(
    markupName(element) || contentOf(element, { subject: element, withHidden: false, followReferences: true }),
  );
}

export function nameOf(element: Element, role: string): string {
  const labels = element.localName === "a" ? [] : labelsOf(element);
  // A field that is hidden along with its label keeps its name, and so its id.
  const labelled = labels.filter((label) => !isHidden(label) || isHidden(element));
  return (
    givenName(element) ||
    squeezed(labelled.map((label) => labelText(label, element)).join(" ")) ||
    (NAMED_BY_CONTENT.has(role) ? contentName(element) : "") ||
    squeezed(element.getAttribute("title") || placeholderOf(element))
  );
}

const MOST_TEXTS_TRIED = 200;

/** The first text that is drawn in an element, outside the controls that it holds. */
export function firstTextOf(element: Element): string {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let tried = 0; tried < MOST_TEXTS_TRIED && texts.nextNode(); tried++) {
    const { nodeValue, parentElement } = texts.currentNode;
    if (!/[\p{L}\p{N}]/u.test(nodeValue ?? "") || !parentElement?.checkVisibility(DRAWN)) continue;
    if (closest(parentElement, (above) => above === element || isControl(above)) === element)
      return squeezed(nodeValue ?? "");
  }
  return "";
}

/** The text that a stylesheet puts into an element. */
export function generatedText(element: Element): string {
  return generated(element, "::before") + generated(element, "::after");
}
