// What a file of rows holds, whether it is CSV or a workbook.
import { paramKey, WindowseatError } from "@windowseat/protocol";

/** A title and a blank line or two may stand above the header. */
export const MOST_ROWS_ABOVE = 10;

export interface TableRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** The columns in which a formula has failed. */
  errors?: number[];
}

export interface Table {
  header: string[];
  /** Those under the header that hold anything. */
  rows: TableRow[];
  delimiter: string;
}

export const isBlank = (cell: string): boolean => cell.trim() === "";

/** `fault` goes on from the file's name. */
export function refuse(file: string, fault: string): never {
  throw new WindowseatError("bad_input", `${file}${fault} Nothing ran.`);
}

/** Those of the rows that may be the header, with how many parameters each names. The likeliest is first. */
export function rankHeaders<Row extends TableRow>(rows: Row[], names: string[]): (Row & { known: number })[] {
  const keys = new Set(names.map(paramKey));
  return rows
    .filter(({ cells }) => !cells.every(isBlank))
    .map((row) => ({ ...row, known: row.cells.filter((cell) => keys.has(paramKey(cell))).length }))
    .sort((a, b) => b.known - a.known || a.number - b.number);
}

/** A long report repeats its header on each page. */
export function rowsUnder<Row extends TableRow>(header: TableRow, rows: Row[]): Row[] {
  const isHeader = ({ cells }: TableRow): boolean => cells.every((cell, column) => cell === header.cells[column]);
  return rows.filter((row) => row.number > header.number && !row.cells.every(isBlank) && !isHeader(row));
}
