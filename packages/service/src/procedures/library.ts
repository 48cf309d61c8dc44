import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readProcedure, type Procedure } from "@windowseat/procedures";
import { LIMITS, megabytes, messageOf, parseOrThrow, procedureNameSchema, WindowseatError } from "@windowseat/protocol";
import writeFileAtomic from "write-file-atomic";

export interface Entry {
  name: string;
  path: string;
  yaml: string;
  procedure: Procedure;
}

/** The folder of procedures. People edit its files at any time, so each use looks at them again. */
export class Library {
  readonly #folder: string;
  readonly #parsed = new Map<string, Entry>();

  constructor(folder: string) {
    this.#folder = resolve(folder);
  }

  pathOf(name: string): string {
    return join(this.#folder, `${parseOrThrow(procedureNameSchema, name, { subject: "The procedure's name" })}.yaml`);
  }

  names(): string[] {
    const files = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    const names = files.flatMap((file) => (file.endsWith(".yaml") ? [file.slice(0, -".yaml".length)] : []));
    return names.filter((name) => procedureNameSchema.safeParse(name).success).sort();
  }

  /** Undefined if there is no such file. */
  textOf(name: string): string | undefined {
    const path = this.pathOf(name);
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    if (size <= LIMITS.procedureBytes) return new TextDecoder().decode(readFileSync(path));
    throw new WindowseatError("too_large", `${path} is over ${megabytes(LIMITS.procedureBytes)}. Split the job.`);
  }

  read(name: string): Entry {
    const [path, yaml] = [this.pathOf(name), this.textOf(name)];
    if (yaml === undefined) {
      const others = this.names().join(", ") || "none";
      throw new WindowseatError("not_found", `There is no ${path}. Teach it, or use another (there are: ${others}).`);
    }
    const known = this.#parsed.get(name);
    const entry = known?.yaml === yaml ? known : { name, path, yaml, procedure: readProcedure(yaml, path) };
    this.#parsed.set(name, entry);
    return entry;
  }

  /** Those that can be read. */
  sound(): Entry[] {
    return this.names().flatMap((name) => {
      try {
        return [this.read(name)];
      } catch {
        return [];
      }
    });
  }

  /** The first version above the file's own and all that history has. */
  nextVersion(name: string): number {
    const yaml = this.textOf(name);
    let version = yaml === undefined ? 0 : versionIn(yaml);
    while (existsSync(this.#historyOf(name, version + 1))) version++;
    return version + 1;
  }

  /** The file that it replaces moves to `history/`. */
  write(name: string, yaml: string): void {
    const [path, before] = [this.pathOf(name), this.textOf(name)];
    const save = (to: string, content: string | Buffer): void => {
      mkdirSync(dirname(to), { recursive: true });
      writeFileAtomic.sync(to, content);
    };
    try {
      if (before !== undefined) save(this.#placeFor(name, before), readFileSync(path));
      save(path, yaml);
    } catch (cause) {
      const message = `Cannot write ${path} (${messageOf(cause)}). Make its folder writable, or set WINDOWSEAT_PROCEDURES_DIR.`;
      throw new WindowseatError("storage_failed", message, { cause });
    }
  }

  #historyOf(name: string, version: number): string {
    return join(this.#folder, "history", `${name}.${version}.yaml`);
  }

  /** A version that was put back and then edited is kept beside its first self. */
  #placeFor(name: string, yaml: string): string {
    const path = this.#historyOf(name, versionIn(yaml));
    return existsSync(path) && readFileSync(path, "utf8") !== yaml ? path.replace(/yaml$/, `${Date.now()}.yaml`) : path;
  }
}

/** Also of a file that has a fault somewhere else. */
function versionIn(yaml: string): number {
  return Number(/^version:\s*["']?(\d+)/m.exec(yaml)?.[1] ?? 1);
}
