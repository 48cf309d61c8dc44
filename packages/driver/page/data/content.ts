// What a text, a list, a table or a control holds, for a procedure's `read` step.
import type { Content, ItemPart } from "@windowseat/protocol";
import { codeOf, hiddenInputOf } from "../code-editors.ts";
import { isPasswordField } from "../passwords.ts";
import { isEditor } from "../roles.ts";
import { checkedOf, isField, isToggle, valueOf } from "../states.ts";
import { squeezed } from "../text.ts";
import { contentsOf, styleOf } from "../tree.ts";
import { sightOfDocument } from "../walk.ts";

export const TABLES = "table, [role=table], [role=grid], [role=treegrid]";
export const CELLS = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]";
const WIDEST_SPAN = 100;

export interface Grid {
  columns: string[];
  /** Each row's cells by column. A cell that spans several columns or rows stands in each. */
  rows: Element[][];
}

const isDrawn = (element: Element): boolean => element.checkVisibility() || styleOf(element).display === "contents";
const isHeader = (cell: Element): boolean => cell.matches("th:not([scope=row]), [role=columnheader], thead td");
const spanOf = (cell: Element, way: "col" | "row"): number =>
  Math.min(Number(cell.getAttribute(`${way}span`) ?? cell.getAttribute(`aria-${way}span`)) || 1, WIDEST_SPAN);

function rowsOf(table: Element): Element[][] {
  const rows = [...table.querySelectorAll("tr, [role=row]")].filter(
    (row) => row.closest(TABLES) === table && row.parentElement?.localName !== "tfoot" && isDrawn(row),
  );
  const grid: Element[][] = rows.map(() => []);
  for (const [index, row] of rows.entries()) {
    let column = 0;
    for (const cell of row.querySelectorAll(CELLS)) {
      if (cell.closest("tr, [role=row]") !== row || !isDrawn(cell)) continue;
      while (grid[index]?.[column]) column++;
      const width = spanOf(cell, "col");
      for (const covered of grid.slice(index, index + spanOf(cell, "row")))
        for (let part = 0; part < width; part++) covered[column + part] = cell;
      column += width;
    }
  }
  return grid.filter((cells) => cells.length > 0);
}

export function itemsOf(list: Element): Element[] {
  return [...list.children].filter((child) => isDrawn(child) && child.textContent.trim() !== "");
}

/** Reads one state of the document. It gives only text that a snapshot would show, and never a password. */
export class DataReader {
  readonly legible = sightOfDocument().legible;
  readonly #grids = new Map<Element, Grid>();

  textOf(element: Element): string {
    return this.#raw(element).split("\n").map(squeezed).filter(Boolean).join("\n");
  }

  lineOf(element: Element): string {
    return squeezed(this.#raw(element));
  }

  #raw(element: Element): string {
    if (element.localName === "br") return "\n";
    const { display, whiteSpaceCollapse } = styleOf(element);
    if (display === "none") return "";
    if (isField(element))
      return isPasswordField(element) || isToggle(element) || !isDrawn(element) ? "" : ` ${valueOf(element)} `;
    const own = (text: string): string => (whiteSpaceCollapse === "collapse" ? text.replace(/\s+/g, " ") : text);
    const isLegible = this.legible.has(element);
    const text = contentsOf(element)
      .map((child) => (typeof child === "string" ? (isLegible ? own(child) : " ") : this.#raw(child)))
      .join("");
    if (display === "inline" || display === "contents") return text;
    return display.startsWith("inline") ? ` ${text} ` : `\n${text}\n`;
  }

  gridOf(table: Element): Grid {
    const known = this.#grids.get(table);
    if (known) return known;
    const all = rowsOf(table);
    const isHeaderRow = (cells: Element[]): boolean =>
      cells.some(isHeader) && cells.every((cell) => isHeader(cell) || !this.lineOf(cell));
    const firstOfBody = all.findIndex((cells) => !isHeaderRow(cells));
    const header = firstOfBody < 0 ? all : all.slice(0, firstOfBody);
    const width = (header.length > 0 ? header : all).reduce((most, { length }) => Math.max(most, length), 0);
    // A title, a group's heading or "No results" is one cell across the table, and is neither a header nor a record.
    const isAcross = (cells: Element[]): boolean => width > 1 && cells.length > 1 && new Set(cells).size === 1;
    const titleOf = (cell: Element): string => this.lineOf(cell).replace(/[▲▼△▽▴▾↑↓↕⇅]/g, "");
    const columns = Array.from({ length: width }, (_, column) => {
      const cells = new Set(header.flatMap((row) => (isAcross(row) ? [] : (row[column] ?? []))));
      return squeezed([...cells].map(titleOf).join(" "));
    });
    const rows = all.slice(header.length).filter((cells) => !isAcross(cells) && !isHeaderRow(cells));
    this.#grids.set(table, { columns, rows });
    return { columns, rows };
  }

  table(table: Element): Content {
    const { columns, rows } = this.gridOf(table);
    const textsOf = (cells: Element[]): (string | null)[] =>
      Array.from(cells, (cell: Element | undefined, column) =>
        cell ? (cell === cells[column - 1] ? "" : this.textOf(cell)) : null,
      );
    const declaredRows = Number(table.getAttribute("aria-rowcount"));
    const undrawn = Math.max(0, declaredRows - table.querySelectorAll("tr, [role=row]").length);
    return { kind: "table", columns, rows: rows.map(textsOf), undrawn };
  }

  list(list: Element, part: ItemPart | undefined): Content {
    const items = itemsOf(list);
    const textIn = (item: Element, selector: string): string | null => {
      const found = [...item.querySelectorAll(selector)];
      return found.length > 0
        ? found
            .map((each) => this.lineOf(each))
            .filter(Boolean)
            .join("\n")
        : null;
    };
    if (typeof part !== "object")
      return { kind: "list", items: items.map((item) => (part ? textIn(item, part) : this.lineOf(item))) };
    const rows = items.map((item) => Object.values(part).map((selector) => textIn(item, selector)));
    return { kind: "table", columns: Object.keys(part), rows };
  }
}

/** Null for a password. */
export function valueIn(control: Element): Content | null {
  if (isPasswordField(control)) return null;
  const code = hiddenInputOf(control) && codeOf(control);
  if (code) return { kind: "value", text: code.text, isPart: code.isPart };
  const checked = checkedOf(control);
  if (checked !== undefined) return { kind: "value", text: String(checked) };
  const holdsValue = isField(control) || isEditor(control) || control.hasAttribute("aria-valuenow");
  return { kind: "value", text: holdsValue ? valueOf(control) : new DataReader().textOf(control) };
}
