import { once } from "node:events";
import { WindowseatError } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import type { ElementRef } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow, DownloadEnd } from "../tabs/window.ts";

/** A tab of its own asks for the file, so the page stays as it is even if the answer is a sign-in page. */
async function askInSideTab(window: BrowserWindow, from: Tab, url: string, ended: Promise<unknown>): Promise<void> {
  const tab = await window.source.openTab();
  window.sideTabs.add(tab);
  try {
    const request = { url, referrer: from.url, referrerPolicy: "strictOriginWhenCrossOrigin" } as const;
    const asked = tab.session.send("Page.navigate", request);
    const answer = await Promise.race([asked, ended.then(() => undefined)]);
    if (answer && !answer.isDownload)
      throw (
        window.takeFailure() ??
        new WindowseatError("navigation_failed", `${url.slice(0, 200)} gave no PDF. Open it with goto to see why.`)
      );
    await ended;
  } finally {
    window.sideTabs.delete(tab);
    window.source.closeTab(tab).catch(() => {});
  }
}

/** Downloads the PDF that an element shows, and returns the download's name. Undefined if it shows none. */
export async function downloadEmbedded(
  window: BrowserWindow,
  { document, key }: ElementRef,
  context: CallContext,
): Promise<string | undefined> {
  const [tab, embedded] = [window.current, await document.call("embeddedPdf", key)];
  if (!tab || !embedded) return undefined;
  const { url, isInFrame } = embedded;
  using waiting = context.child();
  using _ = waiting.waitingFor("the PDF to arrive");
  const ended = once(window, "downloadEnded", { signal: waiting.signal });
  ended.catch(() => {});
  if (/^https?:/.test(url)) await askInSideTab(window, tab, url, ended);
  else {
    // Only the document that made a blob can reach it, and a frame that shows one has an origin of its own.
    const maker = (isInFrame ? (await tab.frames.ownerOf(document))?.document : undefined) ?? document;
    await maker.call("download", url);
  }
  const [end]: DownloadEnd[] = await ended;
  if (end?.kept !== undefined) return end.kept;
  throw new WindowseatError("navigation_failed", "The PDF did not arrive. Give it to the person.");
}
