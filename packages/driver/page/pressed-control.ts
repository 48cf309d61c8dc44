// A pointer lands on an icon or a word. The step is about the control around it that a snapshot would show.
import { Affordances } from "./affordances.ts";
import { isControl } from "./roles.ts";
import { parentOf, styleOf } from "./tree.ts";

/** Above this, something that only has a listener is a part of the page, and no control. */
const LONGEST_UNINVITING = 120;

/** With `orHoverable`, what only reacts to the mouse's presence counts too. */
export function controlAround(hit: Element | null, orHoverable = false): Element | undefined {
  const chain: Element[] = [];
  for (let element = hit; element; element = parentOf(element)) chain.unshift(element);
  const affordances = new Affordances();
  let control: Element | undefined;
  let clickable: Element | undefined;
  let inherited = "";
  for (const element of chain) {
    if (element instanceof HTMLSelectElement) return element;
    const { cursor } = styleOf(element);
    const own = element instanceof HTMLLabelElement ? element.control : isControl(element) ? element : null;
    const affordance = own ? undefined : affordances.of(element, cursor === inherited ? undefined : cursor, !!control);
    const isRow = element.matches("tr, li, [role=row], [role=listitem]");
    inherited = cursor;
    if (own) [control, clickable] = [own, undefined];
    else if (affordance?.kind === "draggable" || (orHoverable && affordance?.kind === "hoverable")) clickable = element;
    else if (affordance?.kind === "clickable" && !control?.matches("button, a, input"))
      if (affordance.invited || isRow || element.textContent.length <= LONGEST_UNINVITING) clickable = element;
  }
  return clickable ?? control;
}
