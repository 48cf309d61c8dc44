// A Playwright locator that finds one element and no other. Asking Playwright for it would double the time of a click.
import type { Chain } from "@windowseat/protocol";
import type { Located, Purpose } from "../src/reader-api.ts";
import { hiddenInputOf } from "./editors.ts";
import { editableIn, isTextBox } from "./fields.ts";
import { labelsOf } from "./labels.ts";
import { holderOf, scopesOf } from "./locator-scopes.ts";
import { textOf, waysOf, type Way } from "./locator-ways.ts";
import { isFileInput } from "./states.ts";
import { activeElement, shadowOf, styleOf } from "./tree.ts";

type Root = Document | ShadowRoot | Element;

const SEARCH_MS = 50;
const SMALLEST_CLICKED = 4;

function shadowRootsIn(root: Root): ShadowRoot[] {
  const roots: ShadowRoot[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node: Node | null = root; node; node = walker.nextNode()) {
    const inner = node instanceof Element && shadowOf(node);
    if (inner) roots.push(inner, ...shadowRootsIn(inner));
  }
  return roots;
}

function pathTo(element: Element): string {
  const parts: string[] = [];
  for (let at: Element | null = element; at; at = holderOf(at)) {
    let place = 1;
    for (let before = at.previousElementSibling; before; before = before.previousElementSibling)
      if (before.localName === at.localName) place++;
    parts.unshift(`${CSS.escape(at.localName)}:nth-of-type(${place})`);
  }
  return parts.join(" > ");
}

function chainTo(element: Element, roots: ShadowRoot[]): Chain {
  const all = (root: Root, selector: string): Element[] =>
    [root, ...(root === document ? roots : roots.length > 0 ? shadowRootsIn(root) : [])].flatMap((each) => [
      ...each.querySelectorAll(selector),
    ]);
  const isAlone = (root: Root, { among, finds }: Way): boolean =>
    !all(root, among).some((other) => other !== element && finds(other));
  const ways = waysOf(element);
  const searchEnds = performance.now() + SEARCH_MS;
  for (const [index, way] of ways.entries()) {
    if (isAlone(document, way)) return [way.link];
    // A row's text is a better guide than markup, which may only number the rows.
    if (index > 0 && index < ways.length - 1 && performance.now() > searchEnds) continue;
    for (const { chain, among, finds } of scopesOf(element)) {
      if (all(document, among).every((holder) => !finds(holder) || isAlone(holder, way))) return [...chain, way.link];
      if (performance.now() > searchEnds + SEARCH_MS) break;
    }
  }
  // Playwright counts what is in shadow roots in another order.
  const [best] = roots.length === 0 && performance.now() < searchEnds ? ways : [];
  const place = best
    ? all(document, best.among)
        .filter((other) => other === element || best.finds(other))
        .indexOf(element)
    : -1;
  return best && place >= 0 ? [best.link, ["nth", place]] : [["locator", pathTo(element)]];
}

/** A box that the page has hidden behind one of its own drawing is clicked by its label. */
function pressedOf(element: Element): Element {
  if (!element.matches("input[type=checkbox], input[type=radio]")) return element;
  const { opacity, pointerEvents, clip, clipPath, zIndex } = styleOf(element);
  const { width, right } = element.getBoundingClientRect();
  const isOnTop = opacity === "0" && Number(zIndex) > 0;
  const isHidden =
    width < SMALLEST_CLICKED ||
    right < 0 ||
    pointerEvents === "none" ||
    clip !== "auto" ||
    clipPath !== "none" ||
    (opacity === "0" && !isOnTop) ||
    !element.checkVisibility({ visibilityProperty: true });
  return (isHidden && labelsOf(element).find((label) => label.checkVisibility())) || element;
}

export function locate(target: Element, purpose: Purpose): Located {
  const control = (target instanceof HTMLLabelElement && target.control) || target;
  const field = purpose === "keys" ? (editableIn(target) ?? control) : undefined;
  const element = field ?? (purpose === "files" && isFileInput(control) ? control : pressedOf(target));
  const roots = shadowRootsIn(document);
  const hasText =
    field &&
    field !== hiddenInputOf(target) &&
    (isTextBox(field) ? field.value : editableIn(field) && field.textContent);
  return {
    chain: chainTo(element, roots),
    closedRoots: roots.some(({ mode }) => mode === "closed"),
    unfocusedText: Boolean(hasText) && activeElement() !== field,
  };
}

/** Whether Playwright's `getByText` finds this text in an element that is drawn. */
export function holdsText(text: string): boolean {
  const sought = text.toLowerCase().replace(/\s+/g, " ").trim();
  const holds = (said: string): boolean => said.toLowerCase().replace(/\s+/g, " ").includes(sought);
  const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const holder = holds(node.nodeValue ?? "") && node.parentElement;
    if (!holder || !holder.checkVisibility({ visibilityProperty: true }) || holder.getBoundingClientRect().height === 0)
      continue;
    if (![...holder.querySelectorAll("*")].some((inner) => holds(textOf(inner)))) return true;
  }
  return false;
}
