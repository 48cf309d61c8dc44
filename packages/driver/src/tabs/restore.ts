import { reopen } from "../actions/navigation.ts";
import { settleWithin } from "../actions/settle.ts";
import type { BrowserWindow, WindowState } from "./window.ts";

const SETTLE_MS = 8000;

/** Opens a window's tabs at the addresses that they had. A new window gets one blank tab. */
export async function restoreTabs(
  window: BrowserWindow,
  { tabs, sessionStorage, current }: WindowState,
): Promise<void> {
  window.restoring = true;
  for (const [index, url] of tabs.entries()) {
    const tab = await window.openTab();
    await tab.sessionStorage.restore(tab.session, sessionStorage?.[index] ?? []);
    reopen(tab, url);
  }
  if (tabs.length === 0) await window.openTab();
  const front = window.tabs[current];
  if (front) window.switchTo(front);
  if (tabs.some((url) => url !== "about:blank")) {
    await settleWithin(window, SETTLE_MS);
    window.notices.add(
      "The browser had stopped, and its tabs were opened again. Logins are kept; earlier ids and unsent form entries are not.",
    );
  }
  window.restoring = false;
}
