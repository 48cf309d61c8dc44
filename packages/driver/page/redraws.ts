// Some frameworks throw a panel away and draw it again at every refresh. What is drawn just as it was keeps its ids.
import { passKey } from "./keys.ts";
import { isField, valueOf } from "./states.ts";
import { CONTROLS } from "./surroundings.ts";

const MOST_ELEMENTS = 3000;
/** These say how a thing looks or whether it is open, and never what it stands for. */
const LOOKS = /^(class|style|tabindex|aria-(expanded|hidden|describedby))$/;

const elementsIn = (nodes: Node[]): Element[] =>
  nodes.flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll("*")] : []));

const textOf = (nodes: Node[]): string =>
  nodes.map((node) => (node instanceof Comment ? "" : node.textContent)).join("");

function markupOf(element: Element): string {
  const attributes = element
    .getAttributeNames()
    .filter((name) => !LOOKS.test(name))
    .map((name) => [name, element.getAttribute(name)]);
  return JSON.stringify([element.localName, attributes, isField(element) && valueOf(element)]);
}

/** Buttons that are drawn anew by themselves may now be about something else, and nothing in them would tell. */
function saysWhatItIsAbout(elements: Element[]): boolean {
  return elements.some(
    (element) =>
      !element.closest(CONTROLS) &&
      [...element.childNodes].some((child) => child instanceof Text && /[\p{L}\p{N}]/u.test(child.data)),
  );
}

function noteRedraw(parent: Node, records: MutationRecord[]): void {
  const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
  const gone = records.flatMap(({ removedNodes }) => [...removedNodes]).filter((node) => !added.has(node));
  if (added.size === 0 || !gone.some((node) => node instanceof Element) || gone.some((node) => node.isConnected))
    return;
  const come = [...parent.childNodes].filter((node) => added.has(node));
  if (textOf(gone) !== textOf(come)) return;
  const [before, after] = [elementsIn(gone), elementsIn(come)];
  if (before.length !== after.length || before.length > MOST_ELEMENTS || !saysWhatItIsAbout(after)) return;
  const pairs = before.map((old, index): [Element, Element] => [old, after[index] ?? old]);
  if (pairs.every(([old, fresh]) => markupOf(old) === markupOf(fresh))) for (const pair of pairs) passKey(...pair);
}

export function watchRedraws(): void {
  new MutationObserver((records) => {
    if (!records.some(({ removedNodes }) => removedNodes.length > 0)) return;
    for (const [parent, own] of Map.groupBy(records, ({ target }) => target)) noteRedraw(parent, own);
  }).observe(document, { subtree: true, childList: true });
}
