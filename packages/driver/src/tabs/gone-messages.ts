// A page that says "Saved" and then leaves cannot be asked afterwards, so it tells of each message as that appears.
import { z } from "zod";
import { connector } from "./document-lines.ts";
import type { PageDocument } from "./document.ts";
import type { BrowserWindow } from "./window.ts";

const MOST_DOCUMENTS = 5;

const unread = new WeakMap<BrowserWindow, Map<PageDocument, string[]>>();

export const connectMessages = connector("watchMessages", (window, document, messages) => {
  const others = [...(unread.get(window) ?? [])].slice(-MOST_DOCUMENTS);
  unread.set(window, new Map(others).set(document, z.array(z.string()).parse(messages)));
});

/** Adds to the window's notices what has gone from this page, and what was said by pages that have left since. */
export function tellGoneMessages(window: BrowserWindow, page: { goneMessages: string[]; lines: string[] }): void {
  const byDocument = unread.get(window);
  const left = [...(byDocument ?? [])].filter(([document]) => document.gone);
  for (const [document] of left) byDocument?.delete(document);
  const isShown = (message: string): boolean => page.lines.some((line) => line.includes(message));
  const earlier = left.flatMap(([, messages]) => messages).filter((message) => !isShown(message));
  for (const message of [...earlier, ...page.goneMessages])
    window.notices.add(`A message came and went: ${JSON.stringify(message)}`);
}
