/** Rows in the form that a snapshot gives a table. A `|` in a cell is escaped, so that no value moves to another column. */
export function linesOfTable(rows: string[][]): string[] {
  const written = (cell: string): string => cell.trim().replace(/\r?\n/g, "\\n").replaceAll("|", "\\|");
  return rows.filter((row) => row.some((cell) => cell.trim())).map((row) => `|${row.map(written).join("|")}|`);
}
