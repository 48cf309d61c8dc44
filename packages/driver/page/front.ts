import { wordsOf } from "./markup.ts";
import { givenName } from "./names.ts";
import { coversView, type Placement } from "./sight.ts";
import { tagged } from "./structure.ts";
import { DIALOGS } from "./surroundings.ts";
import { closest, elementAt, isInside, parentOf, styleOf } from "./tree.ts";

const DIALOG_CLASS = /(?:^|\s)(?!has-|with-|no-)(?:\S+[-_])?(?:modal|dialog)(?:\s|$)/i;

const floats = (element: Element): boolean => /^(fixed|absolute)$/.test(styleOf(element).position);
const isTinted = (element: Element): boolean => /[,/] 0\.\d+\)$/.test(styleOf(element).backgroundColor);
export const hasDialogClass = (element: Element): boolean => DIALOG_CLASS.test(element.getAttribute("class") ?? "");
const isDialogLike = (element: Element): boolean => element.matches(DIALOGS) || hasDialogClass(element);

/** The empty, half-transparent sheet that a page lays over itself while it asks something. */
function findVeil(): Element | null {
  const hit = elementAt(2, innerHeight / 2);
  if (!hit || hit.firstElementChild || !floats(hit) || !coversView(hit.getBoundingClientRect())) return null;
  return isTinted(hit) || Number(styleOf(hit).opacity) < 1 ? hit : null;
}

/** Some libraries put the dialog inside the veil. */
function holdsDialog(veil: Element): boolean {
  return isTinted(veil) && [...veil.children].some((child) => hasDialogClass(child) && child.checkVisibility());
}

/** Whether this is the whole of a box with buttons that lies on top of the veil. A bar across the page is no such box. */
function liesOn(veil: Element, element: Element, { x, y, width, height }: DOMRect): boolean {
  if (!floats(element) || width >= innerWidth * 0.9 || isInside(veil, element)) return false;
  const holdsIt = (above: Element): boolean => above.matches(DIALOGS) || (floats(above) && !isInside(veil, above));
  return (
    !closest(parentOf(element), holdsIt) &&
    element.querySelector("button, [role=button], [type=submit], [type=button]") !== null &&
    isInside(elementAt(x + width / 2, y + height / 2), element)
  );
}

interface Layer {
  element: Element;
  text: string;
  kind: "modal" | "dialog" | "overlay";
}

function elementAtMiddleOf(element: Element): Element | null {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const middle = (from: number, to: number, most: number): number => (Math.max(from, 0) + Math.min(to, most)) / 2;
  return elementAt(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
}

/** The dialogs that another, modal one lies over. The order in the markup does not tell which is on top. */
function coveredAmong(layers: Layer[]): Layer[] {
  const dialogs = layers.filter(({ kind }) => kind !== "overlay");
  if (dialogs.length < 2) return [];
  const isDialog = (element: Element): boolean => dialogs.some((dialog) => dialog.element === element);
  const covered = dialogs.filter(({ element }) => closest(elementAtMiddleOf(element), isDialog) !== element);
  return dialogs.some((dialog) => dialog.kind === "modal" && !covered.includes(dialog)) ? covered : [];
}

/** Dialogs, and overlays that act as one: what a person has to deal with first. */
export class Front {
  readonly #layers: Layer[] = [];
  #veil: Element | null | undefined;

  /** Takes the element's text if it belongs here, and says whether it did. */
  take(element: Element, role: string, { rect, fixed }: Placement, text: string): boolean {
    if (this.#veil === undefined) this.#veil = findVeil();
    const isDeclared = role.endsWith("dialog");
    const isOnVeil = !isDeclared && this.#veil !== null && liesOn(this.#veil, element, rect);
    const isDialog = isDeclared || isOnVeil;
    const fillsView = fixed && coversView(rect);
    if ((!isDialog && !fillsView) || element === document.body || !wordsOf(text)) return false;
    const isModalByClass = !isDialog && (hasDialogClass(element) || holdsDialog(element));
    const hit = isDialog ? element : elementAt(innerWidth / 2, innerHeight / 2);
    if (!isInside(hit, element) && !(isModalByClass && closest(hit, isDialogLike))) return false;
    const isModal = isOnVeil || isModalByClass || element.matches(":modal, [aria-modal=true]");
    // A fixed shell around a whole application is no overlay, and a dialog inside it stays ahead of it.
    if (isDialog || isModalByClass) {
      const kind = isModal ? "modal" : "dialog";
      this.#layers.unshift({ element, kind, text: tagged("dialog", givenName(element), text) });
    } else this.#layers.push({ element, kind: isModal ? "modal" : "overlay", text: `\n${text}\n` });
    return true;
  }

  /** The text of what is in front, and that of the dialogs which lie under it. */
  texts(): { front: string; covered: string; modal: boolean } {
    const covered = coveredAmong(this.#layers);
    const textOf = (layers: Layer[]): string => layers.map(({ text }) => text).join("");
    return {
      front: textOf(this.#layers.filter((layer) => !covered.includes(layer))),
      covered: textOf(covered),
      modal: this.#layers.some(({ kind }) => kind === "modal"),
    };
  }
}
