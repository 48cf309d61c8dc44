import { hash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { WindowseatError, type Settings } from "@windowseat/protocol";
import { tryLock } from "@windowseat/server";
import { z } from "zod";
import { dataFile } from "../data-folder.ts";
import type { Row } from "./read-rows.ts";

const lineSchema = z.object({
  version: z.literal(1),
  row: z.string(),
  callId: z.string(),
  at: z.number(),
  /** `unsure` failed after it may have submitted something. `failed` submitted nothing. */
  state: z.enum(["begun", "succeeded", "unsure", "failed"]),
});
export type RowState = Omit<z.infer<typeof lineSchema>, "version" | "row">;

/** A row is known by its values, so that the file can be corrected, sorted or added to between two runs. */
export function keysOf(rows: Row[]): string[] {
  const seen = new Map<string, number>();
  return rows.map(({ params }) => {
    const values = JSON.stringify(Object.entries(params).sort(([a], [b]) => (a < b ? -1 : 1)));
    seen.set(values, (seen.get(values) ?? 0) + 1);
    return hash("sha256", `${seen.get(values)} ${values}`).slice(0, 32);
  });
}

/** What has become of each row of one file under one procedure: a line of JSON per change, in the data folder. */
export class RowProgress {
  readonly release: () => void;
  readonly #path: string;
  readonly #states = new Map<string, RowState>();

  constructor(settings: Settings, procedure: string, file: string, restart: boolean) {
    const name = `rows-${hash("sha256", JSON.stringify([procedure, resolve(file)])).slice(0, 16)}`;
    const release = tryLock(dataFile(settings, `${name}.lock`));
    if (!release)
      throw new WindowseatError("browser_locked", `Another process is running ${file}. Wait for it to end.`);
    this.release = release;
    this.#path = dataFile(settings, `${name}.jsonl`);
    if (restart) rmSync(this.#path, { force: true });
    // Each line begins with its line break, so one that a crash cut off spoils no other.
    const lines = existsSync(this.#path) ? readFileSync(this.#path, "utf8").split("\n") : [];
    for (const line of lines.filter((each) => each.endsWith("}"))) {
      const { row, ...state } = this.#parse(line);
      this.#states.set(row, state);
    }
  }

  #parse(line: string): z.infer<typeof lineSchema> {
    try {
      return lineSchema.parse(JSON.parse(line));
    } catch (cause) {
      const message = `${this.#path} is damaged, or from a newer release. Remove the rows that are done, and give --restart.`;
      throw new WindowseatError("damaged", message, { cause });
    }
  }

  of(row: string): RowState | undefined {
    return this.#states.get(row);
  }

  note(row: string, state: RowState): void {
    appendFileSync(this.#path, `\n${JSON.stringify({ version: 1, row, ...state })}`, { mode: 0o600, flush: true });
  }
}
