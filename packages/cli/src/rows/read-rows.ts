import { paramKey, type Params } from "@windowseat/protocol";
import { isBlank, refuse, type Table, type TableRow } from "./table.ts";

const UNIT = /^\s*([([].*[)\]]|[\p{Sc}%#]+)\s*$/u;
const TOTAL = /^\s*(grand )?totals?:?\s*$/i;

export interface Row extends Pick<TableRow, "number" | "cells"> {
  params: Params;
  /** Why it cannot run. */
  fault?: string;
}

export interface Wanted {
  /** The parameters that no flag gives. */
  required: string[];
  /** Those with a default. */
  optional: string[];
  /** Those that a flag gives, which a column overrides. */
  given: string[];
}

export const namesIn = ({ required, optional, given }: Wanted): string[] => [...required, ...optional, ...given];

/** For each column, its parameter. */
function columnsOf(header: string[], file: string, wanted: Wanted): (string | undefined)[] {
  const names = namesIn(wanted);
  const columns = header.map((cell) => names.find((name) => paramKey(name) === paramKey(cell)));
  const twice = columns.find((name, index) => name && columns.indexOf(name) < index);
  // A column that is not known may be a default's, misspelt.
  const hasUnknown = header.some((cell, index) => !columns[index] && !isBlank(cell));
  const missing = [...wanted.required, ...(hasUnknown ? wanted.optional : [])].filter(
    (name) => !columns.includes(name),
  );
  const has = `Its header has ${header.map((cell) => JSON.stringify(cell)).join(", ") || "nothing"}`;
  if (twice) refuse(file, ` has two columns for ${twice}. Remove one.`);
  if (missing.length > 0)
    refuse(file, ` has no column for ${missing.join(" and ")}. ${has}. Add or rename one, or give --param.`);
  if (!columns.some(Boolean))
    refuse(file, ` has no column for any parameter (${names.join(", ") || "there are none"}). ${has}.`);
  return columns;
}

/** A table's rows as parameters. A fault of the whole file is refused, and a fault of one row is noted on that row. */
export function readRows({ header, rows }: Table, file: string, wanted: Wanted): { rows: Row[]; ignored: string[] } {
  const columns = columnsOf(header, file, wanted);
  const last = rows.at(-1) ?? refuse(file, " has no rows under its header. Add some.");
  if (rows.length > 1 && TOTAL.test(last.cells[0] ?? "") && last.cells.some(isBlank))
    refuse(file, `, row ${last.number} looks like a row of totals. Remove it, or move it up if it is meant to run.`);

  function faultOf({ cells, errors = [] }: TableRow, params: Params, isFirst: boolean): string | undefined {
    if (isFirst && cells.every((cell) => isBlank(cell) || UNIT.test(cell))) return "It looks like a row of units.";
    const failed = errors.find((column) => columns[column]);
    if (failed !== undefined) return `Its formula for ${columns[failed]} gives ${cells[failed]}.`;
    const empty = wanted.required.filter((name) => isBlank(params[name] ?? ""));
    return empty.length > 0 ? `It has no value for ${empty.join(" and ")}.` : undefined;
  }

  return {
    ignored: header.filter((cell, index) => !columns[index] && !isBlank(cell)),
    rows: rows.map((row, index) => {
      const { number, cells } = row;
      if (cells.length <= columns.findLastIndex(Boolean))
        refuse(
          file,
          `, row ${number} has ${cells.length} of the header's ${header.length} cells. Complete it, or remove it.`,
        );
      const params = Object.fromEntries(columns.flatMap((name, column) => (name ? [[name, cells[column] ?? ""]] : [])));
      return { number, cells, params, fault: faultOf(row, params, index === 0) };
    }),
  };
}
