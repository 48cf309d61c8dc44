import type { TimelineEntry } from "@windowseat/protocol";
import { z } from "zod";
import { blob, NO_SUMMARY, TIMELINE_PAGE, type EntryBody, type Seals, type Summary, type Thread } from "../records.ts";
import type { Timeline } from "../store.ts";
import type { Sql } from "./database.ts";

const entryRows = z.array(z.object({ id: z.number(), body: blob, hasThumbnail: z.number() }));
const idRows = z.array(z.object({ id: z.number() }));
const summaryRows = z.array(z.object({ summary: blob.nullable() }));

export class SqlTimeline implements Timeline {
  readonly #sql: Sql;
  readonly #seals: Seals;

  constructor(sql: Sql, seals: Seals) {
    this.#sql = sql;
    this.#seals = seals;
  }

  add({ key }: Thread, body: EntryBody): number | undefined {
    const added = this.#sql.all(
      "INSERT INTO timeline (thread, at, body) SELECT key, ?, ? FROM threads WHERE key = ? RETURNING id",
      Date.now(),
      this.#seals.entry.write(body),
      key,
    );
    return idRows.parse(added)[0]?.id;
  }

  summaryOf({ key }: Thread): Summary {
    const [row] = summaryRows.parse(this.#sql.all("SELECT summary FROM threads WHERE key = ?", key));
    return row?.summary ? this.#seals.summary.read(row.summary) : NO_SUMMARY;
  }

  changeSummary(thread: Thread, change: (summary: Summary) => Summary): void {
    const sealed = this.#seals.summary.write(change(this.summaryOf(thread)));
    this.#sql.run("UPDATE threads SET summary = ? WHERE key = ?", sealed, thread.key);
  }

  setThumbnail(_: Thread, id: number, picture: Uint8Array): void {
    this.#sql.run("UPDATE timeline SET thumbnail = ? WHERE id = ?", this.#seals.thumbnail.write(picture), id);
  }

  before({ key }: Thread, id = Number.MAX_SAFE_INTEGER): Omit<TimelineEntry, "tokens">[] {
    const rows = this.#sql.all(
      "SELECT id, body, thumbnail IS NOT NULL AS hasThumbnail FROM timeline WHERE thread = ? AND id < ? ORDER BY id DESC LIMIT ?",
      key,
      id,
      TIMELINE_PAGE,
    );
    return entryRows
      .parse(rows)
      .reverse()
      .map((row) => ({ id: row.id, hasThumbnail: row.hasThumbnail === 1, ...this.#seals.entry.read(row.body) }));
  }

  thumbnail({ key }: Thread, id: number): Uint8Array | undefined {
    const rows = this.#sql.all(
      "SELECT thumbnail FROM timeline WHERE thread = ? AND id = ? AND thumbnail IS NOT NULL",
      key,
      id,
    );
    const [row] = z.array(z.object({ thumbnail: blob })).parse(rows);
    return row && this.#seals.thumbnail.read(row.thumbnail);
  }
}
