import type { CdpEvents, CdpSession, StorageChange } from "@windowseat/protocol";

/** A tab's sessionStorage: for each origin, its keys with their values. */
export type SavedStorage = [origin: string, entries: [key: string, value: string][]][];

type StorageEvent = CdpEvents["DOMStorage.domStorageItemsCleared"][0] & { key?: string; newValue?: string };

/** It is saved after each call. A login is far shorter than these, and what is longer is a cache. */
const LONGEST_VALUE = 16_000;
const MOST_CHARS = 100_000;

/** Follows the changes that one process of a tab makes to its two storages. */
export function watchStorage(session: CdpSession, listener: (change: StorageChange, isLocal: boolean) => void): void {
  const note = ({ storageId, key, newValue }: StorageEvent): void => {
    // The storage of a frame from another site is partitioned: its key goes on after the origin.
    const origin = /^(https?:\/\/[^/]+)\/$/.exec(storageId.storageKey ?? "")?.[1];
    if (origin) listener({ origin, key, value: newValue }, storageId.isLocalStorage);
  };
  session.on("DOMStorage.domStorageItemAdded", note);
  session.on("DOMStorage.domStorageItemUpdated", note);
  session.on("DOMStorage.domStorageItemRemoved", note);
  session.on("DOMStorage.domStorageItemsCleared", note);
}

/** A copy of a tab's sessionStorage, which Chromium itself keeps only as long as the tab. */
export class SessionStorage {
  readonly #origins = new Map<string, Map<string, string>>();

  note({ origin, key, value }: StorageChange): void {
    const entries = this.#origins.get(origin) ?? new Map<string, string>();
    this.#origins.set(origin, entries);
    if (key === undefined) entries.clear();
    else if (value === undefined || value.length > LONGEST_VALUE) entries.delete(key);
    else entries.set(key, value);
  }

  /** A tab that a page opens starts with a copy of its opener's entries, and no event tells of them. */
  inherit(opener: SessionStorage): void {
    for (const [origin, entries] of opener.#origins) this.#origins.set(origin, new Map(entries));
  }

  /** Where there is too much, the longest values are left out. */
  get saved(): SavedStorage {
    const sizeOf = ({ key, value }: { key: string; value: string }): number => key.length + value.length;
    const all = [...this.#origins].flatMap(([origin, entries]) =>
      [...entries].map(([key, value]) => ({ origin, key, value })),
    );
    let room = MOST_CHARS;
    const kept = all.sort((a, b) => sizeOf(a) - sizeOf(b)).filter((entry) => (room -= sizeOf(entry)) >= 0);
    return [...Map.groupBy(kept, ({ origin }) => origin)].map(([origin, entries]) => [
      origin,
      entries.map(({ key, value }) => [key, value]),
    ]);
  }

  /** Gives each origin its entries back, before the first of its pages in this tab runs a script. */
  async restore(session: CdpSession, saved: SavedStorage): Promise<void> {
    for (const [origin, entries] of saved) {
      this.#origins.set(origin, new Map(entries));
      const source = `if (window === top && origin === ${JSON.stringify(origin)})
        for (const [key, value] of ${JSON.stringify(entries)}) sessionStorage.setItem(key, value);`;
      const { identifier } = await session.send("Page.addScriptToEvaluateOnNewDocument", {
        source,
        worldName: "windowseat storage",
      });
      // Run a second time, it would undo a sign-out.
      const unsubscribe = session.on("Page.frameNavigated", ({ frame }) => {
        if (frame.parentId || frame.securityOrigin !== origin) return;
        unsubscribe();
        session.send("Page.removeScriptToEvaluateOnNewDocument", { identifier }).catch(() => {});
      });
    }
  }
}
