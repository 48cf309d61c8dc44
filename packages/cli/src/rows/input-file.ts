import { extname } from "node:path";
import { LIMITS, paramKey, type Params, type ProcedureInfo } from "@windowseat/protocol";
import { readBytes, readTextFile } from "../text-file.ts";
import { csvTable } from "./csv-table.ts";
import { namesIn, readRows, type Row, type Wanted } from "./read-rows.ts";
import { withoutResults } from "./results-file.ts";
import { refuse, type Table } from "./table.ts";

const IF_MISSING = "Check --input.";

export interface InputFlags {
  input: string;
  sheet?: string;
  params: Params;
}

function wantedBy({ params }: ProcedureInfo, flagged: Params): Wanted {
  const keys = Object.keys(flagged).map(paramKey);
  const wanted: Wanted = { required: [], optional: [], given: [] };
  for (const { name, default: usual } of params)
    wanted[keys.includes(paramKey(name)) ? "given" : usual === undefined ? "required" : "optional"].push(name);
  return wanted;
}

async function tableOf({ input, sheet }: InputFlags, names: string[]): Promise<Table> {
  const extension = extname(input).toLowerCase();
  if ([".xls", ".xlsb", ".ods", ".numbers"].includes(extension))
    refuse(input, " is a kind of workbook that cannot be read. Save it as .xlsx or as CSV.");
  if (![".xlsx", ".xlsm"].includes(extension))
    return csvTable(readTextFile(input, LIMITS.rowsBytes, IF_MISSING), input, names);
  const { workbookTable } = await import("./workbook-table.ts");
  return workbookTable(readBytes(input, LIMITS.rowsBytes, IF_MISSING), input, names, sheet);
}

/** The file of `--input`, checked whole, with each row as the procedure's parameters. */
export async function readInput(flags: InputFlags, info: ProcedureInfo): Promise<{ table: Table; rows: Row[] }> {
  const wanted = wantedBy(info, flags.params);
  const table = withoutResults(await tableOf(flags, namesIn(wanted)));
  const { rows, ignored } = readRows(table, flags.input, wanted);
  if (ignored.length > 0) console.error(`These columns are no parameters, and are left out: ${ignored.join(", ")}`);
  return { table, rows: rows.map((row) => ({ ...row, params: { ...flags.params, ...row.params } })) };
}
