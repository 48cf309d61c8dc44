import { messageOf, WindowseatError } from "@windowseat/protocol";
import { CallContext, NotYet } from "@windowseat/runtime";
import type { Tab } from "../tabs/tab.ts";
import { webAddress } from "./addresses.ts";
import type { CommandOf, Step } from "./step.ts";

const POPUP_PATIENCE_MS = 1000;
const ARRIVAL_PATIENCE_MS = 5000;

/** While one document takes the place of another, Chromium refuses every command about loading and history. */
function onceArrived<T>(send: () => Promise<T>): Promise<T> {
  return new CallContext().poll<T>({ forMs: ARRIVAL_PATIENCE_MS, everyMs: 15 }, () =>
    send().catch((error: unknown) => {
      const giveUp = (): never => {
        throw error;
      };
      return messageOf(error).includes("Not attached to an active page")
        ? new NotYet("the next page", giveUp)
        : giveUp();
    }),
  );
}

/** Starts a navigation. Settling follows it from there, so a server that never answers holds up nothing. */
function setOut(tab: Tab, command: Promise<unknown>): void {
  tab.loading.expectNavigation(command.catch(() => {}));
}

/** Opens an address that the window had before. */
export function reopen(tab: Tab, url: string): void {
  tab.traffic.beginStep();
  if (/^https?:/.test(url)) setOut(tab, tab.session.send("Page.navigate", { url }));
}

/** Never sends a form again: that could book or pay twice. */
export function reload(tab: Tab): void {
  const { session, loading, url } = tab;
  const again = (): Promise<unknown> =>
    loading.posted ? session.send("Page.navigate", { url: url.replace(/#.*/, "") }) : session.send("Page.reload", {});
  setOut(tab, onceArrived(again));
}

export function goto(step: Step, { url: given }: { url: string }): void {
  const url = webAddress(given, step.tab.url);
  step.retrace.exact = [url];
  step.did = `opened ${url.slice(0, 200)}`;
  setOut(step.tab, step.tab.session.send("Page.navigate", { url }));
}

/** Returns what it did. */
export async function travel(tab: Tab, to: "back" | "forward" | "reload"): Promise<string> {
  const { session, loading } = tab;
  if (loading.destination) await onceArrived(() => session.send("Page.stopLoading"));
  if (to === "reload") {
    reload(tab);
    return `reloaded the page${loading.posted ? ", without sending its form again" : ""}`;
  }
  const { currentIndex, entries } = await onceArrived(() => session.send("Page.getNavigationHistory"));
  const entry = entries[currentIndex + (to === "back" ? -1 : 1)];
  if (!entry || entry.url === "about:blank")
    throw new WindowseatError("navigation_failed", `This tab has no page to go ${to} to.`, { advice: "Use goto." });
  setOut(
    tab,
    onceArrived(() => session.send("Page.navigateToHistoryEntry", { entryId: entry.id })),
  );
  return `went ${to}`;
}

export async function tab(step: Step, { index, url, close }: CommandOf<"tab">): Promise<void> {
  const { window, context } = step;
  if (url !== undefined && !close) {
    const address = webAddress(url, step.tab.url);
    step.tab = await window.openTab();
    reopen(step.tab, address);
    step.retrace.exact = [address];
    return void (step.did = `opened ${address.slice(0, 200)} in tab ${window.tabs.indexOf(step.tab)}`);
  }
  // A page may open its popup a moment after the click.
  const awaitsPopup = (): boolean =>
    !close && (index === undefined ? window.tabs.length === 1 : index === window.tabs.length);
  await context.until("a new tab", POPUP_PATIENCE_MS, () => !awaitsPopup());
  const at = index ?? (close ? window.tabs.indexOf(step.tab) : window.tabs.length - 1);
  const chosen = window.tabs[at];
  if (!chosen)
    throw new WindowseatError(
      "not_found",
      `There is no tab ${at}. The tabs are numbered 0 to ${window.tabs.length - 1}.`,
    );
  step.did = close ? `closed tab ${at}` : window.tabs.length === 1 ? "stayed in the only tab" : `switched to tab ${at}`;
  if (close) await window.source.closeTab(chosen);
  else window.switchTo(chosen);
}

export async function answerDialog(step: Step, { accept, text }: CommandOf<"dialog">): Promise<void> {
  const { window, context } = step;
  await context.until("a dialog", POPUP_PATIENCE_MS, () => window.tabWithDialog !== undefined);
  const asking = window.tabWithDialog;
  const dialog = asking?.dialog;
  if (!asking || !dialog)
    throw new WindowseatError("not_found", "No dialog is open.", {
      advice: "One that is part of the page has buttons: click those.",
    });
  step.did = `${accept ? "accepted" : "dismissed"} the dialog ${JSON.stringify(dialog.message.slice(0, 80) || dialog.type)}`;
  await asking.session.send("Page.handleJavaScriptDialog", { accept, promptText: text ?? dialog.defaultPrompt });
  if (asking.dialog === dialog) asking.dialog = undefined;
}
