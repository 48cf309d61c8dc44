// The tree as it is drawn: through shadow roots and slots. A form's fields shadow its properties by name
// (`children`, `id`, `title`), so these files keep to attributes and sibling links.

import { CLOSED_ROOTS_EVENT } from "../src/reader-api.ts";

const closedRoots = new WeakMap<Element, ShadowRoot>();
let knownRoots: WeakRef<ShadowRoot>[] = [];

export function addClosedRoot(root: ShadowRoot): void {
  if (!closedRoots.has(root.host)) knownRoots.push(new WeakRef(root));
  closedRoots.set(root.host, root);
}

let searchedOnceParsed = false;

export function closedRootCount(): number | null {
  // The parser makes closed roots too, and no probe sees those.
  const madeNone = !dispatchEvent(new Event(CLOSED_ROOTS_EVENT, { cancelable: true }));
  if (madeNone && searchedOnceParsed) return null;
  searchedOnceParsed = document.readyState !== "loading";
  knownRoots = knownRoots.filter((root) => root.deref());
  return knownRoots.filter((root) => root.deref()?.isConnected).length;
}

export function shadowOf(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? closedRoots.get(element);
}

const styles = new WeakMap<Element, CSSStyleDeclaration>();

/** A computed style stays up to date by itself, and making one costs more than reading it. */
export function styleOf(element: Element): CSSStyleDeclaration {
  let style = styles.get(element);
  if (!style) styles.set(element, (style = getComputedStyle(element)));
  return style;
}

export function childrenOf(element: Element, root = shadowOf(element)): Node[] {
  if (element.localName === "slot" && element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  const children: Node[] = [];
  for (let child = (root ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Its children, with text as strings. Each node that a script touches costs an object, and most elements hold one text. */
export function contentsOf(element: Element, root = shadowOf(element)): (Element | string)[] {
  if (!root && !element.firstElementChild && element.localName !== "slot") return [element.textContent];
  const contents: (Element | string)[] = [];
  for (const child of childrenOf(element, root)) {
    if (child instanceof Text) contents.push(child.data);
    else if (child instanceof Element) contents.push(child);
  }
  return contents;
}

export function childElementsOf(element: Element): Element[] {
  return childrenOf(element).filter((child) => child instanceof Element);
}

export function parentOf(node: Element): Element | null {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  // `assignedSlot` is null where the slot is in a closed root.
  const slots = closedRoots.get(parent)?.querySelectorAll("slot") ?? [];
  return node.assignedSlot ?? [...slots].find((slot) => slot.assignedElements().includes(node)) ?? parent;
}

export function closest(from: Element | null, test: (element: Element) => boolean): Element | undefined {
  for (let element = from; element; element = parentOf(element)) if (test(element)) return element;
  return undefined;
}

export function isInside(inner: Element | null, outer: Element): boolean {
  return closest(inner, (element) => element === outer) !== undefined;
}

export function rootOf(element: Element): Document | ShadowRoot {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? root : document;
}

/** Follows what `pick` finds into each shadow root on the way. */
function deepest(pick: (root: DocumentOrShadowRoot) => Element | null): Element | null {
  let found = pick(document);
  for (;;) {
    const root = found && shadowOf(found);
    const inner = root && pick(root);
    if (!inner || inner.getRootNode() !== root) return found;
    found = inner;
  }
}

export function elementAt(x: number, y: number): Element | null {
  return deepest((root) => root.elementFromPoint(x, y));
}

export function activeElement(): Element | null {
  return deepest((root) => root.activeElement);
}

export function* descendantsOf(element: Element): Generator<Element> {
  for (const child of childElementsOf(element)) {
    yield child;
    yield* descendantsOf(child);
  }
}

export function isFrame(element: Element): boolean {
  const tag = element.localName;
  return (
    tag === "iframe" ||
    tag === "frame" ||
    (tag === "object" && element instanceof HTMLObjectElement && element.contentWindow !== null)
  );
}
