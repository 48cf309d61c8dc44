// The small fields of a thread's hash that every call needs. Only the lease's holder writes them, so it reads them once.
import { LRUCache } from "lru-cache";
import { NO_SUMMARY, type Seals, type Summary, type Thread } from "../records.ts";
import { answerOf, type Connection } from "./connection.ts";
import type { Keys } from "./keys.ts";
import type { Leases } from "./leases.ts";

const MOST_PER_BROWSER = 100;

/** Whoever writes one of these fields sets it here too. */
export interface ThreadHead {
  nextId: number;
  /** The ids of the newest handoff, and of the last one whose ending the model was told. */
  handoff?: string;
  reported?: string;
  summary: Summary;
}

export function threadHeads(
  redis: Connection,
  keys: Keys,
  leases: Leases,
  seals: Seals,
): (thread: Thread) => Promise<ThreadHead> {
  const known = new WeakMap<object, LRUCache<string, Promise<ThreadHead>>>();

  async function read(thread: Thread): Promise<ThreadHead> {
    const [nextId, handoff, reported, summary] = await answerOf(
      redis.hmgetBuffer(keys.thread(thread, "window"), "nextId", "handoff", "reported", "summary"),
    );
    return {
      nextId: Number(nextId?.toString() ?? 1),
      handoff: handoff?.toString(),
      reported: reported?.toString(),
      summary: summary ? seals.summary.read(summary) : NO_SUMMARY,
    };
  }

  return (thread) => {
    const term = leases.termOf(thread.browserId);
    if (!term) return read(thread);
    const heads = known.get(term) ?? new LRUCache({ max: MOST_PER_BROWSER });
    const head = heads.get(thread.key) ?? read(thread);
    known.set(term, heads.set(thread.key, head));
    head.catch(() => heads.delete(thread.key));
    return head;
  };
}
