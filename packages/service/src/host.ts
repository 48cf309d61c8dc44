import { resolve } from "node:path";
import { Driver, tokenCounter } from "@windowseat/driver";
import {
  operationsFrom,
  WindowseatError,
  type BrowserService,
  type Caller,
  type CdpEnd,
  type Definition,
  type DialTunnel,
  type Handoff,
  type KeyInfo,
  type LiveView,
  type ModelLoader,
  type SandboxLevel,
  type ServiceEvent,
  type Settings,
  type Viewer,
} from "@windowseat/protocol";
import { CallContext, type Census } from "@windowseat/runtime";
import { requireDiskRoom, sandboxLevel, type Vault } from "@windowseat/sandbox";
import { AUTOMATION_HANDLERS, callerOfToken, openCdp } from "./automation.ts";
import { callTool } from "./calls/call.ts";
import { RunningCalls } from "./calls/running-calls.ts";
import { Events } from "./events.ts";
import { Addresses } from "./handoffs/links.ts";
import { findKey, KEY_HANDLERS } from "./keys.ts";
import { languageModel } from "./model.ts";
import { logFailure, openParts } from "./open-parts.ts";
import { OVERSIGHT_HANDLERS, watchThread } from "./oversight.ts";
import type { Handlers, Parts } from "./parts.ts";
import { PROCEDURE_HANDLERS } from "./procedures/procedures.ts";
import { openSqliteStore } from "./store/sqlite/sqlite-store.ts";
import type { Store } from "./store/store.ts";
import { THREAD_HANDLERS } from "./threads.ts";
import { bindTunnel } from "./tunnel-binding.ts";

const HANDLERS: Handlers = {
  call: callTool,
  ...THREAD_HANDLERS,
  ...PROCEDURE_HANDLERS,
  ...OVERSIGHT_HANDLERS,
  ...KEY_HANDLERS,
  ...AUTOMATION_HANDLERS,
};

/** Within the 30 s that schedulers allow by default. */
const DRAIN_MS = 20_000;
/** For the calls that closing the browsers cut short, and those that went to other nodes. */
const RESULTS_MS = 5000;

/** A pool in this process: the operations, and what a server needs beside them. */
export interface BrowserHost extends BrowserService {
  readonly definition: Definition;
  readonly running: RunningCalls;
  sandboxLevel(): Promise<SandboxLevel>;
  /** Starts browsers ahead of need from now on, as a server should. Resolves once the first have been spawned. */
  keepSpares(): Promise<void>;
  /** Counts this process's browsers, and does not read the store. */
  census(): Census;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: ServiceEvent) => void): () => void;
  /** Undefined for a key that is wrong, expired or revoked. */
  findKey(key: string): Promise<KeyInfo | undefined>;
  /** The handoff, open or ended, whose link is `/handoff/TOKEN`. Rejects with `not_found` for any other token. */
  handoffOfLink(token: string): Promise<Handoff>;
  /** Shows the window of an open handoff, and starts its browser if need be. Rejects with `handoff_ended`. */
  openLiveView(handoffId: string, viewer: Viewer): Promise<LiveView>;
  /** Shows a thread's window without taking input or keeping it running. Rejects with `not_found` unless it runs. */
  watch(threadId: string, viewer: Viewer): Promise<LiveView>;
  /** Whose browser an address from `connect` leads to. Throws `unauthorized`. */
  callerOfCdp(token: string): Caller;
  /** Joins a client to that browser, and starts it if need be. Rejects with `in_handoff`. */
  openCdp(token: string, client: CdpEnd): Promise<CdpEnd>;
  /** Rejects, with the reason, while this process should be sent no calls. */
  ready(): Promise<void>;
  /** Takes no more calls, gives those that are running some time to finish, and saves and stops every browser. */
  drain(): Promise<void>;
  /** Gives the address at which this process listens: links point there, and pages can never reach it. */
  servedAt(url: string, dialTunnel?: DialTunnel): void;
  /** From now on, the localhost of this caller's owner is at the far end of that tunnel. Rejects with `wrong_user`. */
  bindTunnel(caller: Caller, tunnel: string): Promise<void>;
}

/** Starts a server for handoff links. */
export type ServeLinks = (
  host: BrowserHost,
  settings: Settings,
  preferredPort?: number,
) => Promise<{ close(): Promise<void> }>;

/** What a host is given by the program that starts it. */
export interface HostHelpers {
  /** The data folder's, if that is open already. Deriving its key is slow on purpose. */
  vault?: Vault;
  /** Without it, a model that is given by name counts as none. */
  loadModel?: ModelLoader;
  /** It is asked when a link is needed and none is served. The host closes what it starts. */
  serveLinks?: ServeLinks;
}

export interface HostOptions extends HostHelpers {
  definition: Definition;
  settings: Settings;
  /** The default is the data folder. The host closes it. */
  store?: Store;
  /** The addresses of the other nodes, which pages must not reach. */
  otherNodes?: () => string[];
}

const SHUTTING_DOWN = "Windowseat is shutting down, and nothing ran. Call again once it has restarted.";

/** Loads now what a first call would. That holds the process up for seconds, in which a node could not renew a lease. */
export async function warmUp(): Promise<void> {
  Driver.preload();
  await tokenCounter();
}

/** A pool in this process. Nothing is opened before the first use, and nothing of it keeps an idle process alive. */
export function createHost(options: HostOptions): BrowserHost {
  const { definition, loadModel, serveLinks, otherNodes } = options;
  const { dataDir, proceduresDir } = options.settings;
  const settings = { ...options.settings, dataDir: resolve(dataDir), proceduresDir: resolve(proceduresDir) };
  const [events, running] = [new Events(), new RunningCalls()];
  const addresses = new Addresses(settings.publicUrl, otherNodes, async (port) => {
    linkServer = await serveLinks?.(host, settings, port);
  });
  const closeAtExit = (): void => void host.close().catch(logFailure);
  let linkServer: { close(): Promise<void> } | undefined;
  let opened: Parts | undefined;
  let closed: Promise<void> | undefined;
  let isDraining = false;

  function parts(): Parts {
    if (closed) throw new WindowseatError("cancelled", SHUTTING_DOWN);
    if (opened) return opened;
    const store = options.store ?? openSqliteStore(definition, settings, options.vault);
    const model = languageModel(definition.model ?? settings.model, loadModel);
    process.once("beforeExit", closeAtExit);
    return (opened = openParts({ definition, store, model, addresses, events, running }, settings));
  }

  async function close(): Promise<void> {
    running.cancel();
    process.off("beforeExit", closeAtExit);
    await Promise.resolve((opened ?? options.store)?.close()).finally(() => linkServer?.close());
  }

  const host: BrowserHost = {
    ...operationsFrom(async (name, input, signal) => {
      if (isDraining && (name === "call" || name === "runProcedure" || name === "startRun"))
        throw new WindowseatError("cancelled", SHUTTING_DOWN, { reason: "draining" });
      return Reflect.apply(HANDLERS[name], undefined, [parts(), input, signal]);
    }),
    definition,
    running,
    sandboxLevel: () => sandboxLevel(settings),
    keepSpares: () => parts().windows.pool.keepSpares(),
    census: () => parts().windows.pool.census(),
    subscribe: (listener) => events.subscribe(listener),
    findKey: async (key) => findKey(parts(), key),
    handoffOfLink: async (token) => parts().handoffs.ofLink(token),
    openLiveView: async (id, viewer) => parts().handoffs.show(id, viewer),
    watch: async (threadId, viewer) => watchThread(parts(), threadId, viewer),
    callerOfCdp: (token) => callerOfToken(parts(), token),
    openCdp: async (token, client) => openCdp(parts(), token, client),
    async ready() {
      if (isDraining || closed) throw new WindowseatError("at_capacity", SHUTTING_DOWN);
      await Promise.all([parts().store.ping(), requireDiskRoom(settings.dataDir)]);
    },
    async drain() {
      isDraining = true;
      if (!opened) return;
      const { windows, timeline } = opened;
      await new CallContext().until("the running calls", DRAIN_MS, () => {
        // A browser that is done goes at once, so that its owner need not wait for another's long call.
        windows.pool.stopIdle();
        return running.threads.length === 0;
      });
      await timeline.written();
      await windows.pool.close();
      await new CallContext().until("their results", RESULTS_MS, () => running.threads.length === 0);
    },
    servedAt(url, dialTunnel) {
      addresses.set(url, dialTunnel);
      // A server has handoffs to expire and profiles to seal before any call comes.
      parts();
    },
    bindTunnel: async (caller, tunnel) => bindTunnel(parts(), caller, tunnel),
    close: () => (closed ??= close()),
  };
  return host;
}
