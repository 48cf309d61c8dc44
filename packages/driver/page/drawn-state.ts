// Many pages draw the active tab, the current page or a tick by a class alone, and tell ARIA nothing.

const STATE_CLASS = /^(?:[a-z\d]+[-_]+)*?(active|current|selected|checked|pressed)(?:[-_](?:menu[-_]item|page|tab))?$/i;
/** These deny the state, ask for it, or speak of something inside or of the mouse. */
const OTHER_MEANING = /(?:^|[-_])(?:not?|non|un|in|has|can|hover|focus|text|bg|border)[-_]/i;
const DECLARED = ["aria-selected", "aria-current", "aria-checked", "aria-pressed", "aria-expanded"];
const DISABLED_CLASS = /(?:^|\s)(?:\S*(?:--|\b(?:is|state|mod|btn|button|Mui)-))?disabled(?:\s|$)/;
const MOST_WRAPPERS = 2;
const MOST_PEERS = 20;

function stateByClass(element: Element): string | undefined {
  for (const name of element.classList) {
    const state = OTHER_MEANING.test(name) ? undefined : STATE_CLASS.exec(name)?.[1]?.toLowerCase();
    if (state) return state === "active" ? "current" : state;
  }
  return undefined;
}

/** Its siblings, or where each has a list item to itself, its like in the other items. It is among them. */
function peersOf(element: Element): NodeListOf<Element> | undefined {
  const parent = element.parentElement;
  return parent?.localName === "li" && parent.childElementCount === 1
    ? parent.parentElement?.querySelectorAll(":scope > li > :first-child")
    : parent?.querySelectorAll(":scope > *");
}

/** Where every item is "active", the word means that they can be used. The only tab of a list is the current one. */
function standsOut(element: Element): boolean {
  const peers = peersOf(element) ?? [];
  if (peers.length === 1) return element.matches("li, li > *, [role=tab]");
  return peers.length > MOST_PEERS || [...peers].some((peer) => stateByClass(peer) !== "current");
}

/** The class may also mean that a setting is off. Such a switch says so to ARIA, or keeps the hand for a cursor. */
export function isDrawnDisabled(control: Element): boolean {
  const item = control.parentElement?.localName === "li" && !control.previousElementSibling && control.parentElement;
  if (![control, item].some((each) => each && DISABLED_CLASS.test(each.getAttribute("class") ?? ""))) return false;
  const { cursor, pointerEvents } = getComputedStyle(control);
  const holdsState = control.matches("input, select, textarea, [aria-checked], [aria-pressed]");
  return !holdsState && (cursor !== "pointer" || pointerEvents === "none");
}

/** A thing that its class calls disabled and that still takes clicks, such as a node that is switched off in a diagram. */
export function isMarkedDisabled({ classList }: Element): boolean {
  return [...classList].some((name) => /(?:^|[-_])disabled$/.test(name) && !OTHER_MEANING.test(name));
}

/** An editor's tab has a dot until its file is saved. */
export function isMarkedUnsaved({ classList }: Element): boolean {
  return [...classList].some((name) => /^(?!ng-)(?:.*[-_])?(?:dirty|unsaved)$/.test(name) && !OTHER_MEANING.test(name));
}

/** The state that a class gives a control, or gives the list item or cell that the control stands for. */
export function drawnStateOf(control: Element): string | undefined {
  if (DECLARED.some((name) => control.hasAttribute(name))) return undefined;
  let element = control;
  for (let level = 0; level <= MOST_WRAPPERS; level++) {
    const state = stateByClass(element);
    if (state) return state !== "current" || standsOut(element) ? state : undefined;
    const wrapper = element.parentElement;
    const standsForIt = wrapper?.childElementCount === 1 || wrapper?.localName === "li";
    if (!wrapper || !standsForIt || wrapper.firstElementChild !== element) return undefined;
    if (wrapper.localName !== "li" && wrapper.textContent.trim() !== control.textContent.trim()) return undefined;
    element = wrapper;
  }
  return undefined;
}
