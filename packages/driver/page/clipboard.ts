// Tells the driver what a page copies, and when it asks to paste.
import {
  CLIPBOARD_ANSWER_EVENT,
  CLIPBOARD_READ_EVENT,
  CLIPBOARD_WRITE_EVENT,
  type ClipboardMessage,
} from "../src/reader-api.ts";
import { paste } from "./code-editors.ts";
import { activeElement } from "./tree.ts";

export function watchClipboard(line: string): void {
  const tell = (message: ClipboardMessage): void => Reflect.get(globalThis, line)(JSON.stringify(message));
  const noteCopy = ({ isTrusted, defaultPrevented, clipboardData }: ClipboardEvent): void => {
    if (isTrusted)
      tell({
        origin,
        copied: defaultPrevented ? (clipboardData?.getData("text/plain") ?? "") : String(getSelection()),
      });
  };
  // A page may stop the event on its way, so the selection is noted first, and what the page put in its place last.
  for (const capture of [true, false]) {
    addEventListener("copy", noteCopy, capture);
    addEventListener("cut", noteCopy, capture);
  }
  addEventListener(CLIPBOARD_WRITE_EVENT, (event) => {
    if (event instanceof CustomEvent && typeof event.detail === "string") tell({ origin, copied: event.detail });
  });
  addEventListener(CLIPBOARD_READ_EVENT, (event) => {
    event.preventDefault();
    tell({ origin });
  });
}

export function offerPaste(text: string): boolean {
  const focus = activeElement();
  return focus !== null && paste(focus, text);
}

export function answerClipboard(text: string | null): void {
  dispatchEvent(new CustomEvent(CLIPBOARD_ANSWER_EVENT, { detail: text }));
}
