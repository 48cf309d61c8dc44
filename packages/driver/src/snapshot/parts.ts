import { setImmediate as letOthersRun } from "node:timers/promises";
import { CLOSE, OPEN, BODY } from "../reader-api.ts";
import type { Measure } from "./tokens.ts";

export interface Part {
  text: string;
  /** Which part it is. Less than the one asked for if the page has no such part. */
  number: number;
  /** The index of the first line that it does not hold whole. */
  end: number;
  /** About how many parts there are in all. */
  total: number;
}

/** No character is more than three tokens. */
const MOST_TOKENS_PER_CHARACTER = 3;

/** Where to cut a line at or before `at`: outside a control if possible, then at a space, and never inside an id. */
function cutBefore(line: string, from: number, at: number): number {
  if (at >= line.length) return line.length;
  const stretch = line.slice(from, at);
  const open = stretch.lastIndexOf(OPEN);
  if (open > stretch.lastIndexOf(CLOSE)) {
    if (open > 0) return from + open;
    if (!stretch.includes(BODY)) return line.indexOf(BODY, from) + 1;
  }
  const space = Math.max(stretch.lastIndexOf(" "), stretch.lastIndexOf(CLOSE));
  if (space > stretch.length / 2 && (open < 0 || space >= stretch.lastIndexOf(CLOSE))) return from + space + 1;
  return /[\ud800-\udbff]$/.test(stretch) ? at - 1 : at;
}

export function* piecesOf(line: string, longest: number): Generator<string> {
  for (let from = 0; from < line.length;) {
    const to = cutBefore(line, from, from + longest);
    yield line.slice(from, to);
    from = to;
  }
}

/** Cuts lines into parts of at most `budget` tokens. It measures no further than the part that is asked for. */
function* partsOf(lines: string[], budget: number, measure: Measure): Generator<Part, Part> {
  const length = lines.reduce((sum, each) => sum + each.length + 1, 0);
  const longest = Math.max(8, Math.floor(budget / MOST_TOKENS_PER_CHARACTER));
  let [number, text, tokens, passed] = [1, "", 0, 0];
  for (const [index, line] of lines.entries()) {
    for (const piece of piecesOf(`${line}\n`, longest)) {
      const cost = measure(piece);
      if (tokens + cost > budget && text) {
        const total = Math.max(number + 1, Math.ceil((length / passed) * number));
        yield { text: text.replace(/\n$/, ""), number, end: index, total };
        [number, text, tokens] = [number + 1, "", 0];
      }
      [text, tokens, passed] = [text + piece, tokens + cost, passed + piece.length];
    }
  }
  return { text: text.replace(/\n$/, ""), number, end: lines.length, total: number };
}

export function firstPartOf(lines: string[], budget: number, measure: Measure): Part {
  return partsOf(lines, budget, measure).next().value;
}

/** Counting the tokens of a long page takes seconds, so other calls get a turn after each part. */
export async function partOf(lines: string[], wanted: number, budget: number, measure: Measure): Promise<Part> {
  for (const parts = partsOf(lines, budget, measure); ; await letOthersRun()) {
    const { value, done } = parts.next();
    if (done || value.number === wanted) return value;
  }
}
