import { handoffSchema } from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";
import type { Sql } from "./database.ts";
import { blob, Sealed } from "./sealed.ts";

const rowSchema = z.object({
  id: z.string(),
  thread: z.string(),
  state: handoffSchema.shape.state,
  expiresAt: z.number(),
  /** The address of the process that last served its link. */
  servedAt: z.string(),
  body: blob,
});

/** `salt` makes a link unlike that of an erased handoff with the same id. */
const bodySchema = z.object({
  reason: z.string(),
  pageUrl: z.string(),
  salt: z.string(),
  note: z.string().optional(),
  takenOver: z.boolean().optional(),
  recording: z.boolean().optional(),
});

export type HandoffRecord = Omit<z.infer<typeof rowSchema>, "body"> & z.infer<typeof bodySchema>;

export class HandoffRecords {
  readonly #sql: Sql;
  readonly #name: string;
  readonly #bodies: Sealed<typeof bodySchema>;

  constructor(sql: Sql, vault: Vault, browserName: string) {
    this.#sql = sql;
    this.#name = browserName;
    this.#bodies = new Sealed(vault, "a handoff's record", bodySchema);
  }

  #select(where: string, ...values: string[]): HandoffRecord[] {
    const rows = this.#sql.all(
      `SELECT handoffs.* FROM handoffs JOIN threads ON key = thread JOIN browsers ON browsers.id = browserId
       WHERE name = ? AND ${where} ORDER BY handoffs.rowid`,
      this.#name,
      ...values,
    );
    return z
      .array(rowSchema)
      .parse(rows)
      .map(({ body, ...row }) => ({ ...row, ...this.#bodies.read(body) }));
  }

  find(id: string): HandoffRecord | undefined {
    return this.#select("handoffs.id = ?", id)[0];
  }

  allOpen(): HandoffRecord[] {
    return this.#select("state = 'open'");
  }

  newestOf(threadKey: string): HandoffRecord | undefined {
    return this.#select("thread = ?", threadKey).at(-1);
  }

  openIds(threadKey: string): string[] {
    const rows = this.#sql.all("SELECT id FROM handoffs WHERE thread = ? AND state = 'open'", threadKey);
    return z
      .array(rowSchema.pick({ id: true }))
      .parse(rows)
      .map(({ id }) => id);
  }

  /** The thread's newest handoff, unless the model has been told how it ended. */
  unreported(threadKey: string): HandoffRecord | undefined {
    return this.#select("thread = ? AND reported = 0", threadKey).at(-1);
  }

  add({ id, thread, state, expiresAt, servedAt, ...body }: HandoffRecord): void {
    this.#sql.run(
      "INSERT INTO handoffs VALUES (?, ?, ?, ?, 0, ?, ?)",
      id,
      thread,
      state,
      expiresAt,
      servedAt,
      this.#bodies.write(body),
    );
  }

  /** Of two endings at once, only the first counts. */
  end(
    { id, reason, pageUrl, salt, takenOver, recording }: HandoffRecord,
    state: HandoffRecord["state"],
    note?: string,
  ): void {
    this.#sql.run(
      "UPDATE handoffs SET state = ?, body = ? WHERE id = ? AND state = 'open'",
      state,
      this.#bodies.write({ reason, pageUrl, salt, takenOver, recording, note }),
      id,
    );
  }

  setServedAt(id: string, url: string): void {
    this.#sql.run("UPDATE handoffs SET servedAt = ? WHERE id = ?", url, id);
  }

  markReported(threadKey: string): void {
    this.#sql.run("UPDATE handoffs SET reported = 1 WHERE thread = ? AND reported = 0 AND state != 'open'", threadKey);
  }
}
