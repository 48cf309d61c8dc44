// Controls that share a role and a name, and the text that tells them apart.
import { wasRead } from "./keys.ts";
import { DRAWN } from "./sight.ts";
import { brief, DIALOGS } from "./surroundings.ts";
import { parentOf, rootOf } from "./tree.ts";

const MOST_LEVELS = 4;
const MOST_NODES = 30;

function firstTextIn(holder: Element, name: string): string | undefined {
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(), left = MOST_NODES; node && left > 0; node = walker.nextNode(), left--) {
    const [text, parent] = [brief(node.nodeValue), node.parentElement];
    const isOwnValue = parent?.closest("select, textarea, [contenteditable]");
    if (text && text !== name && /\p{L}/u.test(text) && !isOwnValue && parent?.checkVisibility(DRAWN)) return text;
  }
  return undefined;
}

/** The first text in it or, failing that, in the smallest part of the page around it that has one. */
export function textNear(control: Element, name: string): string | undefined {
  let holder: Element | null = control;
  for (let level = 0; holder && holder !== document.body && level < MOST_LEVELS; level++, holder = parentOf(holder)) {
    const text = firstTextIn(holder, name);
    if (text) return text;
  }
  return undefined;
}

/** The control and those that `isAlike` takes for it, in the order of the document. */
export function twinsOf(control: Element, isArea: boolean, isAlike: (other: Element) => boolean): Element[] {
  const [text, label, dialog] = [control.textContent.trim(), control.ariaLabel, control.closest(DIALOGS)];
  // A name is costly to compute, so only what has the same text, label or class is asked for one.
  const mayBeAlike = (other: Element): boolean =>
    other.ariaLabel === label &&
    (label !== null || isArea || other.textContent.trim() === text || isStyledAlike(other));
  const isStyledAlike = (other: Element): boolean =>
    !control.matches("a[href]") && other.getAttribute("class") === control.getAttribute("class");
  // A wrapper or a caption has the control's text too, and a run never sees it as another control.
  const isPartOfIt = (other: Element): boolean =>
    !wasRead(other) && (other.contains(control) || control.contains(other));
  return [...(dialog ?? rootOf(control)).querySelectorAll(isArea ? "*" : CSS.escape(control.localName))].filter(
    (other) =>
      other === control || (mayBeAlike(other) && other.checkVisibility(DRAWN) && !isPartOfIt(other) && isAlike(other)),
  );
}
