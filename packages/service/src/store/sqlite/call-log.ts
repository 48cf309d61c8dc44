import type { ToolResult } from "@windowseat/protocol";
import { z } from "zod";
import { blob, KEPT, type Seals, type Thread } from "../records.ts";
import type { CallLog } from "../store.ts";
import type { Sql } from "./database.ts";

const callRows = z.array(z.object({ digest: z.string(), result: blob.nullable() }));

export class SqlCallLog implements CallLog {
  readonly #sql: Sql;
  readonly #seals: Seals;

  constructor(sql: Sql, seals: Seals) {
    this.#sql = sql;
    this.#seals = seals;
  }

  find({ key }: Thread, callId: string): { digest: string; result?: ToolResult } | undefined {
    const [row] = callRows.parse(
      this.#sql.all(
        "SELECT digest, result FROM calls WHERE thread = ? AND callId = ? AND beganAt > ?",
        key,
        callId,
        Date.now() - KEPT.callMs,
      ),
    );
    return row && { digest: row.digest, result: row.result ? this.#seals.result.read(row.result) : undefined };
  }

  begin({ key }: Thread, callId: string, digest: string): void {
    this.#sql.run("INSERT OR REPLACE INTO calls VALUES (?, ?, ?, NULL, ?)", key, callId, digest, Date.now());
  }

  finish({ key }: Thread, callId: string, result: ToolResult): void {
    this.#sql.run(
      "UPDATE calls SET result = ? WHERE thread = ? AND callId = ?",
      this.#seals.result.write(result),
      key,
      callId,
    );
  }
}
