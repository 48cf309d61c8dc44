import { z } from "zod";
import { blob, KEPT, type RunRecord, type Seals, type Thread } from "../records.ts";
import type { ProcedureRuns } from "../store.ts";
import type { Sql } from "./database.ts";

const rows = z.array(z.object({ body: blob }));

export class SqlProcedureRuns implements ProcedureRuns {
  readonly #sql: Sql;
  readonly #seals: Seals;

  constructor(sql: Sql, seals: Seals) {
    this.#sql = sql;
    this.#seals = seals;
  }

  #newest(where: string, limit: number, ...values: string[]): RunRecord[] {
    return rows
      .parse(
        this.#sql.all(`SELECT body FROM procedureRuns WHERE ${where} ORDER BY rowid DESC LIMIT ?`, ...values, limit),
      )
      .map(({ body }) => this.#seals.run.read(body));
  }

  save({ key }: Thread, callId: string, record: RunRecord): void {
    const { id, name } = record.run;
    this.#sql.run(
      `INSERT INTO procedureRuns SELECT ?, key, ?, ?, ?, ? FROM threads WHERE key = ?
       ON CONFLICT DO UPDATE SET body = excluded.body`,
      id,
      callId,
      name,
      this.#seals.run.write(record),
      Date.now(),
      key,
    );
    this.#sql.run(
      `DELETE FROM procedureRuns WHERE name = ? AND rowid <
       (SELECT rowid FROM procedureRuns WHERE name = ? ORDER BY rowid DESC LIMIT 1 OFFSET ?)`,
      name,
      name,
      KEPT.runs - 1,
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
