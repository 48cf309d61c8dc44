// A code editor draws its own text inside a frame, and takes keys through an input that has no room.
import { EDITOR_ANSWER_EVENT, EDITOR_QUESTION_EVENT } from "../src/reader-api.ts";
import { DRAWN } from "./sight.ts";
import { closest, styleOf } from "./tree.ts";

const MOST_PARTS = 16;
/** The input is at most as wide as the caret or one character. */
const WIDEST_INPUT = 16;

function isHiddenInput(input: Element, holder: Element): input is HTMLElement {
  if (!(input instanceof HTMLElement) || input.ariaHidden === "true" || input.hasAttribute("name")) return false;
  if (!input.checkVisibility({ visibilityProperty: true })) return false;
  // An element with an edit context grows with the selection, but draws nothing.
  if (Reflect.get(input, "editContext") && !input.hasChildNodes()) return true;
  const { position, overflow } = styleOf(holder);
  const { width, height } = holder.getBoundingClientRect();
  return holder === input
    ? /absolute|fixed/.test(position) && (width <= WIDEST_INPUT || height < 2)
    : height < 2 && overflow === "hidden";
}

/** The elements that each hold one drawn line, or a block of them, from the top down. */
function drawnLines(frame: Element): Element[] {
  const lines = (element: Element): Element[] => {
    if (element.localName === "textarea" || !element.checkVisibility({ visibilityProperty: true })) return [];
    const blocks = [...element.children].filter((child) => child.matches("div, pre"));
    if (blocks.length > 0) return blocks.flatMap(lines);
    const isLine = element.matches(".view-line") || styleOf(element).whiteSpaceCollapse.startsWith("preserve");
    return isLine && element.hasChildNodes() ? [element] : [];
  };
  const top = (line: Element): number => line.getBoundingClientRect().top;
  return lines(frame.querySelector(".view-lines") ?? frame).sort((a, b) => top(a) - top(b));
}

/** The whole text, if the editor's library gives it. */
export function modelText(frame: Element): string | undefined {
  let text: string | undefined;
  const note = (event: Event): void => {
    if (event instanceof CustomEvent && typeof event.detail === "string") text = event.detail;
  };
  frame.addEventListener(EDITOR_ANSWER_EVENT, note);
  frame.dispatchEvent(new Event(EDITOR_QUESTION_EVENT, { composed: true }));
  frame.removeEventListener(EDITOR_ANSWER_EVENT, note);
  return text;
}

/** The input of the code editor whose frame this is. */
export function hiddenInputOf(frame: Element): HTMLElement | undefined {
  let part = frame.firstElementChild;
  for (let count = 0; part && count < MOST_PARTS; count++, part = part.nextElementSibling) {
    const inner = part.firstElementChild;
    const input = inner?.localName === "textarea" && !inner.nextElementSibling ? inner : part;
    const takesKeys = input.localName === "textarea" || input.getAttribute("role") === "textbox";
    if (!takesKeys || !isHiddenInput(input, part) || frame === document.body) continue;
    if (modelText(frame) !== undefined) return input;
    // Grids and rich editors also keep a textarea out of sight, and they must stay readable as what they are.
    const isOtherWidget = frame.querySelector("table, [role=grid], [contenteditable=true], canvas:only-child");
    const clips = styleOf(frame).overflow === "hidden";
    if (frame.querySelector(":scope > .view-lines, :scope > * > * > .view-lines")) return input;
    if (clips && !isOtherWidget && drawnLines(frame).some((line) => /mono/i.test(styleOf(line).fontFamily)))
      return input;
  }
  return undefined;
}

/** The panels with fields of their own that an editor has opened over its text, such as Find or Go to line. */
export function panelsOf(frame: Element, input: Element): Element[] {
  const fields = [...frame.querySelectorAll("input, textarea")].filter((field) => field.checkVisibility(DRAWN));
  return [...frame.children].filter((part) => !part.contains(input) && fields.some((field) => part.contains(field)));
}

/** The frame of the code editor that an element is a part of. */
export function editorAround(element: Element | null): Element | undefined {
  return closest(element, (above) => hiddenInputOf(above) !== undefined);
}

export function drawnText(frame: Element): string {
  return drawnLines(frame)
    .map(({ textContent }) => textContent.replaceAll("\u00a0", " ").replaceAll("\u200b", ""))
    .join("\n");
}

export function lengthOf(code: string): string {
  const count = code ? code.split("\n").length : 0;
  return `${count} ${count === 1 ? "line" : "lines"}`;
}

/** The editor's text, and its length in words. */
export function codeOf(frame: Element): { text: string; length: string; isPart?: boolean } {
  const whole = modelText(frame);
  const text = whole ?? drawnText(frame);
  const length = lengthOf(text);
  const lines = whole === undefined ? drawnLines(frame) : [];
  const [first, last] = [lines[0], lines.at(-1)].map((line) => line?.getBoundingClientRect());
  const all = lines[0]?.parentElement?.getBoundingClientRect();
  if (!first?.height || !last || !all || lines.length < 2) return { text, length };
  const goesOn =
    last.bottom >= frame.getBoundingClientRect().bottom - first.height && all.bottom > last.bottom + first.height;
  if (!goesOn && first.top < all.top + first.height) return { text, length };
  return {
    text,
    length: `${text.split("\n").length} of up to ${Math.round(all.height / first.height)} lines; scroll it for the rest`,
    isPart: true,
  };
}

/** False if the editor left the paste to the browser, which does nothing with one that a script made. */
export function paste(input: Element, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return !input.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
}

/** What the editor would copy now. The real clipboard is not touched. */
export function copiedText(input: Element): string | undefined {
  const clipboardData = new DataTransfer();
  input.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true, composed: true }));
  return clipboardData.types.includes("text/plain") ? clipboardData.getData("text/plain") : undefined;
}
