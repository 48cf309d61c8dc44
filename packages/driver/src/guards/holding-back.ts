import { pauseRequests, type Gate } from "../tabs/interception.ts";
import type { BrowserWindow } from "../tabs/window.ts";

/** Does `work` while `lets` decides on each request of the current tab. Returns the requests that were held back. */
export async function holdingBack<T>(
  window: BrowserWindow,
  lets: Gate,
  work: () => Promise<T>,
): Promise<{ result: T; held: string[] }> {
  const tab = await window.tab();
  const held: string[] = [];
  const pause = (all: boolean): Promise<unknown> =>
    Promise.all(tab.frames.sessions().map((session) => pauseRequests(session, all)));
  tab.gate = (request) => {
    const passes = lets(request);
    if (!passes) held.push(request.request);
    return passes;
  };
  try {
    await pause(true);
    return { result: await work(), held };
  } finally {
    tab.gate = undefined;
    pause(false).catch(() => {});
  }
}
