import { toolResultSchema, type ToolResult } from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";
import type { Sql } from "./database.ts";
import { blob, Sealed } from "./sealed.ts";
import type { Thread } from "./threads.ts";

const KEPT_MS = 24 * 60 * 60 * 1000;

const callRows = z.array(z.object({ digest: z.string(), result: blob.nullable() }));

/** The calls that came with a `callId`. One without a result is running, or was cut off by a crash. */
export class CallLog {
  readonly #sql: Sql;
  readonly #results: Sealed<typeof toolResultSchema>;

  constructor(sql: Sql, vault: Vault) {
    this.#sql = sql;
    this.#results = new Sealed(vault, "a call's saved result", toolResultSchema);
  }

  find({ key }: Thread, callId: string): { digest: string; result?: ToolResult } | undefined {
    const [row] = callRows.parse(
      this.#sql.all(
        "SELECT digest, result FROM calls WHERE thread = ? AND callId = ? AND beganAt > ?",
        key,
        callId,
        Date.now() - KEPT_MS,
      ),
    );
    return row && { digest: row.digest, result: row.result ? this.#results.read(row.result) : undefined };
  }

  begin({ key }: Thread, callId: string, digest: string): void {
    this.#sql.run("INSERT OR REPLACE INTO calls VALUES (?, ?, ?, NULL, ?)", key, callId, digest, Date.now());
  }

  finish({ key }: Thread, callId: string, result: ToolResult): void {
    this.#sql.run(
      "UPDATE calls SET result = ? WHERE thread = ? AND callId = ?",
      this.#results.write(result),
      key,
      callId,
    );
  }

  deleteOld(): void {
    this.#sql.run("DELETE FROM calls WHERE beganAt <= ?", Date.now() - KEPT_MS);
  }
}
