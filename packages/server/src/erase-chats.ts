import { rootThreadOf, type Runs } from "@windowseat/protocol";
import { reportFailure } from "@windowseat/runtime";
import { oldestKept, sweepGapMs, threadFor, type BrowserHost } from "@windowseat/service";

function report(error: unknown): void {
  reportFailure("a chat that was to be erased is still kept", error);
}

/** Erases the chats of a browser's owner, whether or not they used the browser. */
async function eraseChatsOf(host: BrowserHost, runs: Runs, browserId: string): Promise<void> {
  // With a `userId` function, only the browser's own list tells whose a thread is.
  const listed = (await host.listBrowsers({ id: browserId })).browsers[0]?.threads ?? [];
  const threads = new Set(listed.map(rootThreadOf));
  for (const { thread, userId } of await runs.list()) {
    const isOwners = threadFor(host.definition, { threadId: thread, userId }).browserId === browserId;
    if (isOwners || threads.has(rootThreadOf(thread))) await runs.erase(thread);
  }
}

/** The host, whose erasing now takes chats too. They go first: a run that went on would start the browser again. */
export function erasingChats(host: BrowserHost, runs: Runs): BrowserHost {
  return {
    ...host,
    async eraseBrowser(input, signal) {
      await eraseChatsOf(host, runs, input.id);
      return host.eraseBrowser(input, signal);
    },
  };
}

/**
 * Erases chats once they are past `retentionDays`, and with a browser that is erased on another node. A chat counts
 * its own days, so one that is in use outlives an unused browser. Returns the function that stops this.
 */
export function eraseChatsInTime(host: BrowserHost, runs: Runs): () => void {
  const sweep = (): void => void runs.eraseUnusedSince(oldestKept(host.definition)).catch(report);
  sweep();
  const timer = setInterval(sweep, sweepGapMs(host.definition)).unref();
  const unsubscribe = host.subscribe((event) => {
    if (event.type === "browser" && event.state === "erased" && !event.expired)
      eraseChatsOf(host, runs, event.id).catch(report);
  });
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
