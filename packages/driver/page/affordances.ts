import { itemsOf } from "./delegation.ts";
import { isBodyOfShape, lineOf } from "./diagrams.ts";
import { actionsIn } from "./hover-actions.ts";
import { hasListeners, listensFor } from "./listeners.ts";
import { firstTextOf } from "./names.ts";
import { isControl } from "./roles.ts";
import { hiddenUntilHover } from "./stylesheets.ts";
import { tabStopFor } from "./tab-stops.ts";
import { isTooltip } from "./tooltips.ts";
import { contentsOf, parentOf, styleOf } from "./tree.ts";

/** What a person can do with an element that has no role to say so. */
export interface Affordance {
  kind: "clickable" | "draggable" | "dropzone" | "hoverable";
  /** Its look invites a click. Otherwise it may only have a listener, which is often there for what it holds. */
  invited: boolean;
}

/** Attributes by which handlers that are delegated to the document find their elements. */
const WIRED = ["data-action", "data-toggle", "data-bs-toggle", "jsaction"];
const GRABBING = /^(grab|move|all-scroll|\w+-resize)$/;

/** These listen for the sake of the controls that they hold. */
const HOLDERS = "form, main, [role=main], [role=toolbar], [role=menubar], [role=tablist]";

const LINK_OR_HEADED_FIELD = "a[href], th + td :is(input, select, textarea)";

function takesRoom(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return element.checkVisibility() && ((width > 1 && height > 1) || element.textContent.trim() !== "");
}

/** A control's only part is that control, whereas a tab's cross is a control of its own. */
function fillsItsControl(part: Element): boolean {
  const holder = parentOf(part);
  const isOther = (content: Element | string): boolean =>
    typeof content === "string" ? content.trim() !== "" : content !== part && takesRoom(content);
  return holder !== null && !contentsOf(holder).some(isOther) && (isControl(holder) || fillsItsControl(holder));
}

/** A thin line takes the mouse through a wider stroke beneath it, which is transparent. */
function isListeningLine(group: Element): boolean {
  return lineOf(group) !== undefined && [...group.children].some((stroke) => listensFor(stroke, "click"));
}

/** A tick that is drawn over its box lets the mouse through, whatever cursor it asks for. */
function isOrnament(element: Element): boolean {
  if (element.textContent.trim() !== "" || hasListeners(element)) return false;
  return [element, ...element.children].every((part) => styleOf(part).pointerEvents === "none");
}

/** Finds affordances during one pass from the top of a document down, in which a list passes its own on to its items. */
export class Affordances {
  /** The actions in each element that a row reveals under the mouse. */
  readonly hoverActions = new Map<Element, Element[]>();
  readonly #hoverTriggers = new Set<Element>();
  readonly #items = new Map<Element, "clickable" | "draggable">();
  readonly #shapes = new Set<Element>();

  constructor() {
    for (const [revealed, trigger] of hiddenUntilHover()) {
      const actions = actionsIn(revealed, trigger);
      if (actions.length > 0) this.hoverActions.set(revealed, actions);
      else this.#hoverTriggers.add(trigger);
    }
  }

  /** False where nothing but its markup and its cursor could give it one. */
  isSingledOut(element: Element): boolean {
    return hasListeners(element) || this.#items.has(element) || this.#hoverTriggers.has(element);
  }

  /** @param cursor Its cursor, where that is not its parent's. */
  of(element: Element, cursor: string | undefined, inControl: boolean): Affordance | undefined {
    const listens = listensFor(element, "click");
    if (
      (inControl && (!listens || fillsItsControl(element))) ||
      element.localName === "body" ||
      element.localName === "html"
    )
      return undefined;
    if (this.#isBodyOfListed(element)) return undefined;
    const affordance = isListeningLine(element)
      ? ({ kind: "clickable", invited: true } as const)
      : this.#find(element, cursor, inControl, listens);
    if (affordance && element instanceof SVGGElement) this.#shapes.add(element);
    return affordance;
  }

  /** A shape is listed under its caption and a line by its ends, and a press on either reaches its body. */
  #isBodyOfListed(part: Element): boolean {
    const shape = part.parentElement;
    if (!shape || !this.#shapes.has(shape) || part.textContent.trim() !== "") return false;
    return lineOf(shape) !== undefined || (firstTextOf(shape) !== "" && isBodyOfShape(part, shape));
  }

  #find(element: Element, cursor: string | undefined, inControl: boolean, listens: boolean): Affordance | undefined {
    const item = this.#items.get(element);
    const invited = item === "clickable" || cursor === "pointer";
    const kind = item ?? this.#kindOf(element, cursor);
    const onlyHolds = kind === "clickable" && !invited && element.matches(HOLDERS);
    if (item || inControl || !listens) return kind && !onlyHolds ? { kind, invited } : undefined;
    const items = kind === "clickable" || kind === "dropzone" ? itemsOf(element, invited) : [];
    // A table's listener is there for the links and fields in its rows, unless the cursor says that a row is a link too.
    const isServed = (each: Element): boolean =>
      invited || kind === "dropzone" || each.localName !== "tr" || !each.querySelector(LINK_OR_HEADED_FIELD);
    const isFormPart = (each: Element): boolean =>
      onlyHolds && element.localName === "form" && each.querySelector("input, select, textarea") !== null;
    for (const each of items)
      if (isServed(each) && !isFormPart(each)) this.#items.set(each, kind === "dropzone" ? "draggable" : "clickable");
    // A row's icons may look alike, and its caption is still there to be clicked.
    const keepsCaption =
      invited && element.textContent.trim() !== "" && items.every((each) => !each.textContent.trim());
    return onlyHolds || (kind === "clickable" && items.length > 0 && !keepsCaption)
      ? undefined
      : kind && { kind, invited };
  }

  #kindOf(element: Element, cursor = ""): Affordance["kind"] | undefined {
    if (GRABBING.test(cursor) || element.getAttribute("draggable") === "true") return "draggable";
    if (cursor === "pointer") return isOrnament(element) ? undefined : "clickable";
    if (listensFor(element, "drop")) return "dropzone";
    if (listensFor(element, "drag")) return "draggable";
    const takesFocus = element.getAttribute("tabindex") === "0" || tabStopFor(element) !== undefined;
    const isWired = takesFocus || WIRED.some((name) => element.hasAttribute(name));
    // A tooltip listens so as to stay open or to close. As a control, it would be a twin of the one that it names.
    if (listensFor(element, "click") || isWired) return isTooltip(element) ? undefined : "clickable";
    return this.#hoverTriggers.has(element) || listensFor(element, "hover") ? "hoverable" : undefined;
  }
}
