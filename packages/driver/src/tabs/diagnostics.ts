// For a developer's own site: what they would otherwise look up in the browser's console.
import { isListed } from "@windowseat/protocol";
import type { Tab } from "./tab.ts";

const MOST_OPEN_REQUESTS = 1000;

/** A query may hold a token. */
const withoutQuery = (url: string): string => url.replace(/[?#].*/, "");

export function watchDiagnostics(tab: Tab, debugOn: string[], report: (line: string) => void): void {
  if (debugOn.length === 0) return;
  const note = (line: string): void => {
    if (isListed(debugOn, tab.url)) report(line);
  };
  const open = new Map<string, string>();
  const { session } = tab;
  session.on("Network.requestWillBeSent", ({ requestId, request: { method, url } }) => {
    if (open.size >= MOST_OPEN_REQUESTS) open.clear();
    // The browser asks for this by itself.
    if (!url.endsWith("/favicon.ico")) open.set(requestId, `${method} ${withoutQuery(url)}`);
  });
  const end = (requestId: string, failure: string | false): void => {
    if (failure && open.has(requestId)) note(`Request failed: ${open.get(requestId)} (${failure})`);
    open.delete(requestId);
  };
  session.on("Network.responseReceived", ({ requestId, response: { status } }) =>
    end(requestId, status >= 400 && `HTTP ${status}`),
  );
  session.on("Network.loadingFailed", ({ requestId, errorText, canceled }) => end(requestId, !canceled && errorText));
  tab.on("consoleError", (text) => note(`Console error: ${JSON.stringify(text)}`));
}
