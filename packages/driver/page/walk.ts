import { FRAME, type ReadOptions, type Reading } from "../src/reader-api.ts";
import {
  affordanceOf,
  hasListeners,
  invitesClick,
  listensFor,
  type Affordance,
  type Surroundings,
} from "./affordances.ts";
import { writeAffordance, writeArea, writeControl } from "./controls.ts";
import { itemsOf } from "./delegation.ts";
import { hiddenInputOf } from "./editors.ts";
import { keyOf } from "./keys.ts";
import { kinOf, newKin, PHRASING, type Kin, type Lettering } from "./kin.ts";
import { labelsOf } from "./labels.ts";
import { isLegible } from "./legibility.ts";
import { textRun, tidy, wordsOf } from "./markup.ts";
import { givenName } from "./names.ts";
import { AREA_ROLES, isControl, isEditor, roleOf } from "./roles.ts";
import { scrollStates } from "./scrolling.ts";
import { hasRoom, isSlidAside, isTransparent, pageClips, place, type Clips, type Placement } from "./sight.ts";
import { isField, isFileInput, isToggle } from "./states.ts";
import { observeRoot } from "./stillness.ts";
import { asCell, isCell, tagged, writeStructure } from "./structure.ts";
import { hoverTriggers, styledIds } from "./stylesheets.ts";
import { squeezed } from "./text.ts";
import { childrenOf, elementAt, isFrame, isInside, shadowOf, styleOf } from "./tree.ts";

/** What an element hands down to its children. */
interface Inherited {
  clips: Clips;
  cursor: string;
  inControl: boolean;
  /** Inside a label whose text is shown as its field's name. */
  muted: boolean;
  kin: Kin;
  seen: boolean;
}

const NOTHING_DRAWN = new Set([
  "head",
  "script",
  "style",
  "noscript",
  "template",
  "defs",
  "symbol",
  "title",
  "desc",
  "map",
]);
const NO_CHILDREN_DRAWN = new Set([
  "input",
  "select",
  "textarea",
  "img",
  "video",
  "audio",
  "canvas",
  "progress",
  "meter",
]);
const MEDIA = new Set(["canvas", "video", "audio"]);
const DRAWN = { opacityProperty: true, visibilityProperty: true };
const LONGEST_WALK_MS = 12_000;

const isDrawn = (element: Element): boolean => {
  const { width, height } = element.getBoundingClientRect();
  return width > 2 && height > 2 && element.checkVisibility(DRAWN);
};

/** Pages hide these inputs and style their labels instead, or lay them unseen over a styled stand-in. */
const isOftenRestyled = (element: Element): boolean => isToggle(element) || isFileInput(element);

function drawsChildren(element: Element, style: CSSStyleDeclaration, display: string): boolean {
  if (NO_CHILDREN_DRAWN.has(element.localName) || isEditor(element)) return false;
  return display === "inline" || style.contentVisibility !== "hidden";
}

/** One pass over the document, which turns what a person could see into text. */
class Walk {
  readonly front: string[] = [];
  modal = false;
  within: string | undefined;
  outOfTime = false;
  readonly #options: ReadOptions;
  readonly #withinElement: Element | undefined;
  readonly #hoverTriggers = hoverTriggers();
  readonly #isStyledId = styledIds();
  readonly #items = new Map<Element, Surroundings["item"]>();
  readonly #written = new Set<Element>();
  readonly #deadline = performance.now() + LONGEST_WALK_MS;
  #visited = 0;

  constructor(options: ReadOptions, within: Element | undefined) {
    this.#options = options;
    this.#withinElement = within;
  }

  element(element: Element, above: Inherited): string {
    if (++this.#visited % 1024 === 0 && performance.now() > this.#deadline) this.outOfTime = true;
    const tag = element.localName;
    if (this.outOfTime || NOTHING_DRAWN.has(tag)) return "";
    const style = styleOf(element);
    const { display } = style;
    if (display === "none") return "";
    if (tag === "br") return "\n";
    const kin = kinOf(element, tag, above.kin, this.#isStyledId);
    if (
      kin.plain &&
      above.seen &&
      display === "inline" &&
      this.#isOrdinary(element) &&
      element.checkVisibility(DRAWN)
    ) {
      const { cursor, lettering } = kin.plain;
      return this.#children(element, () => lettering, { ...above, cursor, kin });
    }
    const placement = place(element, style, display, above.clips);
    const seen = placement.inReach && style.visibility === "visible";
    if (isTransparent(style) && !this.#isOverlaidField(element)) return "";

    const role = roleOf(element);
    const text = this.#write(element, role, style, display, placement, seen, { ...above, kin });
    if (element === this.#withinElement) this.within = text;
    if (!above.inControl && display !== "inline" && this.#takeToFront(element, role, placement, text)) return "";
    if (isCell(tag, role)) return asCell(text);
    if (display === "inline" || display === "contents" || display.startsWith("ruby")) return text;
    return display.startsWith("inline") ? ` ${text} ` : `\n${text}\n`;
  }

  #isOrdinary(element: Element): boolean {
    return (
      !hasListeners(element) &&
      !this.#items.has(element) &&
      !this.#hoverTriggers.has(element) &&
      element !== this.#withinElement
    );
  }

  #isOverlaidField(element: Element): boolean {
    if (isOftenRestyled(element) && labelsOf(element).some(isDrawn)) return false;
    if (!isField(element)) return false;
    const { width, height } = element.getBoundingClientRect();
    const overlays =
      isOftenRestyled(element) || element instanceof HTMLSelectElement || element.getAttribute("role") === "combobox";
    return overlays && width > 0 && height > 2;
  }

  #write(
    element: Element,
    role: string,
    style: CSSStyleDeclaration,
    display: string,
    placement: Placement,
    seen: boolean,
    above: Inherited,
  ): string {
    const { rect } = placement;
    const sized = rect.width > 1 && rect.height > 1;
    if (isFrame(element)) return seen && sized ? `\n${FRAME}${keyOf(element, "area")}\n` : "";

    const control = isControl(element, role);
    const { cursor } = style;
    const field = element instanceof HTMLLabelElement ? element.control : null;
    const around = {
      cursor,
      parentCursor: above.cursor,
      item: this.#items.get(element),
      revealsOnHover: this.#hoverTriggers.has(element),
    };
    const ownListenerOnly = above.inControl && !listensFor(element, "click");
    const isDialog = role.endsWith("dialog");
    const affordance =
      control || field || isDialog || !seen || !sized || ownListenerOnly
        ? undefined
        : this.#affordanceOf(element, around, above.inControl);

    const standsIn =
      field &&
      seen &&
      sized &&
      isOftenRestyled(field) &&
      !this.#written.has(field) &&
      !this.#isInSight(field, above.clips);
    const namesField = Boolean(
      field && (standsIn || this.#written.has(field) || this.#isInSight(field, above.clips)) && !givenName(field),
    );
    const standIn = standsIn ? `${this.#control(field, roleOf(field), "")} ` : "";
    const inherited = {
      clips: placement.inner,
      cursor,
      inControl: above.inControl || control,
      muted: !control && (above.muted || namesField),
      kin: above.kin,
      seen: seen && hasRoom(placement),
    };
    let known: Lettering | undefined;
    const lettering = (): Lettering =>
      (known ??= {
        legible: inherited.seen && isLegible(element, style, display),
        collapse: style.whiteSpaceCollapse,
      });
    const content =
      standIn + (drawsChildren(element, style, display) ? this.#children(element, lettering, inherited) : "");

    if (control) {
      const shown = (seen && (sized || element.firstElementChild !== null)) || wordsOf(content) !== "";
      if (this.#written.has(element)) return "";
      if (shown) return this.#control(element, role, content);
      return sized && style.visibility === "visible" && isSlidAside(element, rect)
        ? this.#control(element, role, "", "offscreen")
        : "";
    }
    const shaped = writeStructure(element, { role, display, style, rect, seen, inControl: above.inControl }, content);
    if (!seen || !sized) return shaped;
    if (
      display === "inline" &&
      shaped === content &&
      !role &&
      !affordance &&
      placement.inner === above.clips &&
      PHRASING.has(element.localName) &&
      this.#isOrdinary(element)
    ) {
      if (lettering().legible) above.kin.plain = { cursor, lettering: lettering() };
      return shaped;
    }
    if (MEDIA.has(element.localName)) return writeArea(element, element.localName, [], "");
    if (element instanceof HTMLImageElement && element.useMap) return shaped + this.#imageMap(element);
    const isArea = AREA_ROLES.has(role) && !above.inControl && givenName(element) !== "";
    if (affordance === "editor") return writeArea(element, "editor", [], shaped);
    if (placement.scrolls && !above.inControl)
      return writeArea(element, isArea ? role : "", scrollStates(element), shaped);
    if (affordance === "dropzone") return writeArea(element, "dropzone", [], shaped);
    if (affordance && !(isArea && !invitesClick(around)))
      return writeAffordance(element, affordance, invitesClick(around), role === "img" ? "" : shaped);
    return isArea ? writeArea(element, role, [], shaped) : shaped;
  }

  /** Passes a list's affordance on to its items. */
  #affordanceOf(element: Element, around: Surroundings, inControl: boolean): Affordance | "editor" | undefined {
    const affordance = affordanceOf(element, around);
    if (around.item || inControl || !listensFor(element, "click")) return affordance;
    if (hiddenInputOf(element)) return "editor";
    const items = affordance === "clickable" || affordance === "dropzone" ? itemsOf(element, invitesClick(around)) : [];
    for (const item of items) this.#items.set(item, affordance === "dropzone" ? "draggable" : "clickable");
    return affordance === "clickable" && items.length > 0 ? undefined : affordance;
  }

  #isInSight(field: Element, clips: Clips): boolean {
    const style = getComputedStyle(field);
    return isDrawn(field) && place(field, style, style.display, clips).inReach;
  }

  #control(element: Element, role: string, content: string, place?: "offscreen"): string {
    if (isField(element)) this.#written.add(element);
    return writeControl(element, role, content, this.#options, place);
  }

  #imageMap(image: HTMLImageElement): string {
    const map = [...document.querySelectorAll("map")].find(({ name }) => `#${name}` === image.useMap);
    return [...(map?.querySelectorAll("area[href]") ?? [])].map((area) => this.#control(area, "link", "")).join(" ");
  }

  #children(element: Element, lettering: () => Lettering, inherited: Inherited): string {
    const root = shadowOf(element);
    if (root) observeRoot(root);
    const tag = element.localName;
    const folded = tag === "details" && !element.hasAttribute("open");
    let [text, collapse]: [string, string | undefined] = ["", undefined];
    for (const child of childrenOf(element, root)) {
      if (child instanceof Text) {
        if (folded || inherited.muted) continue;
        const { data } = child;
        // The space between elements is most text nodes, and only one style matters to it.
        if (!data.trim() && (collapse ??= styleOf(element).whiteSpaceCollapse) === "collapse") text += " ";
        else text += lettering().legible ? textRun(data, lettering().collapse) : " ";
      } else if (child instanceof Element && (!folded || child.localName === "summary"))
        text += this.element(child, inherited);
    }
    return text;
  }

  /** Dialogs, and overlays that act as one, are what a person has to deal with first. */
  #takeToFront(element: Element, role: string, { rect, fixed }: Placement, text: string): boolean {
    const isDialog = role === "dialog" || role === "alertdialog";
    const fillsView = fixed && rect.width >= innerWidth * 0.9 && rect.height >= innerHeight * 0.9;
    if ((!isDialog && !fillsView) || element === document.body || !wordsOf(text)) return false;
    if (!isDialog && !isInside(elementAt(innerWidth / 2, innerHeight / 2), element)) return false;
    this.modal ||= element.matches(":modal, [aria-modal=true]");
    // A fixed shell around a whole application is no overlay, and a dialog inside it stays ahead of it.
    if (isDialog) this.front.unshift(tagged("dialog", givenName(element), text));
    else this.front.push(`\n${text}\n`);
    return true;
  }
}

export function readDocument(options: ReadOptions, within: Element | undefined): Reading {
  const page = { title: squeezed(document.title), url: location.href, front: "", modal: false };
  if (location.protocol === "chrome-error:") return { ...page, text: "(The page could not be loaded.)" };
  if (!document.documentElement) return { ...page, text: "" };
  const walk = new Walk(options, within);
  const text = walk.element(document.documentElement, {
    clips: pageClips(),
    cursor: "auto",
    inControl: false,
    muted: false,
    kin: newKin(),
    seen: true,
  });
  if (within) return { ...page, text: tidy(walk.within ?? "(It is not shown now.)") };
  const cut = walk.outOfTime
    ? "\n(The rest of this page is too large to read. Narrow it with the site's own filters.)"
    : "";
  return { ...page, front: tidy(walk.front.join("")), modal: walk.modal, text: tidy(text + cut) };
}
