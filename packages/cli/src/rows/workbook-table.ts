import { LIMITS, megabytes, messageOf } from "@windowseat/protocol";
import { readWorkbook, unpackedSize, type Sheet } from "@windowseat/spreadsheet";
import { MOST_ROWS_ABOVE, rankHeaders, refuse, rowsUnder, type Table, type TableRow } from "./table.ts";

type Row = TableRow & { hidden: boolean };

async function sheetsOf(bytes: Uint8Array<ArrayBuffer>, file: string): Promise<Sheet[] | undefined> {
  try {
    return unpackedSize(bytes) > LIMITS.unpackedFileBytes ? undefined : await readWorkbook(bytes.buffer);
  } catch (error) {
    return refuse(file, ` cannot be read as a workbook (${messageOf(error)}). Save it as .xlsx, with no password.`);
  }
}

function rowsOf({ rows }: Sheet): Row[] {
  return rows.map(({ number, hidden, cells }) => ({
    number,
    hidden,
    cells: cells.map(({ plain }) => plain),
    errors: [...cells.keys()].filter((column) => cells[column]?.isError),
  }));
}

/** The table on the sheet of that name, or else on the only one on which most of `names` have a column. */
export async function workbookTable(
  bytes: Uint8Array<ArrayBuffer>,
  file: string,
  names: string[],
  wanted?: string,
): Promise<Table> {
  const sheets =
    (await sheetsOf(bytes, file)) ?? refuse(file, ` unpacks to over ${megabytes(LIMITS.unpackedFileBytes)}. Split it.`);
  const listed = (some: { name: string }[]): string => some.map(({ name }) => JSON.stringify(name)).join(", ");
  const tables = sheets
    .filter(({ name }) => wanted === undefined || name === wanted)
    .map((sheet) => {
      const all = rowsOf(sheet);
      const [header = { number: 0, cells: [], known: 0 }] = rankHeaders(all.slice(0, MOST_ROWS_ABOVE), names);
      return { name: sheet.name, header, rows: rowsUnder(header, all) };
    });
  const most = Math.max(...tables.map(({ header }) => header.known));
  const best = tables.filter(({ header }) => header.known === most);
  if (best.length > 1 && most > 0)
    refuse(file, ` has these columns on the sheets ${listed(best)}. Name one with --sheet.`);
  const { header, rows } =
    best[0] ?? refuse(file, ` has no sheet ${JSON.stringify(wanted)}. It has ${listed(sheets)}.`);
  const hidden = rows.find((row) => row.hidden);
  if (hidden) refuse(file, `, row ${hidden.number} is hidden or filtered out. Show the hidden rows, or delete them.`);
  return { header: header.cells, rows, delimiter: "," };
}
