import { matchesRequest, parseRequestPattern, WindowseatError, type CdpSession } from "@windowseat/protocol";
import { recordActivity, shortened } from "@windowseat/runtime";
import type { BrowserWindow } from "../tabs/window.ts";

/**
 * Lets the requests that `humanOnly` lists pass only while a person holds the window. It listens to the whole browser,
 * which also catches redirects, beacons and service workers.
 */
export async function guardHumanOnly(
  session: CdpSession,
  humanOnly: string[],
  windows: ReadonlySet<BrowserWindow>,
): Promise<void> {
  const patterns = humanOnly.flatMap((text) => parseRequestPattern(text) ?? []);
  if (patterns.length === 0) return;
  session.on("Fetch.requestPaused", ({ requestId, request, frameId }) => {
    const all = [...windows];
    const own = all.find(({ tabs }) => tabs.some(({ frames }) => frames.has(frameId)));
    // A worker's request names no window, so it is taken to be from any in which an agent is at work.
    const suspects = own ? [own] : all.filter(({ inCall, held }) => inCall && !held);
    const byPerson = own ? own.held : suspects.length === 0 && all.some(({ held }) => held);
    if (byPerson || !patterns.some((pattern) => matchesRequest(pattern, request))) {
      session.send("Fetch.continueRequest", { requestId }).catch(() => {});
      return;
    }
    const message = `${request.method} ${shortened(request.url.replace(/\?.*/, ""), 200)} was not sent: humanOnly leaves it to a person.`;
    const advice = "Call browser_handoff, and ask them to do this step.";
    recordActivity({ type: "blocked", by: "human_only" });
    for (const window of suspects)
      window.fail(new WindowseatError("blocked", message, { reason: "human_only", advice }));
    // An aborted navigation leaves the page, and the form that the agent filled in, as they were.
    session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" }).catch(() => {});
  });
  await session.send("Fetch.enable", { patterns: [{ urlPattern: "*" }] });
}
