import { setImmediate as letOthersRun } from "node:timers/promises";
import { KEPT } from "../records.ts";
import type { Sql } from "./database.ts";

/** SQLite blocks the process while it deletes, so this many rows go at a time. */
const ROWS = 200;

export async function deleteOld(sql: Sql, time: number): Promise<void> {
  const tables: [table: string, column: string, before: number][] = [
    ["calls", "beganAt", Date.now() - KEPT.callMs],
    ["steps", "at", time],
    ["timeline", "at", time],
    ["procedureRuns", "at", time],
  ];
  for (const [table, column, before] of tables) {
    const query = `DELETE FROM ${table} WHERE rowid IN (SELECT rowid FROM ${table} WHERE ${column} < ? LIMIT ?)`;
    while (sql.run(query, before, ROWS) === ROWS) await letOthersRun();
  }
}
