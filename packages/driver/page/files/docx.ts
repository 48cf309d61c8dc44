import mammoth from "mammoth";
import { squeezed } from "../text.ts";
import { marginLines } from "./docx-margins.ts";
import { linesOfTable } from "./table.ts";

const BLOCKS = "p, h1, h2, h3, h4, h5, h6, ul, ol, li, table";

/** A merged cell leaves its other places empty, so that the cells after it stay under their columns. */
function rowsOf(table: HTMLTableElement): string[][] {
  const grid = Array.from(table.rows, (): string[] => []);
  for (const [top, { cells }] of [...table.rows].entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++;
      for (const row of grid.slice(top, top + cell.rowSpan))
        for (let column = left; column < left + cell.colSpan; column++) row[column] = "";
      grid[top]?.splice(left, 1, linesOf(cell).join("\n"));
    }
  }
  return grid.map((row) => Array.from(row.keys(), (column) => row[column] ?? ""));
}

function linesOf(element: Element): string[] {
  if (element instanceof HTMLTableElement) return linesOfTable(rowsOf(element));
  const isBlock = (node: Node): node is Element => node instanceof Element && node.matches(BLOCKS);
  const nodes = [...element.childNodes];
  const own = squeezed(nodes.map((node) => (isBlock(node) ? "" : node.textContent)).join(""));
  const level = Number(/^h(\d)$/.exec(element.localName)?.[1] ?? 0);
  const prefix = level > 0 ? `${"#".repeat(level)} ` : element.localName === "li" ? "- " : "";
  return [...(own ? [prefix + own] : []), ...nodes.filter(isBlock).flatMap(linesOf)];
}

export async function* linesOfDocx(bytes: Uint8Array<ArrayBuffer>): AsyncGenerator<string> {
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const { value } = await mammoth.convertToHtml({ arrayBuffer: bytes.buffer }, { convertImage });
  const { body } = new DOMParser().parseFromString(value, "text/html");
  for (const lineBreak of body.querySelectorAll("br")) lineBreak.replaceWith(" ");
  yield* [...marginLines(bytes, "header"), ...linesOf(body), ...marginLines(bytes, "footer")];
}
