import { Duplex } from "node:stream";
import {
  Driver,
  largestTab,
  redact,
  restoreTabs,
  stateAfterKill,
  ViewHistory,
  type BrowserWindow,
} from "@windowseat/driver";
import { rootThreadOf, type Definition, type Secrets, type Settings } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import { Pool, type BrowserHandle, type LoginAccess } from "@windowseat/sandbox";
import { z } from "zod";
import type { Events } from "./events.ts";
import type { Addresses } from "./handoffs/links.ts";
import { claimGapMs } from "./retention.ts";
import { secretsOf } from "./secrets.ts";
import { claimWithRoot } from "./store/claim.ts";
import { rootOf, type Thread } from "./store/records.ts";
import type { Store } from "./store/store.ts";

/** A user who is busy in new threads keeps their browser running, and old threads' windows must not pile up in it. */
const MOST_IDLE_WINDOWS = 8;

interface OpenWindow {
  thread: Thread;
  window: BrowserWindow;
  views: ViewHistory;
  restored: Promise<void>;
  untoldCalls: string[];
  users: number;
  usedAt: number;
  claimedAt: number;
  /** Its browser is about to be killed, and what is stored of it must stay as it is. */
  isFinal?: boolean;
}

interface OpenBrowser {
  driver: Driver;
  windows: Map<string, OpenWindow>;
}

/** A thread's window, whose browser keeps running until this is disposed of. */
export interface WindowHandle extends Disposable, LoginAccess {
  /** The address of the current tab, with no secret in it. */
  readonly url: string;
  window: BrowserWindow;
  views: ViewHistory;
  /** The calls that may have submitted something, and whose result their caller has not been given. */
  readonly untoldCalls: string[];
  /** Stores the id before the call acts, so that it is known after a crash too. */
  addUntoldCall(callId: string): Promise<void>;
  forgetUntoldCalls(): void;
  /** Writes down the window's ids and tabs. */
  saveWindow(): Promise<void>;
  /** Writes down the window and the browser's logins. */
  save(): Promise<void>;
  /** Lets Node exit while this is held. */
  unref(): void;
}

/** A call that has its turn at a window. */
export interface WindowCall {
  thread: Thread;
  callId: string;
  handle: WindowHandle;
  context: CallContext;
}

export interface WindowsOptions {
  definition: Definition;
  settings: Settings;
  store: Store;
  events: Events;
  addresses: Addresses;
  logFailure: (error: unknown) => void;
}

/** Gives each thread its window in its owner's browser. */
export class Windows {
  readonly pool: Pool<OpenBrowser>;
  readonly #options: WindowsOptions;

  constructor(options: WindowsOptions) {
    const { definition, settings, store, events, addresses } = options;
    this.#options = options;
    this.pool = new Pool<OpenBrowser>({
      definition,
      settings,
      vault: store.vault,
      profiles: store.profiles,
      whileStarting: () => Driver.preload(),
      attach: async (chromium) => ({ driver: await Driver.attach(chromium, definition), windows: new Map() }),
      beforeStop: async ({ windows }) => {
        await Promise.all([...windows.values()].map((open) => this.#saveWindow(open)));
      },
      beforeMemoryKill: (browser, why) => this.#dropLargestTab(browser, why),
      onState: (id, state) => events.publish({ type: "browser", id, state }),
      onError: options.logFailure,
      isOwnAddress: (destination) => addresses.isOwn(destination),
      async bridgeOf(browserId) {
        // Only a server has tunnels. A pool in the agent's process is on the agent's machine.
        const dial = addresses.dialTunnel;
        const tunnel = dial && (await store.threads.tunnelOf(browserId));
        if (!dial || !tunnel) return undefined;
        return { id: tunnel, connect: async (to) => z.instanceof(Duplex).parse(await dial({ ...to, tunnel })) };
      },
    });
  }

  /** The thread's window, if it is open in this process. */
  find({ browserId, key }: Thread): BrowserWindow | undefined {
    return this.pool.status(browserId)?.attachment.windows.get(key)?.window;
  }

  /** Whether the window is open here, for this very user. */
  isOpenFor({ browserId, key, userId }: Thread): boolean {
    return this.pool.status(browserId)?.attachment.windows.get(key)?.thread.userId === userId;
  }

  /** Starts the browser and opens the window, if need be. Without a `context`, a person waits for it. */
  async acquire(thread: Thread, context?: CallContext): Promise<WindowHandle> {
    const secrets = await secretsOf(this.#options.definition, thread);
    const party = thread.userId === null ? `thread ${rootThreadOf(thread.threadId)}` : `user ${thread.userId}`;
    const held = await this.pool.acquire(thread.browserId, { party, signal: context?.signal, isUrgent: !context });
    await this.#claim(thread, held.attachment.windows.get(thread.key)).catch((error: unknown) => {
      held.release();
      throw error;
    });
    try {
      const open = held.attachment.windows.get(thread.key) ?? (await this.#open(held.attachment, thread, secrets));
      open.window.secrets = secrets;
      open.users++;
      await open.restored;
      return this.#handleOf(held, open);
    } catch (error) {
      void this.#close(held.attachment, thread.key);
      held.release();
      throw error;
    }
  }

  /** In the window's turn. It starts no browser. */
  async close(thread: Thread): Promise<void> {
    const { threads } = this.#options.store;
    const browser = this.pool.status(thread.browserId)?.attachment;
    if (browser) await this.#close(browser, thread.key);
    await threads.saveWindow(thread, { ...(await threads.windowOf(thread)), tabs: [], sessionStorage: [], current: 0 });
  }

  #handleOf(held: BrowserHandle<OpenBrowser>, open: OpenWindow): WindowHandle {
    return {
      get url() {
        return redact(open.window.secrets, open.window.current?.url ?? "about:blank");
      },
      window: open.window,
      views: open.views,
      untoldCalls: open.untoldCalls,
      addUntoldCall: (callId) => {
        open.untoldCalls.push(callId);
        return this.#saveWindow(open);
      },
      forgetUntoldCalls: () => void open.untoldCalls.splice(0),
      saveWindow: () => this.#saveWindow(open),
      saveLogins: held.saveLogins,
      exportLogins: held.exportLogins,
      importLogins: held.importLogins,
      save: async () => {
        await Promise.all([this.#saveWindow(open), held.saveLogins()]);
      },
      unref: () => held.unref(),
      [Symbol.dispose]: () => {
        open.users--;
        open.usedAt = Date.now();
        this.#closeIdle(held.attachment);
        held.release();
      },
    };
  }

  /** A browser must have its row before it runs, since a profile that no row names could never be erased. */
  async #claim(thread: Thread, open: OpenWindow | undefined): Promise<void> {
    const { store, definition } = this.#options;
    if (open && Date.now() - open.claimedAt < claimGapMs(definition)) return;
    await claimWithRoot(store, thread);
    if (open) open.claimedAt = Date.now();
  }

  /** In the window's turn, so that it is not opened twice. */
  async #open({ driver, windows }: OpenBrowser, thread: Thread, secrets: Secrets): Promise<OpenWindow> {
    const { store, definition } = this.#options;
    const state = await store.threads.windowOf(thread);
    const window = driver.openWindow(store.downloadsOf(rootOf(definition, thread)), state.nextId);
    window.secrets = secrets;
    if (state.notice) window.notices.add(state.notice);
    const open = {
      thread,
      window,
      views: new ViewHistory(window),
      restored: restoreTabs(window, state),
      untoldCalls: state.untoldCalls ?? [],
      users: 0,
      usedAt: Date.now(),
      claimedAt: Date.now(),
    };
    windows.set(thread.key, open);
    return open;
  }

  async #dropLargestTab({ windows }: OpenBrowser, why: string): Promise<void> {
    const largest = await largestTab([...windows.values()].flatMap(({ window }) => window.tabs));
    const saves = [...windows.values()].map(async (open) => {
      open.isFinal = true;
      const state = stateAfterKill(open.window, largest, why);
      await this.#options.store.threads.saveWindow(open.thread, { ...state, untoldCalls: open.untoldCalls });
    });
    await Promise.all(saves);
  }

  async #saveWindow({ thread, window, untoldCalls, isFinal }: OpenWindow): Promise<void> {
    const { threads } = this.#options.store;
    // A browser that has died may have lost its tabs one by one, and a window being restored has only some of them.
    const isWhole = !isFinal && !window.source.chromium.ended.aborted && !window.restoring;
    const state = isWhole ? window.state : { ...(await threads.windowOf(thread)), nextId: window.ids.next };
    await threads.saveWindow(thread, { ...state, untoldCalls });
  }

  #closeIdle(browser: OpenBrowser): void {
    const idleSince = Date.now() - this.#options.definition.idleTtlSeconds * 1000;
    const idle = [...browser.windows.values()].filter(({ users }) => users === 0).sort((a, b) => b.usedAt - a.usedAt);
    for (const [index, { thread, usedAt }] of idle.entries()) {
      if (index >= MOST_IDLE_WINDOWS || usedAt < idleSince) void this.#close(browser, thread.key);
    }
  }

  async #close({ driver, windows }: OpenBrowser, key: string): Promise<void> {
    const open = windows.get(key);
    windows.delete(key);
    // A window that will not close goes with its browser.
    if (open) await driver.closeWindow(open.window).catch(() => {});
  }
}
