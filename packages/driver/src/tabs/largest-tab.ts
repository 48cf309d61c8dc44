import { withDeadline } from "@windowseat/runtime";
import type { Tab } from "./tab.ts";
import type { BrowserWindow, WindowState } from "./window.ts";

const ANSWER_MS = 1000;

/** A page that is too busy to say how much it holds counts as the largest. */
async function bytesOf({ session, url }: Tab): Promise<number> {
  if (url === "about:blank") return 0;
  const usage = await withDeadline(session.send("Runtime.getHeapUsage"), ANSWER_MS, "").catch(() => undefined);
  return usage ? usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize : Number.MAX_SAFE_INTEGER;
}

/** The tab whose page holds the most memory. */
export async function largestTab(tabs: Tab[]): Promise<Tab | undefined> {
  const sizes = await Promise.all(tabs.map(async (tab) => ({ tab, bytes: await bytesOf(tab) })));
  return sizes.filter(({ bytes }) => bytes > 0).sort((a, b) => b.bytes - a.bytes)[0]?.tab;
}

/** The page that took the memory would take it again if it were restored. The notice is for the window's next result. */
export function stateAfterKill(
  window: BrowserWindow,
  largest: Tab | undefined,
  why: string,
): WindowState & { notice: string } {
  const [state, index] = [window.state, largest ? window.tabs.indexOf(largest) : -1];
  const notice = `The browser was stopped because ${why}.`;
  if (index < 0) return { ...state, notice };
  const dropped = `The page that took the most was not opened again: ${state.tabs[index]}`;
  return { ...state, tabs: state.tabs.with(index, "about:blank"), notice: `${notice} ${dropped}` };
}
