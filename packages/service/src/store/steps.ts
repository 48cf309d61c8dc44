import { stepSchema, type RecordedStep } from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";
import type { Sql } from "./database.ts";
import { blob, Sealed } from "./sealed.ts";
import type { Thread } from "./threads.ts";

const stepRows = z.array(z.object({ body: blob }));

/** Every action, whatever asked for it. */
export class Steps {
  readonly #sql: Sql;
  readonly #bodies: Sealed<typeof stepSchema>;

  constructor(sql: Sql, vault: Vault) {
    this.#sql = sql;
    this.#bodies = new Sealed(vault, "a recorded step", stepSchema);
  }

  add({ key }: Thread, callId: string, step: RecordedStep): void {
    this.#sql.run(
      "INSERT INTO steps (thread, callId, body) SELECT key, ?, ? FROM threads WHERE key = ?",
      callId,
      this.#bodies.write(step),
      key,
    );
  }

  ofCall({ key }: Thread, callId: string): RecordedStep[] {
    return stepRows
      .parse(this.#sql.all("SELECT body FROM steps WHERE thread = ? AND callId = ? ORDER BY id", key, callId))
      .map(({ body }) => this.#bodies.read(body));
  }

  /** Oldest first. */
  ofThread({ key }: Thread): RecordedStep[] {
    return stepRows
      .parse(this.#sql.all("SELECT body FROM steps WHERE thread = ? ORDER BY id", key))
      .map(({ body }) => this.#bodies.read(body));
  }
}
