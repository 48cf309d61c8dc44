import { rootThreadOf } from "@windowseat/protocol";
import type { Thread } from "./records.ts";
import type { Store } from "./store.ts";

/** A branch must not have another user than its root, or outlive the downloads that it shares. */
export async function claimWithRoot({ threads }: Store, thread: Thread): Promise<Thread> {
  const [threadId, userId] = [thread.threadId, thread.userId ?? undefined];
  if (rootThreadOf(threadId) !== threadId) await threads.claim({ threadId: rootThreadOf(threadId), userId });
  return threads.claim({ threadId, userId });
}
