import { setTimeout as sleep } from "node:timers/promises";
import { WindowseatError, type CdpSession } from "@windowseat/protocol";
import { abortable, withDeadline, type CallContext } from "@windowseat/runtime";
import { reopen } from "../actions/navigation.ts";
import { settleWithin } from "../actions/settle.ts";
import type { Tab } from "./tab.ts";
import type { BrowserWindow } from "./window.ts";

const PING_EVERY_MS = 500;
/** A large application's start-up script can be busy for ten seconds on a slow machine. */
const HUNG_AFTER_MS = 13_000;
const FREED_WITHIN_MS = 1500;
const REOPENED_WITHIN_MS = 3000;

async function answers(session: CdpSession, ms: number, signal?: AbortSignal): Promise<boolean> {
  // An error is an answer too.
  const ping = session.send("Runtime.evaluate", { expression: "0" }).catch(() => {});
  return withDeadline(signal ? abortable(ping, signal) : ping, ms, "").then(
    () => true,
    () => false,
  );
}

/** A tab that waits on a dialog, a server or the reader is silent, and not hung. */
function isExcused(window: BrowserWindow, tab: Tab): boolean {
  return (
    tab.closed ||
    tab.readings > 0 ||
    window.tabWithDialog !== undefined ||
    (tab.loading.destination !== undefined && tab.traffic.awaitsDocument)
  );
}

/** Ends the script that holds the tab's process. Says whether that freed it. */
async function endRunawayScript(session: CdpSession): Promise<boolean> {
  session.send("Runtime.terminateExecution").catch(() => {});
  return answers(session, FREED_WITHIN_MS);
}

/** After a call was cut off: ends the script, the page's or the model's, that may still hold the current tab. */
export async function recover(window: BrowserWindow): Promise<void> {
  const tab = window.current;
  if (!tab) return;
  const free = async (session: CdpSession): Promise<unknown> =>
    (await answers(session, 300)) || (tab.readings === 0 && isExcused(window, tab)) || endRunawayScript(session);
  await Promise.all(tab.frames.sessions().map(free));
}

/** The second and third resort: a new page, and failing that a new browser. */
async function replaceTab(window: BrowserWindow, tab: Tab, why: string): Promise<string> {
  try {
    const fresh = await withDeadline(window.replace(tab), 8000, "");
    reopen(fresh, tab.url);
    await settleWithin(window, REOPENED_WITHIN_MS);
    return `${why} It was opened again at the same address: logins are kept, but what was entered on it and its ids are lost.`;
  } catch {
    window.source.chromium.kill("it stopped answering");
    throw (
      window.source.chromium.ended.reason ??
      new WindowseatError("browser_lost", "The browser stopped answering.", { advice: "Call again to restart it." })
    );
  }
}

/** Resolves with what is wrong once the current tab is beyond help. */
async function findFault(window: BrowserWindow, signal: AbortSignal): Promise<{ tab: Tab; why: string }> {
  for (let endedScripts = 0; ;) {
    await sleep(PING_EVERY_MS, undefined, { signal });
    const tab = window.current;
    if (tab?.crashed) return { tab, why: "The page crashed." };
    if (!tab || isExcused(window, tab) || (await answers(tab.session, HUNG_AFTER_MS, signal))) continue;
    signal.throwIfAborted();
    // The silence may have had an excuse for part of the time.
    if (isExcused(window, tab) || tab.crashed || (await answers(tab.session, 200))) continue;
    if (++endedScripts > 1 || !(await endRunawayScript(tab.session)))
      return { tab, why: "The page stopped answering." };
    window.notices.add(
      "A script of the page ran without end and was stopped. The page may not work until it is reloaded.",
    );
  }
}

/** Runs work on a window under a time limit, and gets the window back into a usable state if its page hangs or crashes. */
export async function watched<T>(
  window: BrowserWindow,
  context: CallContext,
  { seconds, remedy }: { seconds: number; remedy?: string },
  work: (context: CallContext) => Promise<T>,
): Promise<T> {
  using running = context.child().limitTo(seconds, remedy).endWith(window.source.chromium.ended);
  for (const tab of window.tabs.filter(({ crashed }) => crashed))
    window.notices.add(await replaceTab(window, tab, "A page had crashed."));
  const { signal } = running;
  const crash = Promise.withResolvers<{ tab: Tab; why: string }>();
  const onHalt = (tab: Tab): void => {
    if (tab.crashed && tab === window.current) crash.resolve({ tab, why: "The page crashed." });
  };
  window.on("halted", onHalt);
  window.inCall = true;
  try {
    const done = work(running).then((value) => ({ value }));
    const outcome = await abortable(Promise.race([done, crash.promise, findFault(window, signal)]), signal);
    if ("value" in outcome) return outcome.value;
    running.cancel(new WindowseatError("page_lost", outcome.why));
    throw new WindowseatError("page_lost", await replaceTab(window, outcome.tab, outcome.why));
  } finally {
    window.off("halted", onHalt);
    window.inCall = false;
    window.noticeFailure();
  }
}
