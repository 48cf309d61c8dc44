import { settleWithin } from "../actions/settle.ts";
import { clearOfCode } from "../guards/evaluate-rule.ts";
import type { BrowserWindow } from "../tabs/window.ts";

const SETTLE_MS = 3000;

export async function giveToPerson(window: BrowserWindow): Promise<void> {
  for (const tab of window.tabs.slice()) await clearOfCode(window, tab);
  (await window.tab()).traffic.beginStep();
  window.held = true;
}

/** A person may press "Hand back" right after "Sign in", so the answer to that is waited for. */
export async function takeFromPerson(window: BrowserWindow): Promise<void> {
  await settleWithin(window, SETTLE_MS);
  window.held = false;
  await Promise.all(
    window.tabs.map(({ frames }) => frames.askAll((document) => document.call("emptyPasswords"), 1000)),
  );
  window.notices.dropMinor();
}
