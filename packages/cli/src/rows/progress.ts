// What has become of a procedure's rows: a line of JSON for each change, in the data folder.
import { hash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { WindowseatError, type Caller, type Settings } from "@windowseat/protocol";
import { tryLock } from "@windowseat/sandbox";
import { z } from "zod";
import { dataFile } from "../data-folder.ts";
import { unescaped } from "./formulas.ts";
import type { Row } from "./read-rows.ts";

const stateSchema = z.object({
  callId: z.string(),
  at: z.number(),
  /** `unsure` may have submitted something. `failed` submitted nothing, and neither has a row that is `waiting`. */
  state: z.enum(["waiting", "begun", "succeeded", "unsure", "failed"]),
  /** The thread whose window it ran in. */
  threadId: z.string().optional(),
  /** The run that a person may yet accept. */
  runId: z.string().optional(),
});
export type RowState = z.infer<typeof stateSchema>;

/** Version 1 had a file for each input's path, and named neither the path nor the batch in its lines. */
const lineSchema = stateSchema.extend({
  version: z.literal([1, 2]),
  row: z.string(),
  /** The row's key with its values in plain form. */
  plain: z.string().optional(),
  path: z.string().optional(),
  batch: z.string().optional(),
});
type Line = z.infer<typeof lineSchema>;

const VERSION_1_FILE = /^rows-[\da-f]{16}\.jsonl$/;
const digestOf = (value: unknown): string => hash("sha256", JSON.stringify(value)).slice(0, 16);
const mayBeDone = ({ state }: RowState): boolean => state !== "waiting" && state !== "failed";

/** A row is known by its values, so that it is recognised in a file that was corrected, sorted or renamed. */
function keysOf(rows: Row[]): string[] {
  const seen = new Map<string, number>();
  return rows.map(({ params }) => {
    const values = JSON.stringify(Object.entries(params).sort(([a], [b]) => (a < b ? -1 : 1)));
    seen.set(values, (seen.get(values) ?? 0) + 1);
    return hash("sha256", `${seen.get(values)} ${values}`).slice(0, 32);
  });
}

/** A spreadsheet that saves a file may turn 007 into 7 or 2 into 2.0, and the row is still the same one. */
function inPlainForm(row: Row): Row {
  const entries = Object.entries(row.params).map(([name, value]) => {
    const text = unescaped(value).normalize("NFKC").trim();
    return [name, /^\d{1,15}(\.\d+)?$/.test(text) ? String(Number(text)) : text];
  });
  return { ...row, params: Object.fromEntries(entries) };
}

function linesOf(path: string): Line[] {
  // Each line begins with its line break, so one that a crash cut off spoils no other.
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  try {
    return lines.filter((line) => line.endsWith("}")).map((line) => lineSchema.parse(JSON.parse(line)));
  } catch (cause) {
    const message = `${path} is damaged, or from a newer release. Remove the rows that are done from your file, and delete this one.`;
    throw new WindowseatError("damaged", message, { cause });
  }
}

export interface Batch {
  procedure: string;
  file: string;
  caller: Caller;
  rows: Row[];
}

/**
 * The progress of one batch, which is one file as it was last saved, run by one caller. Any other batch with some of
 * the same rows may be the same work or new work, and only the user knows which.
 */
export class RowProgress {
  readonly release: () => void;
  /** One for each row, in their order. */
  readonly keys: string[];
  readonly #ledger: string;
  readonly #path: string;
  readonly #batch: string;
  readonly #plain: Map<string, string | undefined>;
  readonly #own = new Map<string, RowState>();
  /** For each row, its last line in each other batch, the oldest first. */
  readonly #others: Map<string, Line[]>;

  constructor(settings: Settings, { procedure, file, caller, rows }: Batch) {
    const [keys, plainKeys] = [keysOf(rows), keysOf(rows.map(inPlainForm))];
    this.#plain = new Map(keys.map((key, index) => [key, plainKeys[index]]));
    this.#path = resolve(file);
    this.keys = keys;
    const savedAt = statSync(file).mtimeMs;
    this.#batch = digestOf([this.#path, savedAt, caller.threadId, caller.userId, keys]);
    this.#ledger = dataFile(settings, `progress-${digestOf(procedure)}.jsonl`);
    const name = `rows-${digestOf([procedure, this.#path])}`;
    const release = tryLock(dataFile(settings, `${name}.lock`));
    if (!release)
      throw new WindowseatError("browser_locked", `Another process is running ${file}. Wait for it to end.`);
    this.release = release;
    const lines = [...this.#linesOfVersion1(`${name}.jsonl`, savedAt), ...linesOf(this.#ledger)];
    const latest = [...new Map(lines.map((line) => [`${line.batch} ${line.row}`, line])).values()];
    for (const line of latest) if (line.batch === this.#batch) this.#own.set(line.row, line);
    const others = latest.filter(({ batch }) => batch !== this.#batch).sort((a, b) => a.at - b.at);
    const [byKey, byPlainKey] = [Map.groupBy(others, ({ row }) => row), Map.groupBy(others, ({ plain }) => plain)];
    this.#others = new Map(keys.map((key) => [key, byKey.get(key) ?? byPlainKey.get(this.#plain.get(key)) ?? []]));
  }

  /** A file of version 1 is this batch if it is for this path, and the input has not been saved since its last row ran. */
  #linesOfVersion1(ownName: string, savedAt: number): Line[] {
    const folder = dirname(this.#ledger);
    return readdirSync(folder)
      .filter((name) => VERSION_1_FILE.test(name))
      .flatMap((name) => {
        const lines = linesOf(join(folder, name));
        const isOwn = name === ownName && savedAt <= (lines.at(-1)?.at ?? 0);
        const from = { batch: isOwn ? this.#batch : name, path: name === ownName ? this.#path : undefined };
        return lines.map((line) => ({ ...line, ...from }));
      });
  }

  /** The rows that another batch has done or may have done, and about which nobody has decided for this one. */
  get repeated(): Line[] {
    return this.keys.flatMap((key) => (this.#own.has(key) ? [] : (this.#others.get(key)?.findLast(mayBeDone) ?? [])));
  }

  /** Takes this batch as new work. */
  restart(): void {
    this.#write(this.keys.map((key) => [key, { callId: "", at: Date.now(), state: "waiting" }]));
  }

  /** Takes this batch as the same work as the earlier ones. An earlier state of the same file counts first. */
  resume(): void {
    const inherited = this.keys.flatMap((key): [string, RowState][] => {
      const earlier = this.#own.has(key) ? [] : (this.#others.get(key) ?? []);
      const line = earlier.findLast(({ path }) => path === this.#path) ?? earlier.findLast(mayBeDone);
      return line ? [[key, stateSchema.parse(line)]] : [];
    });
    this.#write(inherited);
  }

  of(row: string): RowState | undefined {
    return this.#own.get(row);
  }

  note(row: string, state: RowState): void {
    this.#write([[row, state]]);
  }

  #write(changes: [row: string, state: RowState][]): void {
    const about = { version: 2, path: this.#path, batch: this.#batch };
    const lines = changes.map(
      ([row, state]) => `\n${JSON.stringify({ ...about, row, plain: this.#plain.get(row), ...state })}`,
    );
    appendFileSync(this.#ledger, lines.join(""), { mode: 0o600, flush: true });
    for (const [row, state] of changes) this.#own.set(row, state);
  }
}
