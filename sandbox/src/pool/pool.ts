import { asWindowseatError, type Settings } from "@windowseat/protocol";
import { recordActivity, withDeadline, type Census } from "@windowseat/runtime";
import { SavedProfile } from "../profile/saved-profile.ts";
import { defaultCapacity, isMemoryShort, measureMemory } from "./memory.ts";
import type { PoolOptions } from "./options.ts";
import type { Ticket } from "./queue.ts";
import { type LoginAccess, type RunningBrowser, startBrowser } from "./running-browser.ts";
import { Slots } from "./slots.ts";
import { removeLeftSpares, Spares } from "./spares.ts";

const QUEUE = { queueMs: 30_000, queueLength: 1000, partyLength: 100, turnMs: 5000 };
/** A spare that started at once would take the processor from the page that someone is waiting for. */
const REFILL_MS = 1500;
const LONGEST_REFILL_MS = 600_000;
/** Longer than a model's first turn. */
const UNUSED_MS = 60_000;
const BEFORE_KILL_MS = 5000;
const MEMORY_CHECK_MS = 3000;

/** While a handle is held its browser is not evicted, and Node stays alive. */
export interface BrowserHandle<Attachment> extends LoginAccess {
  attachment: Attachment;
  release(): void;
  /** Lets Node exit though the handle is held. */
  unref(): void;
}

export function capacityOf({ maxBrowsers }: Settings): number {
  return maxBrowsers ?? defaultCapacity();
}

/** Starts and stops browsers, and nothing else does. */
export class Pool<Attachment> {
  readonly #options: PoolOptions<Attachment>;
  readonly #slots: Slots<RunningBrowser<Attachment>>;
  readonly #spares: Spares<Attachment>;
  #wantsSpares = false;
  #refill: NodeJS.Timeout | undefined;
  #refillMs = REFILL_MS;
  #memoryCheck: NodeJS.Timeout | undefined;

  constructor(options: PoolOptions<Attachment>) {
    this.#options = options;
    // The wait doubles with each loss, so that a Chromium that cannot run is not started over and over.
    this.#spares = new Spares(options, () => this.#refillAfter(Math.min(2 * this.#refillMs, LONGEST_REFILL_MS)));
    this.#slots = new Slots({
      capacity: capacityOf(options.settings),
      idleMs: options.definition.idleTtlSeconds * 1000,
      unusedMs: UNUSED_MS,
      ...QUEUE,
      start: (id) => startBrowser(id, options, this.#spares),
      onState: (id, state, cause) => {
        recordActivity({ type: "browser", browser: id, state, cause });
        if (state === "running") this.#watchMemory();
        this.#spares.trim(this.#roomForSpares());
        this.#refillAfter(REFILL_MS);
        options.onState(id, state);
      },
      onError: this.#report,
    });
  }

  /** From now on, browsers are started ahead of need. Resolves once the first have been spawned. */
  keepSpares(): Promise<void> {
    this.#wantsSpares = true;
    return this.#spares.fill(this.#roomForSpares());
  }

  /** Starts an owner's own browser ahead of need, in a pool that keeps spares. A failure is left for a call to meet. */
  prepare(browserId: string): void {
    if (this.#roomForSpares() > 0) this.#slots.prepare(browserId);
  }

  async acquire(browserId: string, ticket?: Ticket): Promise<BrowserHandle<Attachment>> {
    if (!this.#slots.has(browserId) && isMemoryShort()) this.#slots.evictLongestIdle();
    const { occupant, release, unref } = await this.#slots.acquire(browserId, ticket);
    const { attachment, saveLogins, exportLogins, importLogins } = occupant;
    return { attachment, saveLogins, exportLogins, importLogins, release, unref };
  }

  /** Undefined unless it is running. */
  status(browserId: string): { attachment: Attachment; idleUntil?: number; memoryBytes?: number } | undefined {
    const { occupant, idleUntil } = this.#slots.running(browserId) ?? {};
    return occupant && { attachment: occupant.attachment, idleUntil, memoryBytes: occupant.memoryBytes };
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

  /** Saves and stops it, also while it is held. */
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
    await removeLeftSpares(this.#options.settings.dataDir).catch(this.#report);
    for (const id of await SavedProfile.withWorkspace(this.#options.settings.dataDir)) {
      const recover = async (): Promise<void> => {
        const saved = this.#saved(id);
        const unlock = saved.tryLock();
        if (unlock) await saved.recover().finally(unlock);
      };
      if (!this.#slots.has(id)) await this.#slots.reserve(id, recover).catch(this.#report);
    }
  }

  async close(): Promise<void> {
    this.#wantsSpares = false;
    await this.#slots.close().finally(() => this.#spares.close());
  }

  /** Spares count towards the capacity, and are the first to go when memory is short. */
  #roomForSpares(): number {
    if (!this.#wantsSpares || isMemoryShort()) return 0;
    const { browsers, capacity, queued } = this.#slots.census();
    const taken = Object.values(browsers).reduce((sum, count) => sum + count, queued);
    return Math.min(this.#options.settings.spareBrowsers, capacity - taken);
  }

  #refillAfter(ms: number): void {
    clearTimeout(this.#refill);
    this.#refillMs = ms;
    this.#refill = setTimeout(() => void this.#spares.fill(this.#roomForSpares()), ms).unref();
  }

  readonly #report = (error: unknown): void => this.#options.onError(asWindowseatError(error));

  #saved(browserId: string): SavedProfile {
    return new SavedProfile(this.#options.settings.dataDir, browserId, this.#options.vault, this.#options.profiles);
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
      const why = `it outgrew its ${limitMb} MB of memory, which WINDOWSEAT_BROWSER_MEMORY_MB sets`;
      const prepare = async (): Promise<void> => this.#options.beforeMemoryKill?.(browser.attachment, why);
      const late = "The tabs of a browser that outgrew its memory could not be noted in time.";
      await Promise.all([browser.saveLogins(), withDeadline(prepare(), BEFORE_KILL_MS, late)]).catch(this.#report);
      browser.endedFor = "memory";
      browser.kill(why);
    });
    await Promise.all(checks);
    this.#spares.trim(this.#roomForSpares());
    if (isMemoryShort()) this.#slots.evictLongestIdle();
  }
}
