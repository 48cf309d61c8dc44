import { WindowseatError, type ServiceEvent } from "@windowseat/protocol";
import type { Handoffs } from "./handoffs/handoffs.ts";
import type { Store } from "./store/store.ts";
import type { Thread } from "./store/threads.ts";
import type { Windows } from "./windows.ts";

export interface Erasable {
  store: Store;
  windows: Windows;
  handoffs: Handoffs;
  publish(event: ServiceEvent): void;
}

async function eraseThreads({ store }: Erasable, threads: Thread[], browserId?: string): Promise<void> {
  for (const thread of threads) await store.downloadsOf(thread).erase();
  store.threads.delete(threads, browserId);
}

export async function eraseBrowser(parts: Erasable, id: string): Promise<void> {
  const { store, windows, handoffs } = parts;
  if (store.threads.browsers({ id }).length === 0) {
    throw new WindowseatError(
      "not_found",
      `There is no browser ${JSON.stringify(id.slice(0, 80))}. GET /v1/browsers lists their ids.`,
    );
  }
  const open = store.threads.ofBrowser(id).flatMap(({ key }) => store.handoffs.openIds(key));
  // A handoff that cannot be read, under a lost key, is erased all the same.
  await Promise.allSettled(open.map((handoff) => handoffs.end(handoff, "expired")));
  await windows.pool.erase(id);
  await eraseThreads(parts, store.threads.ofBrowser(id), id);
  parts.publish({ type: "browser", id, state: "erased" });
}
