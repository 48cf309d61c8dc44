import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";
import type { Sql } from "./database.ts";
import { blob, Sealed } from "./sealed.ts";
import type { Thread } from "./threads.ts";

const stepSchema = z.object({
  op: z.string(),
  /** The action's own fields, without ids, file contents or anything typed into a password field. */
  fields: z.record(z.string(), z.unknown()),
  target: z.object({ role: z.string(), name: z.string() }).optional(),
  /** What was done, in plain words. A step that failed has this if its input was sent. */
  did: z.string().optional(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
  /** The page on which it began. */
  url: z.string(),
  at: z.number(),
  ms: z.number(),
});
export type Step = z.infer<typeof stepSchema>;

const stepRows = z.array(z.object({ body: blob }));

/** Every action, whatever asked for it. */
export class Steps {
  readonly #sql: Sql;
  readonly #bodies: Sealed<typeof stepSchema>;

  constructor(sql: Sql, vault: Vault) {
    this.#sql = sql;
    this.#bodies = new Sealed(vault, "a recorded step", stepSchema);
  }

  add({ key }: Thread, callId: string, step: Step): void {
    this.#sql.run(
      "INSERT INTO steps (thread, callId, body) SELECT key, ?, ? FROM threads WHERE key = ?",
      callId,
      this.#bodies.write(step),
      key,
    );
  }

  ofCall({ key }: Thread, callId: string): Step[] {
    return stepRows
      .parse(this.#sql.all("SELECT body FROM steps WHERE thread = ? AND callId = ? ORDER BY id", key, callId))
      .map(({ body }) => this.#bodies.read(body));
  }
}
