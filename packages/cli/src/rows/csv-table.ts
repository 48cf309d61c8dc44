import Papa from "papaparse";
import { isBlank, MOST_ROWS_ABOVE, rankHeaders, refuse, rowsUnder, type Table, type TableRow } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];

const numbered = (data: string[][]): TableRow[] => data.map((cells, index) => ({ number: index + 1, cells }));

/** The delimiter and the header are those by which most of `names` get a column. Values stay as they were typed. */
export function csvTable(content: string, file: string, names: string[]): Table {
  if (/[\0\ufffd]/.test(content)) refuse(file, ' is not UTF-8 text. In the spreadsheet, save it as "CSV UTF-8".');
  const text = content.replace(/\r\n?/g, "\n");
  const tries = DELIMITERS.flatMap((delimiter) =>
    numbered(Papa.parse<string[]>(text, { delimiter, preview: MOST_ROWS_ABOVE }).data).map((row) => ({
      ...row,
      delimiter,
    })),
  );
  const [header = { number: 1, cells: [], delimiter: "," }] = rankHeaders(tries, names);
  const { cells: titles, delimiter } = header;
  // A file of one column has no delimiter, so a comma in it is part of a value.
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: titles.length > 1 ? delimiter : "\0" });
  for (const { row = 0, message } of errors)
    refuse(file, `, row ${row + 1}: ${message}. Write a quote inside quotes as "".`);
  // Whoever typed a space after the header's commas did so in the rows too.
  const unpadded = (cell: string, column: number): string =>
    column > 0 && titles[column]?.startsWith(" ") ? cell.replace(/^ /, "") : cell;
  const rows = rowsUnder(header, numbered(data)).map(({ number, cells }) => {
    if (!cells.slice(titles.length).every(isBlank))
      refuse(file, `, row ${number} has more cells than the header. Put a value that holds "${delimiter}" in quotes.`);
    return { number, cells: cells.slice(0, titles.length).map(unpadded) };
  });
  return { header: titles, rows, delimiter };
}
