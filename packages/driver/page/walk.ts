import { ANCHOR, FRAME, type ReadOptions, type Reading } from "../src/reader-api.ts";
import { Affordances } from "./affordances.ts";
import { hiddenInputOf, panelsOf } from "./code-editors.ts";
import { writeCodeEditor, writeControl, writePdf, writeWithoutRole } from "./controls.ts";
import { lineOf } from "./diagrams.ts";
import { embeddedPdfOf } from "./embedded-pdfs.ts";
import { Front } from "./front.ts";
import { keyOf } from "./keys.ts";
import { kinOf, newKin, PHRASING, type Kin, type Lettering } from "./kin.ts";
import { isLegible } from "./legibility.ts";
import { textRun, tidy, withoutControls, withoutTags, wordsOf } from "./markup.ts";
import { MergedCells } from "./merged-cells.ts";
import { givenName } from "./names.ts";
import { describesCanvas } from "./painted.ts";
import { isInSight, isOftenRestyled, isOverlaidField } from "./restyled.ts";
import { isControl, isEditor, roleOf } from "./roles.ts";
import { DRAWN, hasRoom, isSlidAside, isTransparent, pageClips, place, type Clips, type Placement } from "./sight.ts";
import { isField } from "./states.ts";
import { observeRoot } from "./stillness.ts";
import { asCell, isCell, writeStructure, type Shape } from "./structure.ts";
import { styledIds } from "./stylesheets.ts";
import { squeezed } from "./text.ts";
import { contentsOf, isFrame, shadowOf, styleOf } from "./tree.ts";

/** What an element hands down to its children. */
interface Inherited {
  clips: Clips;
  cursor: string;
  inControl: boolean;
  /** Inside a label whose text is shown as its field's name. */
  muted: boolean;
  kin: Kin;
  seen: boolean;
  /** Inside the transparent layer that says what a canvas shows. */
  painted: boolean;
}

const NOTHING_DRAWN = new Set("head script style noscript template defs symbol title desc map".split(" "));
const NO_CHILDREN_DRAWN = new Set("input select textarea img video audio canvas progress meter".split(" "));
const MAY_SHOW_PDF = new Set(["embed", "object", "a"]);
const LONGEST_WALK_MS = 12_000;
/** The parser nests no deeper than 512, and a walk that followed a script much further would overflow the stack. */
const DEEPEST = 520;
const TOO_DEEP = " (What is nested deeper is left out.) ";
const TOO_LARGE = "\n(The rest of this page is too large to read. Narrow it with the site's own filters.)";

function drawsChildren(element: Element, { style, display }: Shape): boolean {
  if (NO_CHILDREN_DRAWN.has(element.localName) || isEditor(element)) return false;
  return display === "inline" || style.contentVisibility !== "hidden";
}

/** What a walk showed. */
export interface Sight {
  /** What was written for each element, with all that it holds. */
  written: Map<Element, string>;
  /** The elements whose own text can be read. */
  legible: Set<Element>;
}

/** One pass over the document, which turns what a person could see into text. */
class Walk {
  readonly front = new Front();
  within: string | undefined;
  outOfTime = false;
  /** Text that merely listens for a click stays text. */
  wordsOnly = false;
  /** Filled in if it is set. */
  sight: Sight | undefined;
  readonly #options: ReadOptions;
  readonly #withinElement: Element | undefined;
  readonly #affordances = new Affordances();
  #anchor = location.hash ? document.querySelector(":target") : null;
  readonly #isStyledId = styledIds();
  readonly #writtenFields = new Set<Element>();
  readonly #deadline = performance.now() + LONGEST_WALK_MS;
  readonly #cells = new MergedCells();
  readonly #canvases: DOMRect[] = [];
  #visited = 0;
  #depth = 0;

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
    const actions = above.seen ? this.#affordances.hoverActions.get(element) : undefined;
    if (actions) return ` ${actions.map((action) => this.#control(action, roleOf(action), "", "on-hover")).join(" ")} `;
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
      return this.#noted(
        element,
        this.#children(element, () => lettering, { ...above, cursor, kin }),
      );
    }
    const isUnseen = !above.painted && isTransparent(style) && !isOverlaidField(element);
    if (isUnseen && !describesCanvas(element, this.#canvases)) return "";
    const painted = above.painted || isUnseen;

    const placement = place(element, style, display, above.clips);
    const { rect, inReach } = placement;
    if (tag === "canvas" && inReach) this.#canvases.push(rect);
    const role = roleOf(element);
    const shape = {
      role,
      display,
      style,
      rect,
      seen: inReach && style.visibility === "visible",
      inControl: above.inControl,
    };
    const text = this.#noted(element, this.#write(element, shape, placement, { ...above, kin, painted }));
    if (element === this.#withinElement) this.within = text;
    if (!above.inControl && display !== "inline" && this.front.take(element, role, placement, text)) return "";
    if (isCell(tag, role)) return this.#cells.inPlace(element, asCell(text));
    if (display === "inline" || display === "contents" || display.startsWith("ruby")) return text;
    if (display.startsWith("inline")) return ` ${text} `;
    return !above.inControl && this.#anchor && this.#holdsAnchor(element) ? `\n${ANCHOR}\n${text}\n` : `\n${text}\n`;
  }

  #noted(element: Element, text: string): string {
    if (this.sight && text.trim()) this.sight.written.set(element, text);
    return text;
  }

  /** The innermost block around it, since an anchor is often an empty span. */
  #holdsAnchor(element: Element): boolean {
    if (!element.contains(this.#anchor)) return false;
    this.#anchor = null;
    return true;
  }

  #isOrdinary(element: Element): boolean {
    return !this.#affordances.isSingledOut(element) && element !== this.#withinElement;
  }

  #write(element: Element, shape: Shape, placement: Placement, above: Inherited): string {
    const { role, style, display, rect, seen } = shape;
    const sized = (rect.width > 1 && rect.height > 1) || lineOf(element) !== undefined;
    const pdf = seen && MAY_SHOW_PDF.has(element.localName) && embeddedPdfOf(element);
    if (pdf) return writePdf(element, pdf);
    if (isFrame(element)) return seen && sized ? `\n${FRAME}${keyOf(element, "area")}\n` : "";
    const codeInput = seen && sized && display !== "inline" && hiddenInputOf(element);
    if (codeInput) {
      const panels = panelsOf(element, codeInput).map((panel) => this.element(panel, above));
      return writeCodeEditor(element, codeInput) + panels.join("");
    }

    const control = isControl(element, role);
    const { cursor } = style;
    const field = element.localName === "label" && element instanceof HTMLLabelElement ? element.control : null;
    const mayAfford = !this.wordsOnly && seen && sized && !control && !field && !role.endsWith("dialog");
    const affordance = mayAfford
      ? this.#affordances.of(element, cursor === above.cursor ? undefined : cursor, above.inControl)
      : undefined;
    const label = field ? this.#label(field, seen && sized, above.clips) : undefined;
    const inherited = {
      clips: placement.inner,
      cursor,
      inControl: above.inControl || control,
      muted: !control && (above.muted || Boolean(label?.namesField)),
      kin: above.kin,
      seen: seen && hasRoom(placement),
      painted: above.painted,
    };
    let known: Lettering | undefined;
    const lettering = (): Lettering =>
      (known ??= {
        legible: inherited.seen && (above.painted || isLegible(element, style, display)),
        collapse: style.whiteSpaceCollapse,
      });
    const content =
      (label?.standIn ?? "") + (drawsChildren(element, shape) ? this.#children(element, lettering, inherited) : "");

    if (control) {
      if (this.#writtenFields.has(element)) return "";
      if ((seen && (sized || element.firstElementChild)) || wordsOf(content))
        return this.#control(element, role, content);
      return sized && style.visibility === "visible" && isSlidAside(element, rect)
        ? this.#control(element, role, "", "offscreen")
        : "";
    }
    const shaped = writeStructure(element, shape, content);
    if (!seen || !sized) return shaped;
    const isPlain =
      display === "inline" && shaped === content && !role && !affordance && placement.inner === above.clips;
    if (!isPlain || !PHRASING.has(element.localName))
      return writeWithoutRole(element, shape, placement.scrolls, affordance, shaped, this.#options);
    if (this.#isOrdinary(element) && lettering().legible) above.kin.plain = { cursor, lettering: lettering() };
    return shaped;
  }

  /** A label that is drawn stands in for a field that is not. One whose field shows it as a name need not say it again. */
  #label(field: Element, isDrawn: boolean, clips: Clips): { standIn: string; namesField: boolean } {
    const isShown = this.#writtenFields.has(field) || isInSight(field, clips);
    const standsIn = !isShown && isDrawn && isOftenRestyled(field);
    return {
      standIn: standsIn ? `${this.#control(field, roleOf(field), "")} ` : "",
      namesField: (isShown || standsIn) && !givenName(field),
    };
  }

  #control(element: Element, role: string, content: string, where?: "offscreen" | "on-hover"): string {
    if (isField(element)) this.#writtenFields.add(element);
    return this.#noted(element, writeControl(element, role, content, this.#options, where));
  }

  #children(element: Element, lettering: () => Lettering, inherited: Inherited): string {
    if (this.#depth >= DEEPEST) return inherited.seen ? TOO_DEEP : "";
    this.#depth++;
    const root = shadowOf(element);
    if (root) observeRoot(root);
    const folded = element.localName === "details" && !element.hasAttribute("open");
    if (this.sight && !folded && lettering().legible) this.sight.legible.add(element);
    let text = "";
    let collapse: string | undefined;
    for (const child of contentsOf(element, root)) {
      if (typeof child !== "string") {
        if (!folded || child.localName === "summary") text += this.element(child, inherited);
      } else if (child && !folded && !inherited.muted) {
        // The space between elements is most text nodes, and only one style matters to it.
        if (!child.trim() && (collapse ??= styleOf(element).whiteSpaceCollapse) === "collapse") text += " ";
        else text += lettering().legible ? textRun(child, lettering().collapse) : " ";
      }
    }
    this.#depth--;
    return text;
  }
}

function atTop(): Inherited {
  return {
    clips: pageClips(),
    cursor: "auto",
    inControl: false,
    muted: false,
    kin: newKin(),
    seen: true,
    painted: false,
  };
}

/** The words that a person could read in one element, without its controls. */
export function wordsIn(element: Element): string {
  const walk = new Walk({}, undefined);
  walk.wordsOnly = true;
  const text = walk.element(element, atTop());
  const { front, covered } = walk.front.texts();
  return wordsOf(withoutTags(withoutControls(front + covered + text)));
}

export function sightOfDocument(): Sight {
  const walk = new Walk({}, undefined);
  walk.sight = { written: new Map(), legible: new Set() };
  if (document.documentElement) walk.element(document.documentElement, atTop());
  return walk.sight;
}

export function readDocument(options: ReadOptions, within: Element | undefined): Reading {
  const page = { title: squeezed(document.title), url: location.href, front: "", modal: false };
  if (location.protocol === "chrome-error:") return { ...page, text: "(The page could not be loaded.)" };
  if (!document.documentElement) return { ...page, text: "" };
  const walk = new Walk(options, within);
  const text = walk.element(document.documentElement, atTop());
  if (within) return { ...page, text: tidy(walk.within ?? "(It is not shown now.)") };
  const { front, covered, modal } = walk.front.texts();
  return { ...page, front: tidy(front), modal, text: tidy(covered + text + (walk.outOfTime ? TOO_LARGE : "")) };
}
