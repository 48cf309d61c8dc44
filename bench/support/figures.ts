import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

export type Cell = string | number;

export function tokensIn(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set<string>() });
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return sum(middle) / middle.length;
}

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export function ratio(part: number, whole: number): string {
  return (part / whole).toFixed(2);
}

/** A Markdown table. Numbers are rounded to whole ones. */
export function table(head: string[], rows: Cell[][]): string {
  const shown = (cell: Cell): string => (typeof cell === "number" ? Math.round(cell).toLocaleString("en") : cell);
  const rule = head.map((_, column) => (column === 0 ? "---" : "---:"));
  return [head, rule, ...rows].map((row) => `| ${row.map(shown).join(" | ")} |`).join("\n");
}
