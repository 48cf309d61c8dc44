import {
  asWindowseatError,
  recordActivity,
  type Census,
  type Chromium,
  type Definition,
  type Destination,
  type Settings,
  type WindowseatError,
} from "@windowseat/protocol";
import type { Bridge } from "../egress/bridge.ts";
import { type ProfileShelf, SavedProfile } from "../profile/saved-profile.ts";
import type { Vault } from "../profile/vault.ts";
import { defaultCapacity, measureMemory } from "./memory.ts";
import { type RunningBrowser, startBrowser } from "./running-browser.ts";
import { Slots } from "./slots.ts";

const QUEUE_MS = 30_000;
const QUEUE_LENGTH = 1000;
const MEMORY_CHECK_MS = 3000;

export interface PoolOptions<Seat> {
  definition: Definition;
  settings: Settings;
  vault: Vault;
  shelf?: ProfileShelf;
  /** Runs as soon as a Chromium is spawned, for work that can overlap its start. */
  whileStarting?(): void;
  /** Runs once Chromium is up and its logins are restored. */
  attach(chromium: Chromium, browserId: string): Promise<Seat>;
  /** Runs before a graceful stop, for at most five seconds. */
  beforeStop(seat: Seat): Promise<void>;
  onState(browserId: string, state: "running" | "stopped"): void;
  /** Failures that no caller waits for, such as a full disk at eviction. */
  onError(error: WindowseatError): void;
  /** Windowseat's own API, which is always blocked. Whatever leads to this machine is asked as "localhost". */
  isOwnAddress(destination: Destination): boolean;
  /** Asked at each use of localhost. Without one, that is this machine. */
  bridgeOf?(browserId: string): Promise<Bridge | undefined>;
}

/** While a lease is held its browser is not evicted, and Node stays alive. */
export interface Lease<Seat> {
  seat: Seat;
  /** Rejects with `browser_lost` if the browser died before its cookies could be read. */
  saveLogins(): Promise<void>;
  release(): void;
  /** Lets Node exit though the lease is held. */
  unref(): void;
}

export function capacityOf({ maxBrowsers }: Settings): number {
  return maxBrowsers ?? defaultCapacity();
}

/** Starts and stops browsers, and nothing else does. */
export class Pool<Seat> {
  readonly #options: PoolOptions<Seat>;
  readonly #slots: Slots<RunningBrowser<Seat>>;
  #memoryCheck: NodeJS.Timeout | undefined;

  constructor(options: PoolOptions<Seat>) {
    this.#options = options;
    this.#slots = new Slots({
      capacity: capacityOf(options.settings),
      idleMs: options.definition.idleTtlSeconds * 1000,
      queueMs: QUEUE_MS,
      queueLength: QUEUE_LENGTH,
      start: (id) => startBrowser(id, options),
      onState: (id, state, cause) => {
        recordActivity({ type: "browser", browser: id, state, cause });
        if (state === "running") this.#watchMemory();
        options.onState(id, state);
      },
      onError: this.#report,
    });
  }

  async acquire(browserId: string, signal?: AbortSignal): Promise<Lease<Seat>> {
    const { occupant, release, unref } = await this.#slots.acquire(browserId, signal);
    return { seat: occupant.seat, saveLogins: () => occupant.saveLogins(), release, unref };
  }

  /** Undefined unless it is running. */
  status(browserId: string): { seat: Seat; idleUntil?: number; memoryBytes?: number } | undefined {
    const { occupant, idleUntil } = this.#slots.running(browserId) ?? {};
    return occupant && { seat: occupant.seat, idleUntil, memoryBytes: occupant.memoryBytes };
  }

  census(): Census {
    return this.#slots.census();
  }

  /** Whether another process on the same data folder is running it. */
  isRunElsewhere(browserId: string): boolean {
    if (this.#slots.has(browserId)) return false;
    const unlock = this.#saved(browserId).tryLock();
    unlock?.();
    return !unlock;
  }

  /** Saves and stops it, also while it is leased. */
  stop(browserId: string): Promise<void> {
    return this.#slots.stop(browserId);
  }

  stopIdle(): void {
    this.#slots.evictIdle();
  }

  /** `alsoErase` runs before anyone can start the browser again. */
  erase(browserId: string, alsoErase?: () => Promise<void>): Promise<void> {
    return this.#slots.reserve(browserId, async () => {
      // A save that fails is no reason to keep what was to be erased.
      await this.#slots.stop(browserId).catch(() => {});
      const saved = this.#saved(browserId);
      const unlock = await saved.lock();
      await saved.erase().then(alsoErase).finally(unlock);
    });
  }

  /** Seals the plain profiles that a crash left. One that cannot be sealed goes to `onError`, and the rest go on. */
  async recover(): Promise<void> {
    for (const id of await SavedProfile.withWorkspace(this.#options.settings.dataDir)) {
      const recover = async (): Promise<void> => {
        const saved = this.#saved(id);
        const unlock = saved.tryLock();
        if (unlock) await saved.recover().finally(unlock);
      };
      if (!this.#slots.has(id)) await this.#slots.reserve(id, recover).catch(this.#report);
    }
  }

  close(): Promise<void> {
    return this.#slots.close();
  }

  readonly #report = (error: unknown): void => this.#options.onError(asWindowseatError(error));

  #saved(browserId: string): SavedProfile {
    return new SavedProfile(this.#options.settings.dataDir, browserId, this.#options.vault, this.#options.shelf);
  }

  #watchMemory(): void {
    if (process.platform !== "linux" || this.#memoryCheck) return;
    const check = async (): Promise<void> => {
      await this.#enforceMemoryLimit().catch(this.#report);
      this.#memoryCheck = undefined;
      if (this.#slots.occupants().length > 0) this.#watchMemory();
    };
    this.#memoryCheck = setTimeout(() => void check(), MEMORY_CHECK_MS).unref();
  }

  async #enforceMemoryLimit(): Promise<void> {
    const limitMb = this.#options.settings.browserMemoryMb;
    const memoryOf = await measureMemory();
    const checks = this.#slots.occupants().map(async (browser) => {
      browser.memoryBytes = browser.pid && memoryOf(browser.pid);
      if ((browser.memoryBytes ?? 0) <= limitMb * 1024 ** 2) return;
      await browser.saveLogins().catch(this.#report);
      browser.endedFor = "memory";
      browser.kill(`it outgrew its ${limitMb} MB of memory, which WINDOWSEAT_BROWSER_MEMORY_MB sets`);
    });
    await Promise.all(checks);
  }
}
