import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat } from "node:fs/promises";
import { join, parse } from "node:path";
import type { WindowFiles } from "@windowseat/driver";
import { LIMITS, WindowseatError } from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import writeFileAtomic from "write-file-atomic";
import { digest, type Thread } from "./threads.ts";

const LABEL = "a downloaded file";

/** A window's downloads, encrypted, each under the digest of its name. */
export class Downloads implements WindowFiles {
  readonly #folder: string;
  readonly #vault: Vault;
  #keeping: Promise<unknown> = Promise.resolve();

  constructor(dataDir: string, vault: Vault, { key }: Thread) {
    this.#folder = join(dataDir, "downloads", key);
    this.#vault = vault;
  }

  #pathOf(name: string): string {
    return join(this.#folder, digest(name.normalize()));
  }

  /** One at a time, so that two files of one name both get kept. */
  keep(suggested: string, bytes: Uint8Array): Promise<string> {
    const kept = this.#keeping.then(() => this.#keep(suggested, bytes));
    this.#keeping = kept.catch(() => {});
    return kept;
  }

  async #keep(suggested: string, bytes: Uint8Array): Promise<string> {
    const { name: stem, ext } = parse(suggested);
    let name = suggested;
    for (let copy = 2; existsSync(this.#pathOf(name)); copy++) name = `${stem} (${copy})${ext}`;
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await writeFileAtomic(this.#pathOf(name), this.#vault.seal(bytes, LABEL), { mode: 0o600 });
    const paths = (await readdir(this.#folder)).map((file) => join(this.#folder, file));
    const files = await Promise.all(paths.map(async (path) => ({ path, age: (await stat(path)).mtimeMs })));
    for (const { path } of files.sort((a, b) => b.age - a.age).slice(LIMITS.downloadsKept))
      await rm(path, { force: true });
    return name;
  }

  async read(name: string): Promise<Uint8Array> {
    if (existsSync(this.#pathOf(name))) return this.#vault.unseal(await readFile(this.#pathOf(name)), LABEL);
    throw noSuchDownload(name);
  }

  erase(): Promise<void> {
    return rm(this.#folder, { recursive: true, force: true });
  }
}

export function noSuchDownload(name: string): WindowseatError {
  return new WindowseatError(
    "not_found",
    `This window has no download named ${JSON.stringify(name)}. Use the name that the result gave (the last ${LIMITS.downloadsKept} are kept); to upload a new file, give its text or base64.`,
  );
}
