import { setMaxListeners } from "node:events";
import { resolve } from "node:path";
import {
  asWindowseatError,
  callerSchema,
  errorResult,
  handoffEndingSchema,
  LIMITS,
  parseOrThrow,
  WindowseatError,
  type BrowserHost,
  type Definition,
  type ServiceEvent,
  type Settings,
} from "@windowseat/protocol";
import { sandboxLevel } from "@windowseat/sandbox";
import { Calls } from "./calls/calls.ts";
import { Turns } from "./calls/turns.ts";
import { enforceRetention, eraseBrowser, type Erasable } from "./erasing.ts";
import { Handoffs } from "./handoffs/handoffs.ts";
import { Hold } from "./handoffs/hold.ts";
import { Addresses } from "./handoffs/links.ts";
import { noSuchDownload } from "./store/downloads.ts";
import { openStore } from "./store/store.ts";
import { Windows } from "./windows.ts";

export interface HostOptions {
  definition: Definition;
  settings: Settings;
  /** Starts a server for handoff links and calls `servedAt`. It is asked when a link is needed and none is served. */
  serveLinks?: (host: BrowserHost, preferredPort?: number) => Promise<void>;
}

interface Parts extends Erasable {
  calls: Calls;
  turns: Turns;
  retention: ReturnType<typeof enforceRetention>;
}

/** Failures that no caller waits for. They go to standard error, since standard output may be an MCP connection. */
function report(error: unknown): void {
  const { code, message } = asWindowseatError(error);
  console.error(`windowseat (${code}): ${message}`);
}

/** A pool in this process. Nothing is opened before the first use, and nothing of it keeps an idle process alive. */
export function createHost({ definition, serveLinks, ...options }: HostOptions): BrowserHost {
  const settings = { ...options.settings, dataDir: resolve(options.settings.dataDir) };
  const listeners = new Set<(event: ServiceEvent) => void>();
  const addresses = new Addresses(settings.publicUrl, async (port) => serveLinks?.(host, port));
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  let opened: Parts | undefined;
  let closed: Promise<void> | undefined;

  const publish = (event: ServiceEvent): void => listeners.forEach((listener) => listener(event));
  const closeAtExit = (): void => void host.close().catch(report);

  function open(): Parts {
    const store = openStore(definition, settings);
    const turns = new Turns();
    const windows = new Windows({
      definition,
      settings,
      store,
      publish,
      report,
      isOwnAddress: (to) => addresses.isOwn(to),
    });
    const handoffs = new Handoffs({
      store,
      turns,
      addresses,
      publish,
      report,
      lastsSeconds: settings.handoffSeconds ?? LIMITS.handoffSeconds,
      hold: async (thread) => Hold.take(await windows.acquire(thread, { background: true })),
    });
    process.once("beforeExit", closeAtExit);
    windows.pool.recover().catch(report);
    Promise.resolve()
      .then(() => handoffs.resume())
      .catch(report);
    const retention = enforceRetention({ store, windows, handoffs, publish }, definition.retentionDays, report);
    return {
      store,
      turns,
      windows,
      handoffs,
      publish,
      retention,
      calls: new Calls({ store, windows, handoffs, turns, closing: closing.signal }),
    };
  }

  function parts(): Parts {
    if (closing.signal.aborted)
      throw new WindowseatError("cancelled", "Windowseat is shutting down. Call again once it has restarted.");
    return (opened ??= open());
  }

  /** A login that is past its time must not be brought back by a call that comes before the sweep. */
  async function swept(): Promise<Parts> {
    await parts().retention.swept();
    return parts();
  }

  async function close(): Promise<void> {
    closing.abort();
    process.off("beforeExit", closeAtExit);
    if (!opened) return;
    const { turns, handoffs, windows, store, retention } = opened;
    await retention.stop();
    await turns.drained();
    handoffs.close();
    await windows.pool.close().finally(() => store.close());
  }

  const host: BrowserHost = {
    definition,
    async call(caller, tool, input, callOptions = {}) {
      const result = await (async () => (await swept()).calls.call(caller, tool, input, callOptions))().catch(
        errorResult,
      );
      publish({ type: "call", thread: caller.threadId, tool, isError: result.isError });
      return result;
    },
    handoff: async (id, waitSeconds = 0, signal) =>
      parts().handoffs.wait(id, waitSeconds, AbortSignal.any(signal ? [signal, closing.signal] : [closing.signal])),
    async endHandoff(id, ending) {
      const { state, note } = parseOrThrow(handoffEndingSchema, ending, { subject: "The ending" });
      return parts().handoffs.end(id, state, note);
    },
    handoffOfLink: async (token) => parts().handoffs.ofLink(token),
    openLiveView: async (id, viewer) => parts().handoffs.show(id, viewer),
    async download(caller, name) {
      const { store } = parts();
      const thread = store.threads.find(parseOrThrow(callerSchema, caller, { subject: "The caller" }));
      if (!thread) throw noSuchDownload(name);
      return store.downloadsOf(thread).read(name);
    },
    async browsers() {
      const { store, windows } = await swept();
      return store.threads
        .browsers()
        .map((browser) => ({ ...browser, state: windows.pool.status(browser.id) ? "running" : "stopped" }));
    },
    eraseBrowser: async (id) => eraseBrowser(parts(), id),
    sandboxLevel: () => sandboxLevel(settings),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    servedAt(url) {
      addresses.set(url);
      // A server has handoffs to expire and profiles to seal before any call comes.
      parts();
    },
    close: () => (closed ??= close()),
  };
  return host;
}
