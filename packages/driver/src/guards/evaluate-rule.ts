// Code in a page can read a field in any encoding, or leave a key listener behind. So a document never has both the
// model's code and something confidential. Tabs that opened one another can reach into each other, and count as one.
import { WindowseatError } from "@windowseat/protocol";
import { CallContext, withDeadline } from "@windowseat/runtime";
import { reload } from "../actions/navigation.ts";
import { settleWithin } from "../actions/settle.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";

const RELOAD_MS = 10_000;
const DISABLE_MS = 2000;

export function familyOf({ tabs }: BrowserWindow, tab: Tab): Tab[] {
  return tabs.filter(({ founder }) => founder === tab.founder);
}

export function refuseIfConfidential(window: BrowserWindow, tab: Tab, what: string): void {
  if (!familyOf(window, tab).some(({ past }) => past.confidential)) return;
  throw new WindowseatError(
    "refused",
    `${what} is refused in a page that took a secret or a person's input, until it is reloaded. Use the snapshot and locators, or reload first.`,
  );
}

export function signedInRefusal(): WindowseatError {
  return new WindowseatError(
    "refused",
    "evaluate and its like cannot run on a site that may be signed in, since they could read the login. Read with locators, " +
      'as in page.locator("tr").allInnerTexts(), or .all() and then getAttribute, and act with click and fill. ' +
      "Only the developer can allow it, with the option evaluateOn.",
  );
}

/** Code can write itself into a tab that it opens, into that tab's later documents, and into a `blob:` address. */
export function followCode(window: BrowserWindow): void {
  const followed = new WeakSet<Tab>();
  const inherit = (tab: Tab, hadCode = false): void => {
    const isMadeByCode = hadCode && tab.url.startsWith("blob:");
    tab.past.evaluated ||= isMadeByCode || familyOf(window, tab).some(({ past }) => past.evaluated);
  };
  window.on("changed", () => {
    for (const tab of window.tabs.filter((each) => !followed.has(each))) {
      followed.add(tab);
      inherit(tab);
      let { past } = tab;
      tab.on("moved", (newDocument) => {
        if (newDocument) inherit(tab, past.evaluated);
        past = tab.past;
      });
    }
  });
}

/** `evaluate` must run only in a document that has one of the origins which it is given. */
export async function evaluating<T>(
  window: BrowserWindow,
  tab: Tab,
  evaluate: (origins: string[]) => Promise<T>,
): Promise<T> {
  refuseIfConfidential(window, tab, "evaluate");
  const note = (): void => familyOf(window, tab).forEach(({ past }) => (past.evaluated = true));
  const origins = window.source.signedInSites.admitCode(tab);
  if (origins.length === 0) throw signedInRefusal();
  note();
  // Again afterwards, in case it ran in a document that arrived meanwhile.
  return evaluate(origins).finally(note);
}

/** Reloads a tab and its family if the model's code has run in any of them. Says whether it did. */
export async function clearOfCode(window: BrowserWindow, tab: Tab): Promise<boolean> {
  if (!familyOf(window, tab).some(({ past }) => past.evaluated)) return false;
  // Reloading such an address would run its code again.
  for (const made of familyOf(window, tab).filter(({ url }) => url.startsWith("blob:")))
    await window.source.closeTab(made);
  const family = familyOf(window, tab);
  if (family.length > 1) {
    // A tab that is not reloaded yet could put its code into one that is, so the first reload runs no scripts.
    const sessions = family.flatMap(({ frames }) => frames.sessions());
    const disableScripts = (value: boolean): Promise<unknown> =>
      withDeadline(
        Promise.allSettled(sessions.map((session) => session.send("Emulation.setScriptExecutionDisabled", { value }))),
        DISABLE_MS,
        "",
      ).catch(() => {});
    await disableScripts(true);
    await reloadAll(window, family).finally(() => disableScripts(false));
  }
  await reloadAll(window, family);
  for (const { past } of family) past.evaluated = false;
  await settleWithin(window, RELOAD_MS);
  window.notices.add("The page was reloaded first, because code had been evaluated in it.");
  return true;
}

async function reloadAll(window: BrowserWindow, family: Tab[]): Promise<void> {
  const before = family.map(({ past }) => past);
  const remaining = (): Tab[] => family.filter((member) => !member.closed && before.includes(member.past));
  // The code may have left a dialog open, or a handler that asks before leaving.
  const leave = (member: Tab): void => {
    const accept = member.dialog?.type === "beforeunload";
    if (member.dialog) member.session.send("Page.handleJavaScriptDialog", { accept }).catch(() => {});
  };
  window.on("halted", leave);
  try {
    for (const member of family) {
      leave(member);
      member.traffic.beginStep();
      reload(member);
    }
    await new CallContext().until("the page to reload", RELOAD_MS, () => remaining().length === 0);
  } finally {
    window.off("halted", leave);
  }
  if (remaining().length > 0)
    throw new WindowseatError(
      "refused",
      "Code has run in this page, and it could not be reloaded. Open it in a new tab, close this one, and try again.",
    );
}
