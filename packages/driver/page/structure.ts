// How an element that gets no id shapes the text that was read inside it.
import { CELL, hasControls, oneLine, tableRow, wordsOf } from "./markup.ts";
import { generatedText, givenName } from "./names.ts";
import { writePicture } from "./pictures.ts";
import { valueOf } from "./states.ts";
import { quoted, squeezed } from "./text.ts";

const CELL_ROLES = /^(cell|gridcell|columnheader|rowheader)$/;
const LONGEST_JOINED_LINE = 240;

export function isCell(tag: string, role: string): boolean {
  return tag === "td" || tag === "th" || (role !== "" && CELL_ROLES.test(role));
}

/** A cell opens with two edges, which tells the cells of this row from the finished rows of a table inside it. */
export function asCell(content: string): string {
  return `${CELL}${CELL}${content.trim()}`;
}

export function tagged(tag: string, name: string, content: string): string {
  if (!wordsOf(content)) return "";
  return `\n${oneLine(`<${tag}${name && ` ${quoted(name)}`}>\n${content}\n</${tag}>`, 2000)}\n`;
}

function figure(element: Element, role: string): string {
  const value =
    element instanceof HTMLProgressElement || element instanceof HTMLMeterElement
      ? (element.getAttribute("value") ?? "")
      : valueOf(element);
  return ` (${[role, givenName(element), squeezed(value)].filter(Boolean).join(" ")}) `;
}

const numbers = new WeakMap<Element, number>();

/** Items come in their order, so each counts on from the one before. */
function numbered(item: Element, content: string): string {
  const before = item.previousElementSibling && numbers.get(item.previousElementSibling);
  const number = Number(
    item.getAttribute("value") ?? (before ? before + 1 : (item.parentElement?.getAttribute("start") ?? 1)),
  );
  numbers.set(item, number);
  return item.parentElement?.hasAttribute("reversed") ? content : `${number}. ${content.trimStart()}`;
}

export interface Shape {
  role: string;
  display: string;
  style: CSSStyleDeclaration;
  rect: DOMRect;
  seen: boolean;
  /** Inside a link or a button, whose name says it all. */
  inControl: boolean;
}

export function writeStructure(
  element: Element,
  { role, display, style, rect, seen, inControl }: Shape,
  content: string,
): string {
  if (element.localName === "tr" || role === "row") return content.includes(CELL) ? tableRow(content) : content;
  if (inControl) return content;
  if (role === "heading") {
    const level = Number(element.getAttribute("aria-level") ?? element.localName[1]) || 2;
    return wordsOf(content) ? `\n${"#".repeat(Math.min(level, 6))} ${oneLine(content, Infinity)}\n` : "";
  }
  if (role === "navigation") return tagged("nav", "", content);
  if (role === "alert") return tagged("alert", "", content);
  if (display === "list-item" && style.listStyleType === "decimal" && wordsOf(content))
    return numbered(element, content);
  if (!role && seen && !content && !element.firstChild && rect.width > 1) return squeezed(generatedText(element));
  if (role && seen && !content.trim()) {
    if (role === "img") return writePicture(element, rect);
    if (role === "progressbar" || role === "meter") return figure(element, role);
  }
  if (
    content.length < LONGEST_JOINED_LINE &&
    !hasControls(content) &&
    style.textDecorationLine === "line-through" &&
    wordsOf(content)
  ) {
    return `~~${wordsOf(content)}~~`;
  }
  return display.endsWith("flex") && style.flexDirection.startsWith("row")
    ? oneLine(content, LONGEST_JOINED_LINE)
    : content;
}
