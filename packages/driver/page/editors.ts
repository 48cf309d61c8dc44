import { isEditor } from "./roles.ts";
import { legible } from "./text.ts";
import { childrenOf, styleOf } from "./tree.ts";

/** A code editor draws its own text, and takes keys through a textarea beside it that has no room. */
export function hiddenInputOf(surface: Element): HTMLTextAreaElement | undefined {
  const frame = surface.parentElement;
  if (!frame || frame === document.body || frame.childElementCount > 12) return undefined;
  const input = frame.querySelector(":scope > div > textarea:only-child");
  const holder = input?.parentElement;
  const isHidden =
    holder && holder.clientHeight < 2 && styleOf(holder).overflow === "hidden" && input.checkVisibility();
  return isHidden && input instanceof HTMLTextAreaElement && surface.clientHeight > frame.clientHeight / 2
    ? input
    : undefined;
}

/** A rich editor's text, with one line break between its paragraphs, as it was typed. */
export function editorText(element: Element): string | undefined {
  if (!(element instanceof HTMLElement) || !isEditor(element)) return undefined;
  const children = childrenOf(element).filter((child) => child instanceof Element || child.textContent?.trim());
  const paragraphs = children.filter((child) => child instanceof HTMLParagraphElement);
  const parts = paragraphs.length === children.length ? paragraphs : [element];
  return legible(parts.map(({ innerText }) => innerText.replace(/\n$/, "")).join("\n"));
}
