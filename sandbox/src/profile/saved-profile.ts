import { existsSync } from "node:fs";
import { mkdir, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WindowseatError } from "@windowseat/protocol";
import { z } from "zod";
import { browserAccount } from "../launch/account.ts";
import { packProfile, unpackProfile } from "./archive.ts";
import { restoreDatabases } from "./databases.ts";
import { EMPTY_JOURNAL, type Journal, journalSchema } from "./journal.ts";
import { tryLock } from "./lock.ts";
import { hasSiteData } from "./site-data.ts";
import { errnoOf, storageError } from "./storage-error.ts";
import { type Vault, damaged, newerFormat } from "./vault.ts";
import { Workspace } from "./workspace.ts";

const POINTER = "workspace.json";
const pointerSchema = z.object({ version: z.literal(1), root: z.string() });
const versionSchema = z.object({ version: z.number() });
export type SealedFile = "profile" | "databases" | "journal";
const SEALED_FILES: SealedFile[] = ["profile", "databases", "journal"];

export interface Contents {
  journal: Journal;
  isNew: boolean;
  archive?: Buffer;
  databases?: Buffer;
  isOnlyCookies: boolean;
}

/** Keeps the sealed files where several nodes reach them. Only the node that holds a browser can write its files. */
export interface ProfileStore {
  /** Rejects with `browser_locked`. */
  hold(browserId: string): Promise<Disposable & { lost: AbortSignal }>;
  read(browserId: string, file: SealedFile): Promise<Buffer | undefined>;
  write(browserId: string, file: SealedFile, sealed: Buffer): Promise<void>;
  erase(browserId: string, files: SealedFile[]): Promise<void>;
}

/** One browser's files, in a profile store or else in the data folder. Hold the lock for everything else that is done here. */
export class SavedProfile {
  readonly #id: string;
  readonly #folder: string;
  readonly #vault: Vault;
  readonly #profiles: ProfileStore | undefined;
  /** Aborts if another node may have taken the browser since it was locked. */
  lost = new AbortController().signal;

  constructor(dataDir: string, browserId: string, vault: Vault, profiles?: ProfileStore) {
    if (!/^[\w-]+$/.test(browserId)) throw new WindowseatError("bad_input", "A browser's id is a hex string.");
    this.#id = browserId;
    this.#folder = resolve(dataDir, "profiles", browserId);
    this.#vault = vault;
    this.#profiles = profiles;
  }

  /** The browsers that are running in some process, or whose process crashed. */
  static async withWorkspace(dataDir: string): Promise<string[]> {
    const profiles = join(dataDir, "profiles");
    const ids = existsSync(profiles) ? await readdir(profiles) : [];
    return ids.filter((id) => existsSync(join(profiles, id, POINTER)));
  }

  tryLock(): (() => void) | undefined {
    return tryLock(`${this.#folder}.lock`);
  }

  async lock(): Promise<() => void> {
    const held = await this.#profiles?.hold(this.#id);
    const unlock = await this.#lockFolder().catch((error: unknown) => {
      held?.[Symbol.dispose]();
      throw error;
    });
    this.lost = held?.lost ?? this.lost;
    return () => {
      unlock();
      held?.[Symbol.dispose]();
    };
  }

  /** Waits a little, since the holder may only be finishing a save. */
  async #lockFolder(): Promise<() => void> {
    for (let attempt = 0; attempt < 20; attempt++) {
      const unlock = this.tryLock();
      if (unlock) return unlock;
      await sleep(100);
    }
    throw new WindowseatError(
      "browser_locked",
      `Another Windowseat process is running browser ${this.#id} from the same data folder. ` +
        "Stop that process, give this one its own WINDOWSEAT_DATA_DIR, or point both at one server with WINDOWSEAT_URL.",
    );
  }

  async read(): Promise<Contents> {
    await this.recover();
    const journal = await this.#readJournal();
    const [archive, databases] = await Promise.all([this.#unseal("profile"), this.#unseal("databases")]);
    const isOnlyCookies = !archive?.length && !databases?.length && !journal?.storage.length;
    return { journal: journal ?? EMPTY_JOURNAL, isNew: !journal, archive, databases, isOnlyCookies };
  }

  /** Unpacks the contents into a new workspace, or takes `workspace` for this browser's. */
  async open({ isNew, archive, databases }: Contents, workspace?: Workspace): Promise<Workspace> {
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      // From here on there is always a sealed file, by which a wrong key is noticed before anything is written.
      if (isNew) await this.writeJournal(EMPTY_JOURNAL);
      workspace ??= await Workspace.create();
      await this.#write(POINTER, JSON.stringify({ version: 1, root: workspace.root }));
      if (archive) await unpackProfile(archive, workspace.profile, browserAccount);
      if (databases) await restoreDatabases(databases, workspace.profile);
      await workspace.markUnsaved();
      return workspace;
    } catch (error) {
      await this.discard(workspace);
      throw storageError(`unpack ${this.#label("profile")}`, error);
    }
  }

  async writeJournal(journal: Journal): Promise<void> {
    await this.#keep("journal", JSON.stringify(journal));
  }

  writeDatabases(archive: Buffer): Promise<void> {
    return this.#keep("databases", archive);
  }

  /** Encrypts the workspace's profile and deletes the workspace. If the disk is full it stays, for `recover`. */
  async seal(workspace: Workspace): Promise<void> {
    // The journal has the cookies, and nothing else of such a profile is worth a slower start.
    const pack = async (): Promise<Buffer> =>
      (await hasSiteData(workspace.profile)) ? packProfile(workspace.profile) : Buffer.alloc(0);
    const archive = await pack().catch(async (error: unknown) => {
      // Trying again would fail again, and the journal holds the logins.
      if (errnoOf(error) === "too_large") await this.discard(workspace);
      throw storageError(`pack ${this.#label("profile")}`, error);
    });
    await this.#keep("profile", archive);
    await (this.#profiles?.erase(this.#id, ["databases"]) ?? rm(join(this.#folder, "databases"), { force: true }));
    await this.discard(workspace);
  }

  async discard(workspace: Workspace | undefined): Promise<void> {
    await workspace?.remove();
    await rm(join(this.#folder, POINTER), { force: true });
  }

  /** Seals the plain profile that a crash left. With a profile store it is dropped: another node may have a newer one by now. */
  async recover(): Promise<void> {
    const workspace = await this.#leftover();
    if (!workspace?.unsaved || this.#profiles) return this.discard(workspace);
    await this.#unseal("journal");
    await this.#unseal("profile");
    await this.seal(workspace);
  }

  /** Takes the lock itself. The journal goes last, so a copy that has one is whole. */
  async copyTo(target: SavedProfile): Promise<void> {
    const unlock = await this.lock();
    try {
      await this.recover();
      for (const file of SEALED_FILES) {
        const plain = await this.#unseal(file);
        if (plain) await target.#keep(file, plain);
      }
    } finally {
      unlock();
    }
  }

  async erase(): Promise<void> {
    await this.#profiles?.erase(this.#id, SEALED_FILES);
    await this.discard(await this.#leftover().catch(() => undefined));
    await rm(this.#folder, { recursive: true, force: true });
    await rm(`${this.#folder}.lock`, { force: true });
  }

  async #leftover(): Promise<Workspace | undefined> {
    const pointer = await this.#read(POINTER);
    return pointer && Workspace.find(parseStored(pointerSchema, pointer, join(this.#folder, POINTER)).root);
  }

  async #readJournal(): Promise<Journal | undefined> {
    const plain = await this.#unseal("journal");
    return plain && parseStored(journalSchema, plain, this.#label("journal"));
  }

  async #unseal(file: SealedFile): Promise<Buffer | undefined> {
    const sealed = await (this.#profiles ? this.#profiles.read(this.#id, file) : this.#read(file));
    return sealed && this.#vault.unseal(sealed, this.#label(file));
  }

  #keep(file: SealedFile, plain: Buffer | string): Promise<void> {
    const sealed = this.#vault.seal(plain, this.#label(file));
    return this.#profiles ? this.#profiles.write(this.#id, file, sealed) : this.#write(file, sealed);
  }

  /** Part of the stored format: it is authenticated with the contents. */
  #label(file: SealedFile): string {
    return `profiles/${this.#id}/${file}`;
  }

  #read(file: string): Promise<Buffer | undefined> {
    return readFile(join(this.#folder, file)).catch((error: unknown) => {
      if (errnoOf(error) === "ENOENT") return undefined;
      throw storageError(`read ${join(this.#folder, file)}`, error);
    });
  }

  /** The lock makes one draft name enough, so crashes cannot pile drafts up. */
  async #write(file: string, content: Buffer | string): Promise<void> {
    const path = join(this.#folder, file);
    try {
      await writeFile(`${path}.draft`, content, { mode: 0o600, flush: true });
      await rename(`${path}.draft`, path);
    } catch (error) {
      await rm(`${path}.draft`, { force: true }).catch(() => undefined);
      throw storageError(`save ${path}`, error);
    }
  }
}

function parseStored<Schema extends z.ZodType>(schema: Schema, bytes: Buffer, label: string): z.output<Schema> {
  let stored: unknown;
  try {
    stored = JSON.parse(bytes.toString());
    return schema.parse(stored);
  } catch {
    const version = versionSchema.safeParse(stored).data?.version ?? 1;
    throw version === 1 ? damaged(label) : newerFormat(label, version);
  }
}
