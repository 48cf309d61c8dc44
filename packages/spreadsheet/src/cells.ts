import { format, getFormatDateInfo, getFormatInfo } from "numfmt";

export interface Cell {
  /** As the spreadsheet shows it, except that dates are `2030-01-31` and no digit of an unformatted number is lost. */
  shown: string;
  /** As a person would type it into a form, which is without a currency sign or separators of thousands. */
  plain: string;
  /** It holds a formula's error, such as `#N/A`. */
  isError?: boolean;
}

/** A spreadsheet keeps this many digits, and what it stores beyond them is rounding noise. */
const DIGITS = 15;
const DAYS_FROM_1900_TO_1904 = 1462;

export const textCell = (text: string): Cell => ({ shown: text, plain: text });

function dateCell(serial: number, pattern: string, epoch: number): Cell {
  const { type, seconds } = getFormatDateInfo(pattern);
  const clock = seconds ? "hh:mm:ss" : "hh:mm";
  if (type === "time") return textCell(format(serial < 1 ? clock : pattern, serial));
  const days = serial + (epoch === 1904 ? DAYS_FROM_1900_TO_1904 : 0);
  return textCell(format(type === "date" ? "yyyy-mm-dd" : `yyyy-mm-dd"T"${clock}`, days));
}

/** `pattern` is the cell's number format, and `epoch` the year from which the workbook counts its dates. */
export function numberCell(value: number, pattern = "General", epoch = 1900): Cell {
  const { type, isDate, maxDecimals, scale } = getFormatInfo(pattern);
  if (isDate) return dateCell(value, pattern, epoch);
  const digits = value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: DIGITS });
  if (type === "general" || type === "text" || type === "scientific") return textCell(digits);
  const shown = format(pattern, value, { throws: false }).trim();
  // Zeros and dashes in a format make a code, such as a postcode, which is typed as it is shown.
  if (type === "percent" || /^-?\d[\d.\- ]*$/.test(shown)) return textCell(shown);
  return { shown, plain: scale === 1 ? format(maxDecimals > 0 ? `0.${"0".repeat(maxDecimals)}` : "0", value) : digits };
}
