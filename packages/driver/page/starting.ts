// Tells an application that is starting from one that is there.
import { coversView, DRAWN } from "./sight.ts";
import { closest, elementAt, isInside, styleOf } from "./tree.ts";

const CONTENT =
  "a[href], button, input, select, textarea, iframe, frame, canvas, video, embed, object, h1, table, [role=button]";
const SPLASH_NAME = /splash|load(er|ing)|spinner/i;
const MOST_PARTS_WHILE_EMPTY = 5000;
const MOST_LETTERS_WHILE_EMPTY = 30;

/** Skip links and headings for screen readers are drawn, but in a single pixel or off the page. */
function isOnShow(element: Element): boolean {
  if (!element.checkVisibility(DRAWN)) return false;
  const { width, height, right, bottom } = element.getBoundingClientRect();
  return width > 1 && height > 1 && right + scrollX > 0 && bottom + scrollY > 0;
}

/** It shows nothing, or a word or two, though it may hold much that is hidden. */
function showsLittle(holder: Element): boolean {
  const hasFewParts = holder.getElementsByTagName("*").item(MOST_PARTS_WHILE_EMPTY) === null;
  if (!hasFewParts || [...holder.querySelectorAll(CONTENT)].some(isOnShow)) return false;
  const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  let letters = 0;
  for (let text = texts.nextNode(); text && letters < MOST_LETTERS_WHILE_EMPTY; text = texts.nextNode()) {
    const { length } = text.textContent?.trim() ?? "";
    if (length > 0 && text.parentElement && isOnShow(text.parentElement)) letters += length;
  }
  return letters < MOST_LETTERS_WHILE_EMPTY;
}

export function isEmpty(): boolean {
  return document.body ? showsLittle(document.body) : document.contentType === "text/html";
}

function isOpaqueSheet(element: Element): boolean {
  const { position, backgroundColor } = styleOf(element);
  return (
    /^(fixed|absolute)$/.test(position) &&
    backgroundColor.startsWith("rgb(") &&
    coversView(element.getBoundingClientRect())
  );
}

/** The sheet with a logo or a spinner behind which an application builds itself. */
export function splashScreen(): Element | undefined {
  const sheet = closest(elementAt(innerWidth / 2, innerHeight / 2), isOpaqueSheet);
  if (!sheet || sheet === document.body || sheet === document.documentElement) return undefined;
  const isNamed = SPLASH_NAME.test(`${sheet.getAttribute("id")} ${sheet.getAttribute("class")}`);
  if ((!isNamed && sheet.getAnimations({ subtree: true }).length === 0) || !showsLittle(sheet)) return undefined;
  // A moving background is such a sheet too, but the page's content lies on top of it.
  const first = [...document.querySelectorAll(CONTENT)].find(isOnShow)?.getBoundingClientRect();
  if (!first) return isNamed ? sheet : undefined;
  return isInside(elementAt(first.x + first.width / 2, first.y + first.height / 2), sheet) ? sheet : undefined;
}
