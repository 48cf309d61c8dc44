import { z } from "zod";
import { blob, type Seal } from "../records.ts";
import type { ExpiringRecords } from "../store.ts";
import type { Sql } from "./database.ts";

const rows = z.array(z.object({ body: blob }));

/** `kind` keeps one set of records from the others in the table. */
export function sqlExpiringRecords<Record>(sql: Sql, kind: string, seal: Seal<Record>): ExpiringRecords<Record> {
  const select = (where: string, ...values: string[]): Record[] =>
    rows
      .parse(sql.all(`SELECT body FROM records WHERE kind = ? AND expiresAt > ? ${where}`, kind, Date.now(), ...values))
      .map(({ body }) => seal.read(body));
  return {
    put(id, record, expiresAt = Number.MAX_SAFE_INTEGER) {
      sql.run("DELETE FROM records WHERE expiresAt <= ?", Date.now());
      sql.run("REPLACE INTO records VALUES (?, ?, ?, ?)", kind, id, expiresAt, seal.write(record));
    },
    find: (id) => select("AND id = ?", id)[0],
    all: () => select(""),
    delete: (id) => void sql.run("DELETE FROM records WHERE kind = ? AND id = ?", kind, id),
  };
}
