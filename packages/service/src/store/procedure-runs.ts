import { procedureRunSchema } from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";
import type { Sql } from "./database.ts";
import { blob, Sealed } from "./sealed.ts";
import type { Thread } from "./threads.ts";

const RUNS_KEPT = 5000;

const recordSchema = z.object({
  run: procedureRunSchema,
  /** A keyed digest of the file and the parameters: only the same job goes on from here. */
  job: z.string(),
  begun: z.boolean(),
  edits: z.array(z.looseObject({ index: z.int() })),
});
export type RunRecord = z.infer<typeof recordSchema>;

const rows = z.array(z.object({ body: blob }));

/** The runs of procedures. They go with their thread. */
export class ProcedureRuns {
  readonly #sql: Sql;
  readonly #bodies: Sealed<typeof recordSchema>;

  constructor(sql: Sql, vault: Vault) {
    this.#sql = sql;
    this.#bodies = new Sealed(vault, "a procedure's run", recordSchema);
  }

  #newest(where: string, limit: number, ...values: string[]): RunRecord[] {
    return rows
      .parse(
        this.#sql.all(`SELECT body FROM procedureRuns WHERE ${where} ORDER BY rowid DESC LIMIT ?`, ...values, limit),
      )
      .map(({ body }) => this.#bodies.read(body));
  }

  /** A run is saved when it begins, before it submits and when it ends. */
  save({ key }: Thread, callId: string, record: RunRecord): void {
    const { id, name } = record.run;
    this.#sql.run(
      `INSERT INTO procedureRuns SELECT ?, key, ?, ?, ? FROM threads WHERE key = ?
       ON CONFLICT DO UPDATE SET body = excluded.body`,
      id,
      callId,
      name,
      this.#bodies.write(record),
      key,
    );
    this.#sql.run(
      `DELETE FROM procedureRuns WHERE name = ? AND rowid <
       (SELECT rowid FROM procedureRuns WHERE name = ? ORDER BY rowid DESC LIMIT 1 OFFSET ?)`,
      name,
      name,
      RUNS_KEPT,
    );
  }

  ofCall({ key }: Thread, callId: string): RunRecord | undefined {
    return this.#newest("thread = ? AND callId = ?", 1, key, callId)[0];
  }

  lastOf({ key }: Thread): RunRecord | undefined {
    return this.#newest("thread = ?", 1, key)[0];
  }

  named(name: string, limit: number): RunRecord[] {
    return this.#newest("name = ?", limit, name);
  }
}
