// Fills a store with stopped browsers: copies of all that one real browser left, under new ids.
import { cpSync, linkSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import type { Redis } from "ioredis";
import { z } from "zod";
import { digest, Keys } from "./store-parts.ts";

export const ORIGINAL = "original";
const keys = new Keys("default");

function idsOf(threadId: string): { key: string; browserId: string; threadId: string; userId: null } {
  return { key: digest("default", threadId), browserId: digest("default", "thread", threadId), threadId, userId: null };
}
const original = idsOf(ORIGINAL);
const copies = (count: number): ReturnType<typeof idsOf>[] =>
  Array.from({ length: count }, (_, index) => idsOf(`copy-${index}`));

/** From database 0 into `database`. Returns the size of the original's profile. */
export async function fillRedis(client: Redis, database: number, count: number): Promise<number> {
  const own = await client.keys(`*{${original.browserId}}*`);
  const profileBytes = await client.strlen(keys.browser(original.browserId, "profile"));
  if (profileBytes === 0) throw new Error("The original browser left no profile in Redis.");
  const batch = client.pipeline();
  for (const { key, browserId } of copies(count)) {
    for (const name of own)
      batch.copy(name, name.replace(original.browserId, browserId).replace(original.key, key), "DB", database);
  }
  batch.select(database);
  for (const thread of copies(count)) {
    batch.set(keys.pointer("thread", thread.key), JSON.stringify(thread));
    batch
      .zadd(keys.index("browsers"), Date.now(), thread.browserId)
      .zadd(keys.index("threads"), Date.now(), thread.key);
  }
  const failure = (await batch.select(0).exec())?.find(([error]) => error)?.[0];
  if (failure) throw failure;
  return profileBytes;
}

export function copyRows(dataDir: string, count: number, tables: string[]): void {
  const sql = new Database(join(dataDir, "windowseat.db"));
  const renamed = new Map(Object.entries(original).map(([field, value]): [unknown, string] => [value, field]));
  sql.transaction(() => {
    for (const table of tables) {
      const rows = z.array(z.record(z.string(), z.unknown())).parse(sql.prepare(`SELECT * FROM ${table}`).all());
      for (const row of rows.filter((each) =>
        Object.values(each).some((value) => value === original.key || value === original.browserId),
      )) {
        // A numbered row gets its next number.
        const fields = Object.entries(row).filter(([name, value]) => name !== "id" || typeof value !== "number");
        const insert = sql.prepare(
          `INSERT INTO ${table} (${fields.map(([name]) => name).join()}) VALUES (${fields.map(() => "?").join()})`,
        );
        for (const copy of copies(count)) {
          const ids = new Map(Object.entries(copy));
          insert.run(fields.map(([, value]) => ids.get(renamed.get(value) ?? "") ?? value));
        }
      }
    }
  })();
  sql.close();
}

export function fillFolder(from: string, to: string, count: number): void {
  cpSync(from, to, { recursive: true });
  copyRows(to, count, ["browsers", "threads", "calls", "steps", "timeline"]);
  const profile = join(from, "profiles", original.browserId);
  const files = readdirSync(profile);
  for (const { browserId } of copies(count)) {
    mkdirSync(join(to, "profiles", browserId));
    for (const file of files) linkSync(join(profile, file), join(to, "profiles", browserId, file));
  }
}
