// Each window has a clipboard of its own for pages' Paste buttons. Nobody is there to grant a site's request to read
// it, so a page gets only what was copied on its own origin.
import { z } from "zod";
import type { ClipboardMessage } from "../reader-api.ts";
import { connector } from "../tabs/document-lines.ts";
import type { PageDocument } from "../tabs/document.ts";
import type { BrowserWindow, TabSource } from "../tabs/window.ts";
import type { Step } from "./step.ts";

const messageSchema: z.ZodType<ClipboardMessage> = z.object({ origin: z.string(), copied: z.string().optional() });

const contents = new WeakMap<BrowserWindow, ClipboardMessage>();
const lastCopiers = new WeakMap<TabSource, WeakRef<BrowserWindow> | "person">();

function hear(window: BrowserWindow, document: PageDocument, message: ClipboardMessage): void {
  if (message.copied !== undefined) {
    lastCopiers.set(window.source, window.held ? "person" : new WeakRef(window));
    // What a person copies is not for the agent to paste.
    if (window.held) contents.delete(window);
    else contents.set(window, message);
    return;
  }
  const { origin, copied = "" } = contents.get(window) ?? message;
  const mayRead = !window.held && origin === message.origin && origin !== "null";
  if (!mayRead && !window.held)
    window.notices.add("The page may not read what another site copied. To paste it, press Control+v in the field.");
  document.call("answerClipboard", mayRead ? copied : null).catch(() => {});
}

/** Connects a document to its window's clipboard, before the first click or key that could use it. */
export const connectClipboard = connector("watchClipboard", (window, document, message) =>
  hear(window, document, messageSchema.parse(message)),
);

/** Whether these keys would paste what another window, or a person, has left on Chromium's one clipboard. */
export function wouldPasteForeign(window: BrowserWindow, keys: string[]): boolean {
  const pastes = /^((Shift\+)?Control(OrMeta)?\+(Shift\+)?(Key)?v|Shift\+Insert)$/i.test(keys.join("+"));
  const copier = lastCopiers.get(window.source);
  return pastes && copier !== undefined && (copier === "person" || copier.deref() !== window);
}

/** Pastes the window's own text in place of that. */
export async function pasteOwn({ window, tab }: Step, document: PageDocument): Promise<void> {
  const text = contents.get(window)?.copied;
  if (!text) window.notices.add("Nothing has been copied in this window, so nothing was pasted.");
  else if (!(await document.call("offerPaste", text))) await (await tab.page()).keyboard.insertText(text);
}
