import type { Chromium, Definition, Destination, Settings, WindowseatError } from "@windowseat/protocol";
import type { Bridge } from "../egress/bridge.ts";
import type { ProfileStore } from "../profile/saved-profile.ts";
import type { Vault } from "../profile/vault.ts";

/** `Attachment` is what the pool's user keeps for each running browser, such as a driver. */
export interface PoolOptions<Attachment> {
  definition: Definition;
  settings: Settings;
  vault: Vault;
  profiles?: ProfileStore;
  /** Runs as soon as a Chromium is spawned, for work that can overlap its start. */
  whileStarting?(): void;
  /** Runs once Chromium is up, before it has an owner or logins. */
  attach(chromium: Chromium): Promise<Attachment>;
  /** Runs before a graceful stop, for at most five seconds. */
  beforeStop(attachment: Attachment): Promise<void>;
  /** Runs before a browser is killed for its memory, for at most five seconds. */
  beforeMemoryKill?(attachment: Attachment, why: string): Promise<void>;
  onState(browserId: string, state: "running" | "stopped"): void;
  /** Failures that no caller waits for, such as a full disk at eviction. */
  onError(error: WindowseatError): void;
  /** Windowseat's own API, which is always blocked. Whatever leads to this machine is asked as "localhost". */
  isOwnAddress(destination: Destination): boolean;
  /** Asked at each use of localhost. Without one, that is this machine. */
  bridgeOf?(browserId: string): Promise<Bridge | undefined>;
}
