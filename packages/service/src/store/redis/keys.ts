import { digest, type Thread } from "../records.ts";

export const FORMAT = 1;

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

  index(
    name: "browsers" | "threads" | "handoffs" | "nodes" | "events" | "tunnels" | "key-check" | "keys" | "erasures",
  ): string {
    return `${this.#prefix}:${name}`;
  }

  /** Leads from an id that comes from outside to where the rest is. */
  pointer(kind: "thread" | "handoff" | "node" | "runs" | "keys" | "erasures", id: string): string {
    return `${this.#prefix}:${kind}:${digest(id)}`;
  }

  browser(id: string, part: "lease" | "owner" | "tunnel" | "threads" | "profile" | "journal"): string {
    return `${this.#prefix}:{${id}}:${part}`;
  }

  thread({ browserId, key }: Pick<Thread, "browserId" | "key">, part: (typeof THREAD_PARTS)[number]): string {
    return `${this.#prefix}:{${browserId}}:${key}:${part}`;
  }

  /** One key for each call, listed in the sorted set of that part. */
  call(thread: Thread, part: "calls" | "steps", callId: string): string {
    return `${this.thread(thread, part)}:${digest(callId)}`;
  }
}

export const THREAD_PARTS = [
  "window",
  "calls",
  "steps",
  "timeline",
  "thumbnails",
  "handoffs",
  "runs",
  "downloads",
  "download-order",
] as const;
