// A Playwright locator that finds one element and no other. Asking Playwright for it would double the time of a click.
import type { Chain } from "@windowseat/protocol";
import type { Located, Purpose } from "../src/reader-api.ts";
import { hiddenInputOf } from "./code-editors.ts";
import { editableIn, isTextBox } from "./fields.ts";
import { labelsOf } from "./labels.ts";
import { holderOf, scopesOf } from "./locator-scopes.ts";
import { textOf, waysOf, type Way } from "./locator-ways.ts";
import { isFileInput } from "./states.ts";
import { activeElement, shadowOf, styleOf } from "./tree.ts";

type Root = Document | ShadowRoot | Element;

const MOST_LOOKS = 10_000;
const MOST_COUNTED = 300;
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
  let looks = 0;
  const isAlone = (root: Root, { among, finds }: Way): boolean =>
    !all(root, among).some((other) => other !== element && finds(other));
  const ways = waysOf(element);
  for (const way of ways) {
    if (isAlone(document, way)) return way.chain;
    // A row's text is a better guide than markup, which may only number the rows.
    for (const { chain, among, finds } of looks < MOST_LOOKS ? scopesOf(element, roots.length > 0) : []) {
      const isClear = (holder: Element): boolean => (looks++, !finds(holder) || isAlone(holder, way));
      if (all(document, among).every(isClear)) return [...chain, ...way.chain];
      if (looks > MOST_LOOKS) break;
    }
  }
  // Playwright counts what is in shadow roots in another order.
  const [best] = roots.length === 0 ? ways : [];
  const pool = best ? all(document, best.among) : [];
  const before = pool.indexOf(element);
  if (!best || before < 0 || before > MOST_COUNTED) return [["locator", pathTo(element)]];
  return [...best.chain, ["nth", pool.slice(0, before).filter(best.finds).length]];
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
