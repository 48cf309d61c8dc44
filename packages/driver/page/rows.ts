// Lists that scroll virtually, and lists keyed by position, reuse a row's elements for another item.
// Its "Delete" button keeps its name, so only the text of the row tells that it now deletes something else.
import { tooltipAround } from "./tooltips.ts";
import { parentOf } from "./tree.ts";

export interface RowPrint {
  text: string;
  /** The first of its texts that no neighbour has: most likely what the row is about. */
  subject: string;
  neighbours: string;
}

const MOST_LEVELS = 6;
const MOST_TEXTS = 12;
/** Monaco, Ace and CodeMirror 5 draw what is typed as plain elements. */
const CODE_EDITORS = "[role=code], .ace_editor, .CodeMirror";
const NEVER_ROW_TEXT = `button, select, textarea, script, style, [contenteditable], ${CODE_EDITORS}`;

let texts = new Map<Element, string[]>();
/** Some lists make a button of whichever item has the focus. Its text still tells the rows apart. */
const seenAsText = new WeakSet<Element>();

/** To be called whenever the page may have changed. */
export function forgetRows(): void {
  texts = new Map();
}

function isRowText(holder: Element | null, row: Element): boolean {
  if (!holder) return true;
  if (row.contains(holder.closest(NEVER_ROW_TEXT))) return false;
  // A tooltip comes and goes with the mouse.
  if (row.contains(tooltipAround(holder))) return false;
  const button = holder.closest("[role=button]");
  if (!button) seenAsText.add(holder);
  return seenAsText.has(holder) || !row.contains(button);
}

/** A row's texts, without those of its buttons and fields, which change as a person uses them. */
function textsOf(row: Element): string[] {
  let found = texts.get(row);
  if (found) return found;
  found = [];
  const walker = document.createTreeWalker(row.shadowRoot ?? row, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node && found.length < MOST_TEXTS; node = walker.nextNode()) {
    const text = node.nodeValue?.trim();
    if (text && isRowText(node.parentElement, row)) found.push(text.slice(0, 80));
  }
  texts.set(row, found);
  return found;
}

function neighboursOf(row: Element): Element[] {
  return [row.previousElementSibling, row.nextElementSibling].filter(
    (other): other is Element => other?.localName === row.localName,
  );
}

function isRow(element: Element): boolean {
  if (/^(tr|li|article)$/.test(element.localName) || /^(row|listitem)$/.test(element.getAttribute("role") ?? ""))
    return true;
  if (/^(td|th)$/.test(element.localName) || element.getAttribute("role")?.endsWith("cell")) return false;
  const shapeOf = (row: Element): string =>
    `${row.classList[0]} ${row.childElementCount} ${row.lastElementChild?.localName}`;
  return neighboursOf(element).some((other) => shapeOf(other) === shapeOf(element));
}

export function rowPrintOf(control: Element): RowPrint | undefined {
  let row: Element | null = control;
  for (let level = 0; row && row !== document.body && level < MOST_LEVELS; level++, row = parentOf(row)) {
    const own = isRow(row) ? textsOf(row) : [];
    if (own.length === 0) continue;
    const around = neighboursOf(row).flatMap(textsOf);
    return {
      text: own.join("\n"),
      subject: own.find((text) => !around.includes(text)) ?? "",
      neighbours: around.join("\n"),
    };
  }
  return undefined;
}

/** A row that was edited, or whose figures tick, differs in one way at most. One that was reused differs in more. */
export function isSameRow(before: RowPrint | undefined, now: RowPrint | undefined): boolean {
  if (!before || !now || before.text === now.text) return true;
  const wording = ({ text }: RowPrint): string => text.replace(/[\d.,]+/g, "");
  const kept = [
    now.text.split("\n").includes(before.subject) && before.subject !== "",
    wording(before) === wording(now),
    before.neighbours === now.neighbours,
  ];
  return kept.filter(Boolean).length >= 2;
}
