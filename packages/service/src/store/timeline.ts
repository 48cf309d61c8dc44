import { timelineEntrySchema, type TimelineEntry } from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";
import type { Sql } from "./database.ts";
import { blob, Sealed } from "./sealed.ts";
import type { Thread } from "./threads.ts";

const MOST_KEPT = 500;
const PER_PAGE = 50;
const THUMBNAIL = "a step's thumbnail";

const bodySchema = timelineEntrySchema.omit({ id: true, tokens: true, hasThumbnail: true });
const entryRows = z.array(z.object({ id: z.number(), body: blob, hasThumbnail: z.number() }));

/** What each of a thread's latest calls did and showed, for a person to look back on. */
export class Timeline {
  readonly #sql: Sql;
  readonly #vault: Vault;
  readonly #bodies: Sealed<typeof bodySchema>;

  constructor(sql: Sql, vault: Vault) {
    this.#sql = sql;
    this.#vault = vault;
    this.#bodies = new Sealed(vault, "an entry of a timeline", bodySchema);
  }

  /** Returns the entry's id; undefined if the thread has been erased meanwhile. */
  add({ key }: Thread, body: z.infer<typeof bodySchema>): number | undefined {
    return this.#sql.transaction(() => {
      this.#sql.run(
        "DELETE FROM timeline WHERE thread = ? AND id <= (SELECT id FROM timeline WHERE thread = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
        key,
        key,
        MOST_KEPT - 1,
      );
      const added = this.#sql.all(
        "INSERT INTO timeline (thread, body) SELECT key, ? FROM threads WHERE key = ? RETURNING id",
        this.#bodies.write(body),
        key,
      );
      return z.array(z.object({ id: z.number() })).parse(added)[0]?.id;
    });
  }

  setThumbnail(id: number, jpeg: Uint8Array): void {
    this.#sql.run("UPDATE timeline SET thumbnail = ? WHERE id = ?", this.#vault.seal(jpeg, THUMBNAIL), id);
  }

  before({ key }: Thread, id = Number.MAX_SAFE_INTEGER): Omit<TimelineEntry, "tokens">[] {
    const rows = this.#sql.all(
      "SELECT id, body, thumbnail IS NOT NULL AS hasThumbnail FROM timeline WHERE thread = ? AND id < ? ORDER BY id DESC LIMIT ?",
      key,
      id,
      PER_PAGE,
    );
    return entryRows
      .parse(rows)
      .reverse()
      .map((row) => ({ id: row.id, hasThumbnail: row.hasThumbnail === 1, ...this.#bodies.read(row.body) }));
  }

  thumbnail({ key }: Thread, id: number): Buffer | undefined {
    const rows = this.#sql.all(
      "SELECT thumbnail FROM timeline WHERE thread = ? AND id = ? AND thumbnail IS NOT NULL",
      key,
      id,
    );
    const [row] = z.array(z.object({ thumbnail: blob })).parse(rows);
    return row && this.#vault.unseal(row.thumbnail, THUMBNAIL);
  }
}
