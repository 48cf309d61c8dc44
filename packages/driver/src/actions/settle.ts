import { CallContext, NotYet, withDeadline } from "@windowseat/runtime";
import type { Stillness } from "../reader-api.ts";
import type { PageDocument } from "../tabs/document.ts";
import { HALTED, unlessHalted } from "../tabs/halting.ts";
import { hasLeft, unlessLeaving } from "../tabs/looking.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";

/** How long each kind of sign of life is waited for. Loading counts from when the page first shows something. */
const PATIENCE_MS = { navigation: 10_000, loading: 3000, emptyPage: 10_000, motion: 1000 };
/** An application that was empty for this long starts in stages, with pauses between them that give no sign. */
const SLOW_START_MS = 2000;
const LOOK_AGAIN_MS = 5;
/** A look holds up the wait by a frame, so a page that is loading is seldom asked whether it is still empty. */
const LOOK_WHILE_LOADING_MS = 700;

async function stillnessOf(tab: Tab, acted: PageDocument | undefined): Promise<Stillness> {
  const main = await tab.frames.document();
  const inFrame =
    acted && acted !== main && !acted.gone
      ? withDeadline(acted.call("stillness"), 1000, "").catch(() => undefined)
      : undefined;
  const [outer, inner] = await Promise.all([main.call("stillness"), inFrame]);
  const either = (sign: "busy" | "moving" | "streaming"): boolean => outer[sign] || Boolean(inner?.[sign]);
  return {
    busy: either("busy"),
    moving: either("moving"),
    streaming: either("streaming"),
    empty: outer.empty,
    downloadAskedAt: Math.max(outer.downloadAskedAt, inner?.downloadAskedAt ?? 0),
    rejected: inner?.rejected ?? outer.rejected,
  };
}

function loadingSign(window: BrowserWindow, tab: Tab, page: Stillness): string | undefined {
  const [download] = window.downloading.values();
  if (download) return `${JSON.stringify(download)} is still downloading.`;
  const { unfinished } = tab.traffic;
  if (tab.loading.parsing || page.busy) return "The page is still loading.";
  if (unfinished) return `The page is still loading: ${unfinished.replace(/\?.*/, "").slice(0, 120)} has not finished.`;
  return page.streaming ? "The page is still changing." : undefined;
}

/** Waits until the page has finished reacting to a step. What it gives up on, it notes on the window. */
export async function settle(window: BrowserWindow, context: CallContext, acted?: PageDocument): Promise<void> {
  // The page's own clock dates its downloads, so that one comparison is on the wall clock.
  const [began, beganAt] = [performance.now(), Date.now()];
  const hasPassed = (ms: number, since: number): boolean => performance.now() > since + ms || context.remainingMs < 0;
  const notYet = (what: string): NotYet<void> => new NotYet(what, () => undefined);
  const arrival = (): NotYet<void> | undefined =>
    hasPassed(PATIENCE_MS.navigation, began) ? undefined : notYet("the next page to arrive");
  let [arrived, lastLoading, lastEmpty] = [began, began, began];
  let mayBeEmpty = true;
  const mayLoad = (): boolean =>
    !hasPassed(PATIENCE_MS.loading, lastEmpty) && !hasPassed(PATIENCE_MS.emptyPage, arrived);
  window.unsettled = undefined;
  await context.poll({ everyMs: LOOK_AGAIN_MS }, async () => {
    const tab = window.current;
    if (!tab || window.tabWithDialog) return undefined;
    if (tab.loading.leaving) {
      arrived = lastLoading = lastEmpty = performance.now();
      mayBeEmpty = true;
      return arrival();
    }
    const popupLoads = window.tabs.some(
      (other) =>
        other !== tab &&
        other.opener === tab &&
        (other.url === "about:blank" || other.loading.parsing) &&
        other.openedAt >= began - 1000,
    );
    const wasLoading = tab.loading.parsing || tab.traffic.busy || window.downloading.size > 0;
    if (wasLoading && mayLoad()) {
      lastLoading = performance.now();
      if (!mayBeEmpty || !hasPassed(LOOK_WHILE_LOADING_MS, lastEmpty)) return notYet("the page to load");
    }
    const finishedBefore = tab.traffic.finished;
    const page = await unlessHalted(window, tab, context, () => unlessLeaving(tab, stillnessOf(tab, acted))).catch(
      () => undefined,
    );
    if (!page || page === HALTED || hasLeft(page) || tab.loading.leaving) return arrival();
    mayBeEmpty = page.empty;
    // An answer that came in just now has not been drawn yet.
    const awaitsDownload = page.downloadAskedAt > Math.max(window.downloadBeganAt, beganAt - PATIENCE_MS.motion);
    const loads =
      awaitsDownload ||
      tab.loading.parsing ||
      page.busy ||
      tab.traffic.busy ||
      tab.traffic.finished !== finishedBefore ||
      window.downloading.size > 0;
    const moves = (page.moving || popupLoads) && !hasPassed(PATIENCE_MS.motion, lastLoading);
    const starts = page.empty && loads;
    if (starts) lastEmpty = lastLoading = performance.now();
    const mayGoOn = lastEmpty - arrived > SLOW_START_MS && !hasPassed(PATIENCE_MS.motion, lastLoading);
    if ((loads || moves || mayGoOn) && mayLoad())
      return notYet(starts ? "the application to start" : loads ? "the page to load" : "the page to come to rest");
    if (page.rejected) window.notices.add(`The form was not sent. The browser rejected ${page.rejected}`);
    const sign = loadingSign(window, tab, page) ?? (loads || moves ? "The page is still changing." : undefined);
    window.unsettled = sign && `${sign} Use wait if what you need is not there yet.`;
    return undefined;
  });
}

/** For when no step is under way to fail: whatever has not settled by then is left as it is. */
export async function settleWithin(window: BrowserWindow, ms: number): Promise<void> {
  using context = new CallContext().limitTo(ms / 1000);
  await settle(window, context).catch(() => {});
  for (const { traffic } of window.tabs) traffic.endStep();
}
