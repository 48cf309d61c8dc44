import { wordsOf } from "./markup.ts";
import { givenName } from "./names.ts";
import type { Placement } from "./sight.ts";
import { tagged } from "./structure.ts";
import { elementAt, isInside } from "./tree.ts";

/** Dialogs, and overlays that act as one: what a person has to deal with first. */
export class Front {
  readonly texts: string[] = [];
  modal = false;

  /** Takes the element's text if it belongs here, and says whether it did. */
  take(element: Element, role: string, { rect, fixed }: Placement, text: string): boolean {
    const isDialog = role.endsWith("dialog");
    const fillsView = fixed && rect.width >= innerWidth * 0.9 && rect.height >= innerHeight * 0.9;
    if ((!isDialog && !fillsView) || element === document.body || !wordsOf(text)) return false;
    if (!isDialog && !isInside(elementAt(innerWidth / 2, innerHeight / 2), element)) return false;
    this.modal ||= element.matches(":modal, [aria-modal=true]");
    // A fixed shell around a whole application is no overlay, and a dialog inside it stays ahead of it.
    if (isDialog) this.texts.unshift(tagged("dialog", givenName(element), text));
    else this.texts.push(`\n${text}\n`);
    return true;
  }
}
