import readExcelFile from "read-excel-file/universal";

export interface Sheet {
  name: string;
  /** Empty rows are kept, so that a row's index gives its number. */
  rows: string[][];
}

const DAY_MS = 86_400_000;
/** A spreadsheet shows this many digits, and what it stores beyond them is rounding noise. */
const SHOWN_DIGITS = 15;
/** A time of day with no date is stored as a moment of the calendar's first day, which is in 1899. */
const FIRST_DATE = Date.UTC(1900, 0, 1);

function dateText(date: Date): string {
  const time = Math.round(date.getTime() / 1000) * 1000;
  const [day = "", clock = ""] = new Date(time).toISOString().split("T");
  const shortClock = clock.slice(0, 8).replace(/:00$/, "");
  if (time < FIRST_DATE) return shortClock;
  return time % DAY_MS === 0 ? day : `${day}T${shortClock}`;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell === "number") return String(Number(cell.toPrecision(SHOWN_DIGITS)));
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell) : "";
}

/** The sheets of an XLSX file. A cell gives its value and not its format, with dates as `2030-01-31`. */
export async function readWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[]> {
  const sheets = await readExcelFile(new Blob([bytes]), { trim: false });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
}
