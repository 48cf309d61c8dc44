import type { Measure } from "./tokens.ts";

const isRow = (line = ""): boolean => line.startsWith("|");

/** For each line, the heading above it and the first row of its table, which say what the line is about. */
function captionsOf(lines: string[]): number[][] {
  let [heading, header] = [-1, -1];
  return lines.map((line, index) => {
    if (/^#+ /.test(line)) heading = index;
    if (isRow(line) && !isRow(lines[index - 1])) header = index;
    return [isRow(line) ? header : -1, heading].filter((caption) => caption >= 0);
  });
}

/** The lines at `hits`, best first while they fit, with up to `reach` lines around each, in the page's order. */
export function excerpt(
  lines: string[],
  hits: number[],
  reach: { before: number; after: number },
  budget: number,
  measure: Measure,
): { text: string; shown: number } {
  const taken = new Set<number>();
  let tokens = 0;
  const take = (index: number): boolean => {
    const line = lines[index];
    if (line === undefined || taken.has(index)) return line !== undefined;
    // Beside its own break, a line may need a mark for the gap before it.
    const cost = measure(line) + (taken.has(index - 1) || taken.has(index + 1) ? 1 : 3);
    if (tokens + cost > budget) return false;
    tokens += cost;
    taken.add(index);
    return true;
  };
  const shown = hits.filter(take);
  const captions = captionsOf(lines);
  for (const hit of shown) captions[hit]?.forEach(take);
  for (let distance = 1; distance <= Math.max(reach.before, reach.after); distance++) {
    for (const hit of shown)
      [hit + Math.min(distance, reach.after), hit - Math.min(distance, reach.before)].forEach(take);
  }
  const ordered = [...taken].sort((a, b) => a - b);
  return {
    text: ordered.map((index) => `${index > 0 && !taken.has(index - 1) ? "…\n" : ""}${lines[index]}`).join("\n"),
    shown: shown.length,
  };
}
