// Lists often hide a row's actions until the mouse is over the row. They are listed all the same, and aiming at one
// moves the mouse there first.
import { isControl } from "./roles.ts";
import { styleOf } from "./tree.ts";

const ROWS = "tr, li, [role=row], [role=listitem]";
const MENUS = "nav, menu, [role=navigation], [role=menu], [role=menubar]";
const MOST_ACTIONS = 8;

const rowsOfActions = new WeakMap<Element, Element>();

/** A row often holds both of two opposite actions, and hides the one that does not apply. */
function staysHidden(part: Element | null, revealed: Element): boolean {
  if (!part || part === revealed) return false;
  return styleOf(part).display === "none" || staysHidden(part.parentElement, revealed);
}

/** The few controls in what a row reveals. A submenu has none: it gets opened by `hover`. */
export function actionsIn(revealed: Element, trigger: Element): Element[] {
  if (!trigger.matches(ROWS) || trigger.closest(MENUS) || revealed.matches("ul, ol, :has(ul, ol)")) return [];
  const isAction = (part: Element): boolean =>
    isControl(part) && !part.closest("[hidden]") && !part.matches("input") && !staysHidden(part, revealed);
  const actions = [revealed, ...revealed.querySelectorAll("a, button, [role]")].filter(isAction);
  if (actions.length > MOST_ACTIONS) return [];
  for (const action of actions) rowsOfActions.set(action, trigger);
  return actions;
}

export function rowThatReveals(action: Element): Element | undefined {
  return rowsOfActions.get(action);
}
