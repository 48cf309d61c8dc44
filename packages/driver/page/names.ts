// The accessible name, after the W3C's rules as Chromium applies them. A test holds the two together.
import { labelsOf } from "./labels.ts";
import { isPasswordField } from "./passwords.ts";
import { NAMED_BY_CONTENT } from "./roles.ts";
import { squeezed } from "./text.ts";
import { childElementsOf, childrenOf, rootOf } from "./tree.ts";

interface Naming {
  /** The element being named, which adds nothing to its own label. */
  subject: Element;
  /** Inside a label that is itself hidden, hidden content counts. */
  withHidden: boolean;
  followReferences: boolean;
}

const BUTTON_DEFAULTS: Record<string, string> = { submit: "Submit", reset: "Reset", button: "" };
const NO_TEXT = new Set(["script", "style", "noscript", "template", "desc", "iframe"]);
const NESTED_AREAS = /^(group|menu|tree|listbox|dialog)$/;

function generated(element: Element, pseudo: "::before" | "::after"): string {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (!content.includes('"') || style.display === "none") return "";
  const spoken =
    content
      .replace(/url\(".*?"\)/g, "")
      .split(/(?:^|["\s]) \/ (?=")/)
      .at(-1) ?? "";
  const text = [...spoken.matchAll(/"((?:[^"\\]|\\.)*)"/g)]
    .map(([, part = ""]) => part.replace(/\\[\da-f]{1,6} ?/g, " ").replace(/\\(.)/g, "$1"))
    .join("");
  return text && style.display !== "inline" ? ` ${text} ` : text;
}

function contentOf(element: Element, naming: Naming, visible = true): string {
  let text = generated(element, "::before");
  for (const child of childrenOf(element)) {
    if (child instanceof Element) text += partOf(child, naming);
    else if (child instanceof Text && visible) text += child.data;
  }
  return text + generated(element, "::after");
}

function embeddedValue(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(" ");
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (!(element instanceof HTMLInputElement) || element.type === "image") return undefined;
  const { type, value } = element;
  return /checkbox|radio|hidden|file/.test(type) || isPasswordField(element) ? undefined : value;
}

/** What an element inside a name contributes to it. */
function partOf(element: Element, naming: Naming): string {
  if (element === naming.subject || NO_TEXT.has(element.localName)) return "";
  if (element.localName === "br") return " ";
  const { display, visibility } = getComputedStyle(element);
  if (!naming.withHidden && (display === "none" || element.getAttribute("aria-hidden") === "true")) return "";
  if (NESTED_AREAS.test(element.getAttribute("role") ?? "") && naming.followReferences) return " ";
  const visible = naming.withHidden || visibility === "visible";
  const own = visible ? (embeddedValue(element) ?? (ariaName(element, naming) || markupName(element))) : "";
  if (own) return ` ${own} `;
  const content = contentOf(element, naming, visible);
  return display === "inline" || display === "contents" ? content : ` ${content} `;
}

function labelText(label: Element, subject: Element): string {
  const naming = { subject, withHidden: !label.checkVisibility({ visibilityProperty: true }), followReferences: false };
  return embeddedValue(label) ?? (ariaName(label, naming) || markupName(label) || contentOf(label, naming));
}

export function referencedBy(element: Element, attribute: string): Element[] {
  const ids = element.getAttribute(attribute)?.trim().split(/\s+/) ?? [];
  return ids.flatMap((id) => rootOf(element).getElementById(id) ?? []);
}

function ariaName(element: Element, { followReferences }: Pick<Naming, "followReferences">): string {
  const labels = followReferences ? referencedBy(element, "aria-labelledby") : [];
  const referenced = labels.map((label) => labelText(label, element)).join(" ");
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
    return element.getAttribute("alt") ?? element.getAttribute("title") ?? "";
  }
  if (!(element instanceof SVGElement)) return "";
  return childElementsOf(element).find(({ localName }) => localName === "title")?.textContent ?? "";
}

/** The name that the page gave an element on purpose. */
export function givenName(element: Element): string {
  return squeezed(ariaName(element, { followReferences: true }));
}

export function contentName(element: Element): string {
  return squeezed(
    markupName(element) || contentOf(element, { subject: element, withHidden: false, followReferences: true }),
  );
}

export function nameOf(element: Element, role: string): string {
  const labelled = element.localName === "a" ? [] : labelsOf(element);
  return (
    givenName(element) ||
    squeezed(labelled.map((label) => labelText(label, element)).join(" ")) ||
    (NAMED_BY_CONTENT.has(role) ? contentName(element) : "") ||
    squeezed(
      element.getAttribute("title") ||
        element.getAttribute("placeholder") ||
        element.getAttribute("aria-placeholder") ||
        "",
    )
  );
}
