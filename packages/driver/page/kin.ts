// Most elements of a long page are spans and their like, and reading their styles is most of a snapshot's time.
// Elements with the same markup under ancestors with the same markup are styled alike, so the first stands for the rest.
// Only a rule that picks by position could tell them apart; whether each is displayed at all is still asked of each.

/** How the text in an element is drawn. */
export interface Lettering {
  legible: boolean;
  /** The value of `white-space-collapse`. */
  collapse: string;
}

/** The elements that have the same markup all the way up. */
export interface Kin {
  children: Map<string, Kin>;
  /** Set where the first of them turned out to be nothing but inline text. */
  plain?: { cursor: string; lettering: Lettering };
}

export const PHRASING = new Set("span em strong code b i u small abbr cite kbd var samp sup sub mark time".split(" "));
const UNSTYLED_ATTRIBUTES = new Set(["href", "title"]);

export function newKin(): Kin {
  return { children: new Map() };
}

export function kinOf(element: Element, tag: string, parent: Kin, isStyledId: (id: string) => boolean): Kin {
  let markup = tag;
  for (const name of element.getAttributeNames()) {
    const value = UNSTYLED_ATTRIBUTES.has(name) ? "" : (element.getAttribute(name) ?? "");
    // A shadow root has stylesheets of its own, which may name any id.
    const isPlainId = name === "id" && !isStyledId(value) && element.getRootNode() === document;
    markup += `\0${name}=${isPlainId ? "" : value}`;
  }
  let kin = parent.children.get(markup);
  if (!kin) parent.children.set(markup, (kin = newKin()));
  return kin;
}
