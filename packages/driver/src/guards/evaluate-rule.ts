// Code in a page can read a field in any encoding, or leave a key listener behind. So a document never has both the
// model's code and something confidential. Tabs that opened one another can reach into each other, and count as one.
import { until, WindowseatError } from "@windowseat/protocol";
import { reload } from "../actions/navigation.ts";
import { settleWithin } from "../actions/settle.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";

const RELOAD_MS = 10_000;

function familyOf({ tabs }: BrowserWindow, tab: Tab): Tab[] {
  return tabs.filter(({ founder }) => founder === tab.founder);
}

export function refuseIfConfidential(window: BrowserWindow, tab: Tab, what: string): void {
  if (!familyOf(window, tab).some(({ past }) => past.confidential)) return;
  throw new WindowseatError(
    "refused",
    `${what} is refused in a page that took a secret or a person's input, until it is reloaded. Use the snapshot and locators, or reload first.`,
  );
}

export async function evaluating<T>(window: BrowserWindow, tab: Tab, evaluate: () => Promise<T>): Promise<T> {
  refuseIfConfidential(window, tab, "evaluate");
  const note = (): void => familyOf(window, tab).forEach(({ past }) => (past.evaluated = true));
  note();
  // Again afterwards, in case it ran in a document that arrived meanwhile.
  return evaluate().finally(note);
}

/** Reloads a tab and its family if the model's code has run in any of them. Says whether it did. */
export async function clearOfCode(window: BrowserWindow, tab: Tab): Promise<boolean> {
  const family = familyOf(window, tab);
  if (!family.some(({ past }) => past.evaluated)) return false;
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
    await until(() => remaining().length === 0, RELOAD_MS);
  } finally {
    window.off("halted", leave);
  }
  await settleWithin(window, RELOAD_MS);
  if (remaining().length > 0)
    throw new WindowseatError(
      "refused",
      "Code has run in this page, and it could not be reloaded. Open it in a new tab, close this one, and try again.",
    );
  window.notices.add("The page was reloaded first, because code had been evaluated in it.");
  return true;
}
