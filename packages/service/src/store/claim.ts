import { rootThreadOf } from "@windowseat/protocol";
import type { Thread } from "./records.ts";
import type { Store } from "./store.ts";

/** A branch must not have another user than its root, or outlive the downloads that it shares. */
export async function claimWithRoot(store: Store, thread: Thread): Promise<Thread> {
  const { threads } = store;
  const [threadId, userId] = [thread.threadId, thread.userId ?? undefined];
  if (rootThreadOf(threadId) !== threadId) await threads.claim({ threadId: rootThreadOf(threadId), userId });
  const claimed = await threads.claim({ threadId, userId });
  await keepPendingTunnel(store, claimed.browserId);
  return claimed;
}

/** The browser must be stored. */
export async function keepPendingTunnel({ threads, pendingTunnels }: Store, browserId: string): Promise<void> {
  const tunnel = await pendingTunnels.find(browserId);
  if (tunnel === undefined) return;
  await threads.setTunnel(browserId, tunnel);
  await pendingTunnels.delete(browserId);
}
