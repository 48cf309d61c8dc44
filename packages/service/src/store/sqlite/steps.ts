import { setImmediate as letOthersRun } from "node:timers/promises";
import type { RecordedStep } from "@windowseat/protocol";
import { z } from "zod";
import { blob, type Seals, type Thread } from "../records.ts";
import type { Steps } from "../store.ts";
import type { Sql } from "./database.ts";

const STEPS_AT_ONCE = 100;
const stepRows = z.array(z.object({ body: blob }));

export class SqlSteps implements Steps {
  readonly #sql: Sql;
  readonly #seals: Seals;

  constructor(sql: Sql, seals: Seals) {
    this.#sql = sql;
    this.#seals = seals;
  }

  add({ key }: Thread, callId: string, step: RecordedStep): void {
    this.#sql.run(
      "INSERT INTO steps (thread, at, callId, body) SELECT key, ?, ?, ? FROM threads WHERE key = ?",
      Date.now(),
      callId,
      this.#seals.step.write(step),
      key,
    );
  }

  written(): void {}

  ofCalls({ key }: Thread, callIds: string[]): RecordedStep[] {
    const query = "SELECT body FROM steps WHERE thread = ? AND callId IN (SELECT value FROM json_each(?)) ORDER BY id";
    return stepRows
      .parse(this.#sql.all(query, key, JSON.stringify(callIds)))
      .map(({ body }) => this.#seals.step.read(body));
  }

  /** A long thread takes a while to decrypt, so other calls get a turn meanwhile. */
  async ofThread({ key }: Thread): Promise<RecordedStep[]> {
    const rows = stepRows.parse(this.#sql.all("SELECT body FROM steps WHERE thread = ? ORDER BY id", key));
    const steps: RecordedStep[] = [];
    for (const { body } of rows) {
      if (steps.push(this.#seals.step.read(body)) % STEPS_AT_ONCE === 0) await letOthersRun();
    }
    return steps;
  }
}
