import type { PageDocument } from "./document.ts";
import type { BrowserWindow } from "./window.ts";

type Hear = (window: BrowserWindow, document: PageDocument, message: unknown) => void;
type Connect = (window: BrowserWindow, document: PageDocument) => Promise<void>;

/** Makes a function that has a document's reader tell of one subject, and does so only once for each document. */
export function connector(watch: "watchClipboard" | "watchMessages", hear: Hear): Connect {
  const lines = new WeakMap<BrowserWindow, Map<PageDocument, { close(): void }>>();
  return async (window, document) => {
    const open = lines.get(window) ?? new Map<PageDocument, { close(): void }>();
    lines.set(window, open);
    if (open.has(document)) return;
    for (const [earlier, line] of open) {
      if (!earlier.gone) continue;
      line.close();
      open.delete(earlier);
    }
    const line = await document.openLine((text) => hear(window, document, JSON.parse(text)));
    open.set(document, line);
    await document.call(watch, line.name);
  };
}
