import { convertBinary, type Workbook } from "@borgar/xlsx-convert";
import { numberCell, textCell, type Cell } from "./cells.ts";

export interface SheetRow {
  /** From 1. Rows without a value are left out. */
  number: number;
  hidden: boolean;
  cells: Cell[];
}

export interface Sheet {
  name: string;
  rows: SheetRow[];
}

type StoredSheet = Workbook["sheets"][number];

const EMPTY = textCell("");

function placeOf(address: string): { row: number; column: number } {
  const [, letters = "", digits] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
  return { row: Number(digits), column: column - 1 };
}

function cellOf({ v: value, s: style = 0, t: type }: StoredSheet["cells"][string], workbook: Workbook): Cell {
  if (typeof value === "number")
    return numberCell(value, workbook.styles?.[style]?.numberFormat, workbook.calculationProperties?.epoch);
  return { ...textCell(String(value ?? "")), ...(type === "e" && { isError: true }) };
}

function rowsOf(sheet: StoredSheet, workbook: Workbook): SheetRow[] {
  const filled = Object.entries(sheet.cells)
    .map(([address, stored]) => ({ ...placeOf(address), cell: cellOf(stored, workbook) }))
    .filter(({ cell }) => cell.shown !== "");
  const hidden = new Set<number>();
  for (const { start, end, size } of sheet.rows ?? [])
    for (let row = start; size === 0 && row <= end; row++) hidden.add(row);
  const width = filled.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const rows = [...Map.groupBy(filled, ({ row }) => row)].map(([number, placed]) => {
    const cells = Array.from({ length: width }, () => EMPTY);
    for (const { column, cell } of placed) cells[column] = cell;
    return { number, hidden: hidden.has(number), cells };
  });
  return rows.sort((a, b) => a.number - b.number);
}

/** The sheets of an XLSX file, without the hidden ones. */
export async function readWorkbook(bytes: ArrayBuffer): Promise<Sheet[]> {
  const workbook = await convertBinary(bytes, "", { skipStyledEmptyCells: true, imageCallback: () => "left out" });
  return workbook.sheets
    .filter(({ hidden }) => !hidden)
    .map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet, workbook) }));
}
