import { modelText } from "./code-editors.ts";
import { isEditor } from "./roles.ts";
import { legible } from "./text.ts";
import { childrenOf } from "./tree.ts";

/** The text of a code editor that is itself editable, as CodeMirror 6 is, and so is listed as a textbox. */
export function editableCode(element: Element): string | undefined {
  return isEditor(element) ? modelText(element) : undefined;
}

/** A rich editor's text, with one line break between its paragraphs, as it was typed. */
export function editorText(element: Element): string | undefined {
  if (!(element instanceof HTMLElement) || !isEditor(element)) return undefined;
  const code = modelText(element);
  if (code !== undefined) return legible(code);
  const children = childrenOf(element).filter((child) => child instanceof Element || child.textContent?.trim());
  const paragraphs = children.filter((child) => child instanceof HTMLParagraphElement);
  const parts = paragraphs.length === children.length ? paragraphs : [element];
  return legible(parts.map(({ innerText }) => innerText.replace(/\n$/, "")).join("\n"));
}
