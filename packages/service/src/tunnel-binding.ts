import type { Caller } from "@windowseat/protocol";
import { findThread } from "./calls/access.ts";
import { eraseIfUnused } from "./erasing.ts";
import type { Parts } from "./parts.ts";
import { keepPendingTunnel } from "./store/claim.ts";
import { threadFor } from "./store/records.ts";

/** Far longer than a first call waits for a browser. */
const PENDING_MS = 10 * 60 * 1000;

/** The call may yet be refused, so this stores no thread and no browser. Rejects with `wrong_user`. */
export async function bindTunnel(parts: Parts, caller: Caller, tunnel: string): Promise<void> {
  const { store, definition } = parts;
  const { browserId } = threadFor(definition, caller);
  if ((await store.threads.tunnelOf(browserId)) === tunnel) return;
  await eraseIfUnused(parts, browserId, async () => {
    await findThread(parts, caller);
    // This is written before the browser is looked for, so that a claim in between cannot miss it.
    await store.pendingTunnels.put(browserId, tunnel, Date.now() + PENDING_MS);
    if ((await store.threads.usedAt(browserId)) !== undefined) await keepPendingTunnel(store, browserId);
  });
}
