import { existsSync } from "node:fs";
import { mkdir, readdir, readlink, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { tryLock } from "../profile/lock.ts";
import { Workspace } from "../profile/workspace.ts";
import { launch, type Launched } from "./launched.ts";
import type { PoolOptions } from "./options.ts";

export interface Spare<Attachment> {
  workspace: Workspace;
  launched: Launched<Attachment>;
}

/** It resolves to nothing if the spare failed to start. */
type Starting<Attachment> = Promise<(Spare<Attachment> & { unlist(): Promise<void> }) | undefined>;

const folderOf = (dataDir: string): string => join(dataDir, "spares");

/** Deletes the files of the spares that a killed process left. Each has a link to its workspace, and a lock. */
export async function removeLeftSpares(dataDir: string): Promise<void> {
  const folder = folderOf(dataDir);
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    const link = join(folder, name);
    const unlock = !name.includes(".") && tryLock(`${link}.lock`);
    if (!unlock) continue;
    const workspace = await readlink(link).then(
      (root) => Workspace.find(root),
      () => undefined,
    );
    // One that is marked had just been given to an owner, and is recovered with that owner's profile.
    if (!workspace?.unsaved) await workspace?.remove();
    await unlink(link, unlock);
  }
}

async function unlink(link: string, unlock: (() => void) | undefined): Promise<void> {
  await Promise.all([rm(link, { force: true }), rm(`${link}.lock`, { force: true })]).finally(unlock);
}

/** Browsers that are started ahead of need, on empty profiles. One that has been taken never comes back. */
export class Spares<Attachment> {
  readonly #options: PoolOptions<Attachment>;
  readonly #onLost: () => void;
  readonly #spares: Starting<Attachment>[] = [];
  readonly #stopping = new Set<Promise<unknown>>();

  /** `onLost` is called when a spare fails to start, or ends before it is taken. */
  constructor(options: PoolOptions<Attachment>, onLost: () => void) {
    this.#options = options;
    this.#onLost = onLost;
  }

  /** Gives one that is still starting too, since that is ready sooner than a new one. */
  async take(): Promise<Spare<Attachment> | undefined> {
    const spare = await this.#spares.shift();
    await spare?.unlist();
    if (!spare?.launched.process.ended.aborted) return spare;
    await stop(spare);
    return undefined;
  }

  /** Resolves once each has been spawned, or has failed. */
  async fill(count: number): Promise<void> {
    const spawns: Promise<unknown>[] = [];
    while (this.#spares.length < count) {
      const spawned = Promise.withResolvers<void>();
      // A failure here comes again when a call starts a browser, and is told to that call.
      const spare = this.#start(spawned.resolve).catch(() => undefined);
      this.#spares.push(spare);
      void this.#dropIfLost(spare);
      spawns.push(Promise.race([spawned.promise, spare]));
    }
    await Promise.all(spawns);
  }

  trim(count: number): void {
    for (const starting of this.#spares.splice(Math.max(0, count))) this.#discard(starting);
  }

  async close(): Promise<void> {
    this.trim(0);
    // Nothing of a browser keeps Node alive, and its files have to go before Node does.
    const keepAlive = setInterval(() => {}, 1000);
    await Promise.all(this.#stopping).finally(() => clearInterval(keepAlive));
  }

  #discard(starting: Starting<Attachment>): void {
    const stopping = starting.then((spare) => spare && stop(spare).finally(() => spare.unlist())).catch(() => {});
    this.#stopping.add(stopping);
    void stopping.finally(() => this.#stopping.delete(stopping));
  }

  async #dropIfLost(starting: Starting<Attachment>): Promise<void> {
    const spare = await starting;
    await spare?.launched.process.exited;
    const index = this.#spares.indexOf(starting);
    if (index === -1) return;
    void this.#spares.splice(index, 1);
    this.#discard(starting);
    this.#onLost();
  }

  async #start(onSpawn: () => void): Promise<Spare<Attachment> & { unlist(): Promise<void> }> {
    const folder = folderOf(this.#options.settings.dataDir);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const link = join(folder, crypto.randomUUID());
    const unlock = tryLock(`${link}.lock`);
    let workspace: Workspace | undefined;
    try {
      workspace = await Workspace.create();
      await symlink(workspace.root, link);
      const whileStarting = (): void => (onSpawn(), this.#options.whileStarting?.());
      return {
        workspace,
        launched: await launch(workspace, { ...this.#options, whileStarting }),
        unlist: () => unlink(link, unlock),
      };
    } catch (error) {
      await workspace?.remove();
      await unlink(link, unlock);
      throw error;
    }
  }
}

async function stop({ launched, workspace }: Spare<unknown>): Promise<void> {
  launched.process.kill("it was not needed");
  await launched.gone;
  await workspace.remove();
}
