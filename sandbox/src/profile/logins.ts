import type { CdpSession, SiteHistory, StorageChange } from "@windowseat/protocol";
import { withDeadline } from "@windowseat/runtime";
import PQueue from "p-queue";
import { databaseCopier } from "./databases.ts";
import { type Cookie, type Journal, StorageChanges, journalSchema } from "./journal.ts";
import type { SavedProfile } from "./saved-profile.ts";

/** Keeps one running browser's journal up to date, and writes it only when something has changed. */
export class Logins {
  readonly siteHistory: SiteHistory;
  readonly storageOrigins: Set<string>;
  readonly #saved: SavedProfile;
  readonly #saves = new PQueue({ concurrency: 1 });
  readonly #storage: StorageChanges;
  readonly #copyDatabases: () => Promise<void>;
  #cookies: Cookie[];
  #written: string;

  constructor(saved: SavedProfile, journal: Journal, profile: string) {
    this.#saved = saved;
    this.#copyDatabases = databaseCopier(profile, (archive) => saved.writeDatabases(archive));
    this.#cookies = journal.cookies;
    this.storageOrigins = new Set([...journal.storageOrigins, ...journal.storage.map(({ origin }) => origin)]);
    this.#storage = new StorageChanges(journal.storage);
    this.siteHistory = {
      signedInSites: new Set(journal.signedInSites),
      evaluatedOrigins: new Set(journal.evaluatedOrigins),
      save: () => this.save(),
    };
    this.#written = this.#state();
  }

  note(change: StorageChange): void {
    this.#storage.note(change);
    this.storageOrigins.add(change.origin);
  }

  /** Without a session, saves what is already known. */
  save(session?: CdpSession): Promise<void> {
    return this.#saves.add(async () => {
      if (session) [this.#cookies] = await Promise.all([readCookies(session), this.#copyDatabases()]);
      const state = this.#state();
      if (state === this.#written) return;
      await this.#saved.writeJournal(this.#journal(this.#storage.list()));
      this.#written = state;
    });
  }

  /** For when a profile that Chromium closed cleanly has been sealed: it holds every change. */
  async dropStorageChanges(): Promise<void> {
    if (this.#storage.revision > 0) await this.#saved.writeJournal(this.#journal([]));
  }

  #journal(storage: StorageChange[]): Journal {
    const { signedInSites, evaluatedOrigins } = this.siteHistory;
    return {
      version: 1,
      cookies: this.#cookies,
      storage,
      signedInSites: [...signedInSites],
      evaluatedOrigins: [...evaluatedOrigins],
      storageOrigins: [...this.storageOrigins],
    };
  }

  #state(): string {
    return JSON.stringify([this.#storage.revision, this.#journal([])]);
  }
}

export async function readCookies(session: CdpSession): Promise<Cookie[]> {
  const { cookies } = await withDeadline(
    session.send("Storage.getCookies", {}),
    10_000,
    "The browser did not give up its cookies in 10 s, so the latest logins are not saved yet. Try again.",
  );
  // An opaque partition ends with its frame, and restoring its cookies would make them everyone's.
  return journalSchema.shape.cookies.parse(cookies.filter((cookie) => !cookie.partitionKeyOpaque));
}
