// One handler often serves a whole list. A click on the middle of that list would pick whichever item is there,
// so each item needs an id of its own.
import { childElementsOf, childrenOf } from "./tree.ts";

const LONGEST_DAY = 5;
const LONGEST_COMMAND = 30;
const LISTS = "ul, ol, table, [role=list], [role=listbox], [role=rowgroup], [role=tree], [role=grid]";

function carriesData(element: Element): boolean {
  return element.getAttributeNames().some((name) => /^data-(?!v-|test|label)/.test(name));
}

function dataOf(cell: Element | undefined): string {
  const names = cell?.getAttributeNames().filter((name) => name.startsWith("data-")) ?? [];
  return names.map((name) => cell?.getAttribute(name)).join(" ");
}

function cellsOf(row: Element): Element[] {
  return childElementsOf(row).filter(({ localName }) => localName === "td");
}

/** Data that is the same all the way down only names a column. */
function namesColumns(row: Element, cells: Element[]): boolean {
  const [next, previous] = [row.nextElementSibling, row.previousElementSibling];
  // The row next to it may be a spacer, or a form that has opened under it.
  const near = [next, previous, next?.nextElementSibling, previous?.previousElementSibling];
  const others = near.map((other) => (other ? cellsOf(other) : [])).find(({ length }) => length === cells.length);
  if (!others) return Boolean(row.closest("table")?.tHead);
  return cells.every((cell, index) => dataOf(cell) === dataOf(others[index]));
}

/** A row is one thing, unless it is a week of a calendar or a line of a seating plan. */
function rowOrCells(row: Element): Element[] {
  const cells = cellsOf(row);
  const areChoices =
    cells.length > 2 &&
    ((cells.every(carriesData) && !namesColumns(row, cells)) ||
      cells.every(({ textContent }) => textContent.trim().length <= LONGEST_DAY));
  return areChoices ? cells.filter((cell) => cell.textContent.trim() || carriesData(cell)) : [row];
}

/** A toolbar's commands need not look alike. */
function isToolbar(list: Element, children: Element[]): boolean {
  const hasOwnText = childrenOf(list).some((child) => child instanceof Text && child.data.trim());
  return (
    !hasOwnText &&
    children.every(
      ({ localName, childElementCount, textContent }) =>
        !/^h\d$/.test(localName) &&
        childElementCount === 0 &&
        textContent.trim() &&
        textContent.length <= LONGEST_COMMAND,
    )
  );
}

function alikeAmong(siblings: Element[]): Element[] {
  const groups = Map.groupBy(siblings, (child) => `${child.localName} ${child.classList[0] ?? ""}`);
  const isProse = (child: Element): boolean =>
    /^(p|br|path|b|em|strong)$/.test(child.localName) || (child.localName === "i" && child.textContent !== "");
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .flat()
    .filter((child) => !isProse(child));
}

/** The short captions that stand side by side above a list. */
function columnHeadersOf(bar: Element): Element[] {
  if (!bar.nextElementSibling?.matches(LISTS) || bar.querySelector("a[href], button, input, select")) return [];
  const captions = alikeAmong(childElementsOf(bar)).filter(({ textContent }) => textContent.trim());
  const areShort = captions.every(({ textContent }) => textContent.trim().length <= LONGEST_COMMAND);
  return captions.length > 1 && areShort ? captions : [];
}

/** `isOneButton`: the list has a hand for a cursor, so only items that are plainly alike count. */
export function itemsOf(list: Element, isOneButton: boolean): Element[] {
  if (list.localName === "tr") return [];
  const children = childElementsOf(list).filter(({ localName }) => list.localName !== "table" || localName === "tbody");
  const [first] = children;
  if (!first) return [];
  if (children.length === 1 && first.localName !== "tr") return itemsOf(first, isOneButton);
  const items = children.filter((child) => /^(li|tr)$/.test(child.localName) || carriesData(child));
  if (items.length > 1 || first.localName === "tr")
    return items.flatMap((item) => (item.localName === "tr" ? rowOrCells(item) : item));
  if (!isOneButton && isToolbar(list, children)) return children;
  const alike = alikeAmong(children);
  return alike.length > 0 || isOneButton ? alike : columnHeadersOf(first);
}
