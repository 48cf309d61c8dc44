import { paramKey, WindowseatError, type Params } from "@windowseat/protocol";
import Papa from "papaparse";

const DELIMITERS = [",", ";", "\t", "|"];
/** A title and a blank line or two may stand above the header. */
const MOST_ROWS_ABOVE = 10;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  params: Params;
}

export interface Wanted {
  /** The parameters that no flag gives. */
  required: string[];
  /** Those with a default. */
  optional: string[];
  /** Those that a flag gives, which a column overrides. */
  given: string[];
}

const isBlank = (cell: string): boolean => cell.trim() === "";

/** The delimiter and the row by which most parameters get a column. */
function findHeader(text: string, names: string[]): { delimiter: string; at: number; cells: string[] } {
  const keys = new Set(names.map(paramKey));
  const tries = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: MOST_ROWS_ABOVE }).data.map((cells, at) => {
      return { delimiter, at, cells, known: cells.filter((cell) => keys.has(paramKey(cell))).length };
    }),
  );
  const filled = tries.filter(({ cells }) => !cells.every(isBlank));
  return filled.sort((a, b) => b.known - a.known || a.at - b.at)[0] ?? { delimiter: ",", at: 0, cells: [] };
}

/** The rows of a CSV file as parameters, with their values as they were typed. The whole file is checked first. */
export function readRows(content: string, file: string, wanted: Wanted): { rows: Row[]; ignored: string[] } {
  const refuse = (fault: string): never => {
    throw new WindowseatError("bad_input", `${file}${fault} Nothing ran.`);
  };
  if (/[\0\ufffd]/.test(content)) refuse(' is not UTF-8 text. In the spreadsheet, save it as "CSV UTF-8".');
  const text = content.replace(/\r\n?/g, "\n");
  const names = [...wanted.required, ...wanted.optional, ...wanted.given];
  const { delimiter, at, cells: header } = findHeader(text, names);
  const columns = header.map((cell) => names.find((name) => paramKey(name) === paramKey(cell)));
  const ignored = header.filter((cell, index) => !columns[index] && !isBlank(cell));
  const twice = columns.find((name, index) => name && columns.indexOf(name) < index);
  // A column that is not known may be a default's, misspelt.
  const missing = [...wanted.required, ...(ignored.length > 0 ? wanted.optional : [])].filter(
    (name) => !columns.includes(name),
  );
  const has = `Its header has ${header.map((cell) => JSON.stringify(cell)).join(", ") || "nothing"}`;
  if (twice) refuse(` has two columns for ${twice}. Remove one.`);
  if (missing.length > 0)
    refuse(` has no column for ${missing.join(" and ")}. ${has}. Add or rename one, or give --param.`);
  if (!columns.some(Boolean))
    refuse(` has no column for any parameter (${names.join(", ") || "there are none"}). ${has}.`);

  // A file of one column has no delimiter, so a comma in it is part of a value.
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.length > 1 ? delimiter : "\0" });
  for (const { row = 0, message } of errors) refuse(`, row ${row + 1}: ${message}. Write a quote inside quotes as "".`);
  // Whoever typed a space after the header's commas did so in the rows too.
  const unpadded = (cell: string, column: number): string =>
    column > 0 && header[column]?.startsWith(" ") ? cell.replace(/^ /, "") : cell;
  const last = data.findLastIndex((cells) => !cells.every(isBlank));
  if (last > at + 1 && /^(grand )?totals?:?$/i.test(data[last]?.[0]?.trim() ?? "") && data[last]?.some(isBlank))
    refuse(`, row ${last + 1} looks like a row of totals. Remove it, or move it up if it is meant to run.`);
  const rows = data.flatMap((cells, index) => {
    const isHeader = cells.every((cell, column) => cell === header[column]);
    if (index <= at || cells.every(isBlank) || isHeader) return [];
    const extra = cells.slice(header.length).find((cell) => !isBlank(cell));
    if (extra !== undefined)
      refuse(`, row ${index + 1} has more cells than the header. Put a value that holds "${delimiter}" in quotes.`);
    if (cells.length <= columns.findLastIndex(Boolean))
      refuse(
        `, row ${index + 1} has ${cells.length} of the header's ${header.length} cells. Complete it, or remove it.`,
      );
    const entries = columns.flatMap((name, column) =>
      name ? [[name, unpadded(cells[column] ?? "", column)] as const] : [],
    );
    return [{ number: index + 1, params: Object.fromEntries(entries) }];
  });
  if (rows.length === 0) refuse(" has no rows under its header. Add some.");
  return { rows, ignored };
}
