import { withDeadline } from "@windowseat/runtime";
import type { Tab } from "./tab.ts";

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
