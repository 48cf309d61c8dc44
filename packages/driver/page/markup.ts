// Shapes the text of a reading. Nothing here touches the page.
import { ANCHOR, BODY, CLOSE, FRAME, OPEN } from "../src/reader-api.ts";
import { legible, quoted } from "./text.ts";

/** Stand for a space and a line break that must survive tidying, and for the edge of a table cell. */
const KEPT_SPACE = "\u0005";
const KEPT_BREAK = "\u0006";
export const CELL = "\u0007";

const GAPS = new RegExp(`[\\s${KEPT_SPACE}${KEPT_BREAK}${CELL}${ANCHOR}]+`, "g");
const CONTROLS = new RegExp(`${OPEN}[^${CLOSE}]*${CLOSE}`, "g");
const OUR_TAGS = /<\/?(?:nav|alert|dialog)(?: "[^>]*)?>/g;
const CONTROL_OR_TEXT = new RegExp(
  `${OPEN}[^${CLOSE}]*${CLOSE}|${FRAME}\\d+|\\n#+ |[^${OPEN}${FRAME}${CELL}${KEPT_BREAK}\\n]+`,
  "g",
);

export function mark(key: number, parts: string[]): string {
  return `${OPEN}${key}${BODY}${parts.filter(Boolean).join(" ").replaceAll(" ", KEPT_SPACE)}${CLOSE}`;
}

export function nameMark(name: string): string {
  return name ? quoted(name) : "";
}

export function textRun(text: string, whiteSpaceCollapse: string): string {
  if (whiteSpaceCollapse === "collapse") return legible(text).replace(/\s+/g, " ");
  const lines = legible(text)
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n")
    .replaceAll("\n", KEPT_BREAK);
  return whiteSpaceCollapse === "preserve-breaks" ? lines : lines.replaceAll(" ", KEPT_SPACE);
}

export function hasControls(text: string): boolean {
  return text.includes(OPEN) || text.includes(FRAME);
}

export function withoutControls(text: string): string {
  return text.replace(CONTROLS, " ");
}

export function withoutTags(text: string): string {
  return text.replace(OUR_TAGS, " ");
}

/** Puts a control in the place of `content`, within the tags that stood around that, since a name must hold none. */
export function inPlaceOf(content: string, control: string): string {
  const tags = content.match(OUR_TAGS) ?? [];
  return tags.length < 2 ? control : `${tags[0]} ${control} </${/\w+/.exec(tags[0] ?? "")?.[0]}>`;
}

/** Text that holds no control, as the words that it says. */
export function wordsOf(text: string): string {
  return text.replace(/\n#+ /g, " ").replace(GAPS, " ").trim();
}

/** Joins lines into one, unless they hold something that needs lines of its own or they are longer than `most`. */
export function oneLine(text: string, most: number): string {
  const needsLines =
    text.length > most ||
    text.includes(FRAME) ||
    text.includes(KEPT_BREAK) ||
    text.includes(CELL) ||
    text.includes("\n#");
  return needsLines ? text : text.replaceAll("\n", " ");
}

export function tableRow(cells: string): string {
  // A table that lays out a whole page has tables or frames in its cells.
  if (cells.includes(FRAME) || cells.includes(`\n${CELL}`) || cells.includes("\n#"))
    return `\n${cells.replaceAll(`${CELL}${CELL}`, "\n")}\n`;
  const row = cells.replaceAll(KEPT_BREAK, "\\n").replace(/\s+/g, " ").replaceAll(`${CELL}${CELL}`, CELL);
  return wordsOf(row) ? `\n${row.trim()}${CELL}\n` : "";
}

/** Puts a control in the place of the first stretch of text, which becomes its name; undefined if there is none. */
export function overFirstText(text: string, control: (name: string) => string): string | undefined {
  for (const { 0: run, index } of text.matchAll(CONTROL_OR_TEXT)) {
    const name = hasControls(run) ? "" : wordsOf(run);
    if (!/[\p{L}\p{N}]/u.test(withoutTags(name))) continue;
    if (withoutTags(name) !== name) return undefined;
    const replacement = name.length > 120 ? `${control("")} ${run}` : ` ${control(name)} `;
    return text.slice(0, index) + replacement + text.slice(index + run.length);
  }
  return undefined;
}

export function tidy(text: string): string {
  return text
    .replaceAll(CLOSE + OPEN, `${CLOSE} ${OPEN}`)
    .replace(/ {2,}/g, " ")
    .replace(new RegExp(` ?${CELL} ?`, "g"), CELL)
    .replace(/ ?\n[\n ]*/g, "\n")
    .replace(new RegExp(`[${KEPT_SPACE} ]*${KEPT_BREAK}\\n?`, "g"), "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()
    .replaceAll(KEPT_SPACE, " ")
    .replaceAll(CELL, "|");
}
