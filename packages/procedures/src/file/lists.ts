import { LIMITS, listParamSchema, paramKey, WindowseatError, type ProcedureOutput } from "@windowseat/protocol";

export type Row = string | Record<string, string>;

/** The rows of one list are all texts or all objects. */
export function asOutput(rows: Row[]): ProcedureOutput {
  return rows.every((row) => typeof row === "string") ? rows : rows.filter((row) => typeof row !== "string");
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The rows of a list parameter, from a JSON array or, if it has no columns, from one value on each line. */
export function rowsOf(name: string, text: string, columns: string[] | undefined): Row[] {
  const refuse = (fault: string): never => {
    const example = JSON.stringify(columns ? [Object.fromEntries(columns.map((column) => [column, "…"]))] : ["a", "b"]);
    throw new WindowseatError("bad_input", `The list ${name} ${fault}. Give it as in ${example}.`);
  };
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  const isJson =
    /^\s*\[\s*(["{\]]|-?[\d.]+\s*,|-?[\d.]+\s*\]\s*$|true|false)/.test(text) ||
    (columns !== undefined && lines.length > 0);
  const rows = isJson
    ? (listParamSchema.safeParse(parsed(text)).data ?? refuse("is not a JSON array of texts or rows"))
    : lines;
  if (rows.length > LIMITS.repeatedRows)
    throw new WindowseatError(
      "too_large",
      `The list ${name} has over ${LIMITS.repeatedRows} rows. Split it over several runs.`,
    );
  return rows.map((row, index) => {
    if (!columns) return typeof row === "string" ? row : refuse(`has an object in row ${index + 1}, and takes texts`);
    if (typeof row === "string") return refuse(`has a text in row ${index + 1}, and takes objects`);
    const cells = new Map(Object.entries(row).map(([key, value]) => [paramKey(key), value]));
    const cellOf = (column: string): string =>
      cells.get(paramKey(column)) ?? refuse(`has no ${column} in row ${index + 1}`);
    return Object.fromEntries(columns.map((column) => [column, cellOf(column)]));
  });
}
