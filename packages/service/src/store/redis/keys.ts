import type { SealedFile } from "@windowseat/sandbox";
import { digest, type Thread } from "../records.ts";

export const FORMAT = 2;

export type ExpiringKind = "keys" | "erasures" | "pending-tunnels";

/** `trimmed` has, for each thread, when its old records were last deleted. */
type Index = "browsers" | "threads" | "trimmed" | "handoffs" | "nodes" | ExpiringKind;

/**
 * All that is written under a browser's lease has `{browserId}` in its key. Redis Cluster keeps those keys on one
 * shard, where a script can check the lease and write in one step. The indexes are written one key at a time.
 */
export class Keys {
  readonly format = "windowseat:format";
  readonly #prefix: string;

  constructor(browserName: string) {
    this.#prefix = `windowseat:${digest(browserName).slice(0, 8)}`;
  }

  index(name: Index | "events" | "tunnels" | "key-check" | "migrated"): string {
    return `${this.#prefix}:${name}`;
  }

  /** Leads from an id that comes from outside to where the rest is. */
  pointer(kind: "thread" | "handoff" | "node" | "runs" | ExpiringKind, id: string): string {
    return `${this.#prefix}:${kind}:${digest(id)}`;
  }

  browser(id: string, part: "lease" | "holder" | "owner" | "tunnel" | "threads" | SealedFile): string {
    return `${this.#prefix}:{${id}}:${part}`;
  }

  thread({ browserId, key }: Pick<Thread, "browserId" | "key">, part: (typeof THREAD_PARTS)[number]): string {
    return `${this.#prefix}:{${browserId}}:${key}:${part}`;
  }

  thumbnail(thread: Thread, entry: number): string {
    return `${this.thread(thread, "timeline")}:${entry}`;
  }
}

export const THREAD_PARTS = [
  "window",
  "step-log",
  "timeline",
  "handoffs",
  "runs",
  "downloads",
  "download-order",
] as const;
