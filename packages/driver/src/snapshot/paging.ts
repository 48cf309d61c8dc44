// What is shown of many lines, whether a page's or a file's: one part of them, or those that match a query.
import { setImmediate as letOthersRun } from "node:timers/promises";
import { WindowseatError } from "@windowseat/protocol";
import { excerpt } from "./excerpt.ts";
import { findLines } from "./find-lines.ts";
import { partOf, piecesOf, type Part } from "./parts.ts";
import type { Measure } from "./tokens.ts";

const MOST_HITS = 15;
/** With this few, there is room for what follows each: an answer often comes some lines after its keyword. */
const FEW_HITS = 4;
const LONGEST_HIT = 600;

export interface Room {
  budget: number;
  measure: Measure;
}

export interface Shown {
  text: string;
  hits?: number;
}

/** With `file`, the footer says how to go on in that file. */
export function withFooter(lines: string[], { text, number, total, end }: Part, file?: string): string {
  if (total === 1) return text;
  if (number === total) return `${text}\n(Part ${number} of ${total}: the end of the ${file ? "file" : "page"}.)`;
  const next = `${file ? `file: ${JSON.stringify(file)} and ` : ""}part: ${number + 1}`;
  return `${text}\n(Part ${number} of about ${total}; ${lines.length - end} more lines are left out. Next: browser_snapshot with ${next}, or with find.)`;
}

async function found(whole: string[], query: string, part: number, { budget, measure }: Room): Promise<Shown> {
  // A long page has just held up other calls while it was read.
  await letOthersRun();
  const lines = whole.flatMap((line) => [...piecesOf(line, Math.min(LONGEST_HIT, budget))]);
  const hits = await findLines(lines, query);
  const asked = hits.slice((part - 1) * MOST_HITS, part * MOST_HITS);
  if (asked.length === 0)
    return {
      text: `(No ${part > 1 ? "more lines match" : "line matches"}. Try other words, or read the page without find.)`,
      hits: hits.length,
    };
  const reach = { before: 1, after: asked.length <= FEW_HITS ? 3 : 1 };
  const { text, shown } = excerpt(lines, asked, reach, budget, measure);
  const more = hits.length > part * MOST_HITS ? `; part: ${part + 1} has the next` : "";
  return { text: `${text}\n(${shown} of ${hits.length} matching lines${more}.)`, hits: hits.length };
}

export async function showLines(
  lines: string[],
  { find, part = 1, file }: { find?: string; part?: number; file?: string },
  room: Room,
): Promise<Shown> {
  if (find?.trim()) return found(lines, find, part, room);
  const shown = await partOf(lines, part, room.budget, room.measure);
  if (shown.number < part)
    throw new WindowseatError("bad_input", `There is no part ${part}: the last is ${shown.number}.`);
  return { text: withFooter(lines, shown, file) };
}
