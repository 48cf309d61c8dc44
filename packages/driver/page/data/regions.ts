// The texts, lists and tables of a document, described so that a procedure can find one of them again.
import type { Content, ItemPart, Region, RegionQuery } from "@windowseat/protocol";
import { givenName } from "../names.ts";
import { brief, CONTROLS, headingOf, HEADINGS, landmarkOf } from "../surroundings.ts";
import { closest, descendantsOf, parentOf } from "../tree.ts";
import { CELLS, DataReader, itemsOf, TABLES } from "./content.ts";

const LISTS = "ul, ol, [role=list], [role=listbox], [role=feed]";
const ROWS = "tr, li, article, [role=row], [role=listitem]";
const LABELS = "dt, th, label, b, strong, [class*=label i], [role=term]";
/** A colon that a space follows, so that a time and an address have no label. */
const OWN_LABEL = /^([^\d:\n]{2,40}):\s+\S/;
const LONGEST_LABEL = 60;
const LONGEST_TEXT_SHOWN = 200;
const MOST_ROW_TEXTS = 20;

type Role = RegionQuery["role"];
export type Described = Omit<Region, "index">;

/** A name with digits is most often generated, and differs at the next visit. */
const isLasting = (name: string): boolean => /^[a-z][a-z_-]*$/i.test(name);

export function selectorOf(element: Element): string {
  const id = element.getAttribute("id") ?? "";
  const classes = [...element.classList].filter(isLasting).slice(0, 2);
  return element.localName + (isLasting(id) ? `#${id}` : classes.map((name) => `.${name}`).join(""));
}

const isMarked = (element: Element): boolean => selectorOf(element) !== element.localName;

/** The first says where it stands as well as what it is. */
function hooksOf(element: Element): string[] {
  const holder = closest(parentOf(element), isMarked);
  const own = selectorOf(element);
  return [`${holder ? selectorOf(holder) : "body"} ${own}`, ...(isMarked(element) ? [own] : [])];
}

/** The outermost element that says just what this one says, so that a wrapper more or less changes nothing. */
export function outermost(element: Element): Element {
  const parent = element.parentElement;
  const isWrapper = parent && !parent.matches("body, dl") && parent.textContent.trim() === element.textContent.trim();
  return isWrapper && !element.matches(`${CELLS}, li, ${HEADINGS}`) ? outermost(parent) : element;
}

export function isList(element: Element, least = 2): boolean {
  if (element.matches(LISTS)) return element.checkVisibility();
  if (element.childElementCount < least || element.matches(`${TABLES}, thead, tbody, tr, select, html, body`))
    return false;
  const kinds = itemsOf(element).map((item) => `${item.localName} ${item.classList[0]}`);
  return kinds.length >= least && new Set(kinds).size === 1;
}

/** One pass over the regions of one role. */
export class Regions {
  readonly reader = new DataReader();
  readonly elements: Element[];
  readonly #role: Role;
  readonly #rowTexts = new Map<Element, string[]>();

  constructor({ role, id, hooks = [] }: RegionQuery) {
    this.#role = role;
    const all = [...descendantsOf(document.documentElement)];
    // With one item or none, only its markup shows that an element is the list that was taught.
    const isSought = (element: Element): boolean =>
      (element.getAttribute("id") === id || (hooks.length > 0 && hooksOf(element)[0] === hooks[0])) &&
      (isList(element, 1) || element.textContent.trim() === "" || element.getAttribute("id") === id) &&
      element.checkVisibility();
    if (role === "table") this.elements = all.filter((each) => each.matches(TABLES) && each.checkVisibility());
    else if (role === "list") this.elements = all.filter((each) => isList(each) || isSought(each));
    else this.elements = [...new Set(all.filter((each) => this.#holdsText(each)).map(outermost))];
  }

  #holdsText(element: Element): boolean {
    if (element.matches(`${CELLS}, dd, output, ${HEADINGS}, [role=status], [role=alert]`))
      return element.checkVisibility();
    const isWords = (node: Node): boolean => node instanceof Text && node.data.trim() !== "";
    return this.reader.legible.has(element) && [...element.childNodes].some(isWords);
  }

  #columnOf(cell: Element): string | undefined {
    const table = cell.matches(CELLS) ? cell.closest(TABLES) : null;
    if (!table) return undefined;
    if (!this.#columns.has(cell)) {
      const { columns, rows } = this.reader.gridOf(table);
      for (const each of table.querySelectorAll(CELLS)) this.#columns.set(each, undefined);
      for (const cells of rows) cells.forEach((each, column) => this.#columns.set(each, columns[column]));
    }
    return this.#columns.get(cell) || undefined;
  }

  readonly #columns = new Map<Element, string | undefined>();

  /** `name` is a label by its markup or its colon. Any other text before it may be data itself. */
  #labelsOf(element: Element, text: string): Pick<Region, "name" | "before"> {
    let previous = element.previousSibling;
    while (previous && !previous.textContent?.trim()) previous = previous.previousSibling;
    const said = previous instanceof Element ? this.reader.lineOf(previous) : previous?.textContent;
    const before = said && said.trim().length <= LONGEST_LABEL ? brief(said) : undefined;
    const isPair = element.matches(CELLS) && element.parentElement?.childElementCount === 2;
    const isMarkedUp = previous instanceof Element && previous.matches(LABELS) && !previous.matches(CONTROLS);
    const label = isPair || isMarkedUp || before?.endsWith(":") ? before?.replace(/\s*:$/, "") : undefined;
    return {
      name: brief(this.#columnOf(element) ?? OWN_LABEL.exec(text)?.[1] ?? label ?? givenName(element)) ?? "",
      before,
    };
  }

  /** The texts of the record that an element is a part of. */
  rowOf(element: Element): string[] | undefined {
    const row = parentOf(element)?.closest(ROWS);
    if (!row) return undefined;
    if (!this.#rowTexts.has(row)) {
      const parts = [...row.querySelectorAll("*")].filter((part) => this.#holdsText(part));
      const texts = parts.slice(0, MOST_ROW_TEXTS).flatMap((part) => brief(this.reader.lineOf(part)) ?? []);
      this.#rowTexts.set(row, [...new Set(texts)]);
    }
    return this.#rowTexts.get(row);
  }

  #describe(element: Element): Described {
    const role = this.#role;
    const attribute = (name: string): string | undefined =>
      brief(element.getAttribute(name) ?? (role === "text" ? this.#inner(element)?.getAttribute(name) : undefined));
    const text = role === "text" ? this.reader.lineOf(element).slice(0, LONGEST_TEXT_SHOWN) : undefined;
    const caption = element instanceof HTMLTableElement ? element.caption?.textContent : undefined;
    return {
      role,
      ...(text === undefined ? { name: brief(caption ?? givenName(element)) ?? "" } : this.#labelsOf(element, text)),
      text,
      heading: headingOf(element),
      landmark: landmarkOf(element),
      row: role === "text" ? this.rowOf(element) : undefined,
      id: isLasting(attribute("id") ?? "") ? attribute("id") : undefined,
      testId: attribute("data-testid"),
      hooks: hooksOf(element),
      columns: role === "table" ? this.reader.gridOf(element).columns : undefined,
    };
  }

  #inner(element: Element): Element | undefined {
    const inner = element.querySelector("[id], [data-testid]");
    return inner && outermost(inner) === element ? inner : undefined;
  }

  /** In the order of `elements`. */
  describe(): Described[] {
    const regions = this.elements.map((element) => this.#describe(element));
    const isColumn = (index: number): boolean =>
      this.elements.slice(index, index + 1).some((cell) => this.#columnOf(cell));
    const alike = Map.groupBy(regions, ({ hooks, row, name }, index) =>
      JSON.stringify([hooks?.[0], row && (isColumn(index) || !name) ? row : []]),
    );
    for (const fellows of alike.values())
      for (const [at, region] of fellows.entries())
        if (fellows.length > 1) region.place = `${at + 1} of ${fellows.length}`;
    return regions;
  }

  contentOf(element: Element, part: ItemPart | undefined): Content {
    if (this.#role === "table") return this.reader.table(element);
    return this.#role === "list"
      ? this.reader.list(element, part)
      : { kind: "text", text: this.reader.textOf(element) };
  }
}

let latest: Regions | undefined;

export function surveyRegions(query: RegionQuery): Described[] {
  latest = new Regions(query);
  return latest.describe();
}

/** Null if the region has left the page since it was surveyed. */
export function readRegion(index: number, part: ItemPart | null): Content | null {
  const element = latest?.elements[index];
  return (element?.isConnected && latest?.contentOf(element, part ?? undefined)) || null;
}
