import { parse } from "node:path";
import type { WindowFiles } from "@windowseat/driver";
import { LIMITS, WindowseatError } from "@windowseat/protocol";
import { digest, type Seal } from "./records.ts";

/** Where one window's downloads lie. */
export interface DownloadPlace {
  has(id: string): Promise<boolean>;
  read(id: string): Promise<Buffer | undefined>;
  /** Keeps the newest `most`. */
  write(id: string, sealed: Buffer, most: number): Promise<void>;
  erase(): Promise<void>;
}

const idOf = (name: string): string => digest(name.normalize());

/** A window's downloads, encrypted, each under the digest of its name. */
export class Downloads implements WindowFiles {
  readonly #place: DownloadPlace;
  readonly #seal: Seal<Uint8Array>;
  #keeping: Promise<unknown> = Promise.resolve();

  constructor(place: DownloadPlace, seal: Seal<Uint8Array>) {
    this.#place = place;
    this.#seal = seal;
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
    for (let copy = 2; await this.#place.has(idOf(name)); copy++) name = `${stem} (${copy})${ext}`;
    await this.#place.write(idOf(name), this.#seal.write(bytes), LIMITS.downloadsKept);
    return name;
  }

  async read(name: string): Promise<Uint8Array> {
    const sealed = await this.#place.read(idOf(name));
    if (sealed) return this.#seal.read(sealed);
    throw noSuchDownload(name);
  }

  erase(): Promise<void> {
    return this.#place.erase();
  }
}

export function noSuchDownload(name: string): WindowseatError {
  return new WindowseatError("not_found", `This window has no download named ${JSON.stringify(name)}.`, {
    reason: "no_such_file",
    advice: `Use the name that the result gave (the last ${LIMITS.downloadsKept} are kept); to upload a new file, give its text or base64.`,
  });
}
