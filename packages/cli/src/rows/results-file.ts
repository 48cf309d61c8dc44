import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname, extname } from "node:path";
import { messageOf, type Params, type ProcedureOutput, type ProcedureRun } from "@windowseat/protocol";
import Papa from "papaparse";
import writeFileAtomic from "write-file-atomic";
import { FORMULA, unescaped } from "./formulas.ts";
import { refuse, type Table } from "./table.ts";

/** Without it, Excel takes UTF-8 for its own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

export interface RowResult {
  row: number;
  params: Params;
  status: ProcedureRun["status"] | "done_before" | "invalid" | "not_run";
  message: string;
  run?: ProcedureRun;
}

/** Asked before any row runs, so that a long run does not end with nowhere to put its results. */
export function checkOutput(output: string, input: string): void {
  if (!/^\.(csv|txt)?$/i.test(extname(output) || "."))
    refuse(output, " would be written as CSV. End its name in .csv.");
  if (existsSync(output) && realpathSync(output) === realpathSync(input))
    refuse(output, " is the input. Give --output another name.");
  try {
    accessSync(dirname(output), constants.W_OK);
  } catch (error) {
    refuse(output, ` cannot be written (${messageOf(error)}). Check --output.`);
  }
}

const textOf = (output: ProcedureOutput = ""): string => (typeof output === "string" ? output : JSON.stringify(output));

/** The input's own columns, and after them what became of each row. `results` are in the order of the table's rows. */
export function resultsText({ header, rows, delimiter }: Table, outputs: string[], results: RowResult[]): string {
  const taken = new Set(header.map((title) => title.trim().toLowerCase()));
  const added = ["row", "status", "message", ...outputs, "url", "downloads"].map((wanted) => {
    let title = wanted;
    while (taken.has(title.toLowerCase())) title = `run_${title}`;
    taken.add(title.toLowerCase());
    return title;
  });
  const lines = results.map(({ row, status, message, run }, index) => [
    ...header.map((_, column) => rows[index]?.cells[column] ?? ""),
    String(row),
    status,
    message,
    ...outputs.map((name) => textOf(run?.outputs[name])),
    run?.url ?? "",
    run?.downloads.join("\n") ?? "",
  ]);
  return `${BYTE_ORDER_MARK}${Papa.unparse([[...header, ...added], ...lines], { delimiter, escapeFormulae: FORMULA })}\r\n`;
}

/** People correct rows in a results file and run that. This gives the table that it was made from, or any other as it is. */
export function withoutResults(table: Table): Table {
  const titles = table.header.map((title) => title.replace(/^(run_)+/, ""));
  const from = titles.findLastIndex((_, column) => titles.slice(column, column + 3).join() === "row,status,message");
  const to = titles.lastIndexOf("downloads");
  if (from < 0 || to < from) return table;
  const own = (cells: string[]): string[] => cells.toSpliced(from, to + 1 - from).map(unescaped);
  const moved = (column: number): number[] =>
    column < from ? [column] : column > to ? [column - (to + 1 - from)] : [];
  const rows = table.rows.map((row) => ({ ...row, cells: own(row.cells), errors: row.errors?.flatMap(moved) }));
  return { ...table, header: own(table.header), rows };
}

export function writeResults(output: string, table: Table, outputs: string[], results: RowResult[]): void {
  writeFileAtomic.sync(output, resultsText(table, outputs, results));
}
