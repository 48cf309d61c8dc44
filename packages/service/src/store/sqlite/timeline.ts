import type { TimelineEntry } from "@windowseat/protocol";
import { z } from "zod";
import { blob, KEPT, TIMELINE_PAGE, type EntryBody, type Seals, type Thread } from "../records.ts";
import type { Timeline } from "../store.ts";
import type { Sql } from "./database.ts";

const entryRows = z.array(z.object({ id: z.number(), body: blob, hasThumbnail: z.number() }));

export class SqlTimeline implements Timeline {
  readonly #sql: Sql;
  readonly #seals: Seals;

  constructor(sql: Sql, seals: Seals) {
    this.#sql = sql;
    this.#seals = seals;
  }

  add({ key }: Thread, body: EntryBody): number | undefined {
    return this.#sql.transaction(() => {
      this.#sql.run(
        "DELETE FROM timeline WHERE thread = ? AND id <= (SELECT id FROM timeline WHERE thread = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
        key,
        key,
        KEPT.timelineEntries - 1,
      );
      const added = this.#sql.all(
        "INSERT INTO timeline (thread, body) SELECT key, ? FROM threads WHERE key = ? RETURNING id",
        this.#seals.entry.write(body),
        key,
      );
      return z.array(z.object({ id: z.number() })).parse(added)[0]?.id;
    });
  }

  setThumbnail(_: Thread, id: number, jpeg: Uint8Array): void {
    this.#sql.run("UPDATE timeline SET thumbnail = ? WHERE id = ?", this.#seals.thumbnail.write(jpeg), id);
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
