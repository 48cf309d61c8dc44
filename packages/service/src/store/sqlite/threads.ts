import { asWindowseatError, ownerOf, type BrowserInfo, type Caller, type Definition } from "@windowseat/protocol";
import { z } from "zod";
import {
  blob,
  digest,
  requireSameUser,
  threadFor,
  threadSchema,
  type SavedWindow,
  type Seals,
  type Thread,
  type Use,
} from "../records.ts";
import type { Threads } from "../store.ts";
import type { Sql } from "./database.ts";

const browserRows = z.array(
  z.object({
    id: z.string(),
    name: z.string(),
    scope: z.enum(["thread", "user"]),
    owner: z.string(),
    threads: z
      .string()
      .transform((list): unknown => JSON.parse(list))
      .pipe(z.array(z.string())),
  }),
);
const useRows = z.array(z.object({ id: z.string(), usedAt: z.number() }));
const threadRows = z.array(threadSchema);
const tunnelRows = z.array(z.object({ tunnel: z.string() }));
const windowRows = z.array(z.object({ nextId: z.number(), tabs: blob.nullable() }));

export class SqlThreads implements Threads {
  readonly #sql: Sql;
  readonly #definition: Definition;
  readonly #seals: Seals;

  constructor(sql: Sql, seals: Seals, definition: Definition) {
    this.#sql = sql;
    this.#definition = definition;
    this.#seals = seals;
  }

  #select(where: string, ...values: (string | number)[]): Thread[] {
    const query = `SELECT key, browserId, threadId, userId FROM threads CROSS JOIN browsers ON id = browserId WHERE name = ? AND ${where}`;
    return threadRows.parse(this.#sql.all(query, this.#definition.name, ...values));
  }

  byId(threadId: string): Thread | undefined {
    return this.byKey(digest(this.#definition.name, threadId));
  }

  ofBrowser(browserId: string): Thread[] {
    return this.#select("browserId = ?", browserId);
  }

  byKey(key: string): Thread | undefined {
    return this.#select("key = ?", key)[0];
  }

  lastUsed(kind: "browsers" | "threads", after: Use = { id: "", usedAt: Infinity }, limit = -1): Use[] {
    const query =
      kind === "browsers"
        ? "SELECT id, usedAt FROM browsers WHERE name = ? AND (usedAt, id) < (?, ?) ORDER BY usedAt DESC, id DESC LIMIT ?"
        : `SELECT key AS id, threads.usedAt FROM threads CROSS JOIN browsers ON browsers.id = browserId
           WHERE name = ? AND (threads.usedAt, key) < (?, ?) ORDER BY threads.usedAt DESC, key DESC LIMIT ?`;
    return useRows.parse(this.#sql.all(query, this.#definition.name, after.usedAt, after.id, limit));
  }

  usedAt(browserId: string): number | undefined {
    const query = "SELECT id, usedAt FROM browsers WHERE name = ? AND id = ?";
    return useRows.parse(this.#sql.all(query, this.#definition.name, browserId))[0]?.usedAt;
  }

  claim(caller: Caller): Thread {
    const { name, scope, owner } = ownerOf(this.#definition, caller);
    const thread = threadFor(this.#definition, caller);
    this.#sql.transaction(() => {
      requireSameUser(this.byId(thread.threadId), caller);
      this.#refuseAnotherKey(thread.browserId);
      this.#sql.run(
        "INSERT INTO browsers VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET usedAt = excluded.usedAt",
        thread.browserId,
        name,
        scope,
        owner,
        Date.now(),
      );
      this.#sql.run(
        `INSERT INTO threads (key, browserId, threadId, userId, usedAt) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET browserId = excluded.browserId, usedAt = excluded.usedAt`,
        thread.key,
        thread.browserId,
        thread.threadId,
        thread.userId,
        Date.now(),
      );
    });
    return thread;
  }

  /** A call under a wrong key must write nothing, not even that the browser was used. */
  #refuseAnotherKey(browserId: string): void {
    const query = "SELECT nextId, tabs FROM threads WHERE browserId = ? AND tabs IS NOT NULL LIMIT 1";
    const [row] = windowRows.parse(this.#sql.all(query, browserId));
    try {
      if (row?.tabs) this.#seals.tabs.read(row.tabs);
    } catch (error) {
      // Damage to one thread's tabs is that thread's alone.
      if (asWindowseatError(error).code === "wrong_key") throw error;
    }
  }

  tunnelOf(browserId: string): string | undefined {
    return tunnelRows.parse(this.#sql.all("SELECT tunnel FROM tunnels WHERE browserId = ?", browserId))[0]?.tunnel;
  }

  setTunnel(browserId: string, tunnel: string): void {
    this.#sql.run("REPLACE INTO tunnels VALUES (?, ?)", browserId, tunnel);
  }

  windowOf({ key }: Thread): SavedWindow {
    const [row] = windowRows.parse(this.#sql.all("SELECT nextId, tabs FROM threads WHERE key = ?", key));
    return { nextId: row?.nextId ?? 1, ...(row?.tabs ? this.#seals.tabs.read(row.tabs) : { tabs: [], current: 0 }) };
  }

  saveWindow({ key }: Thread, { nextId, ...tabs }: SavedWindow): void {
    this.#sql.run(
      "UPDATE threads SET nextId = max(nextId, ?), tabs = ? WHERE key = ?",
      nextId,
      this.#seals.tabs.write(tabs),
      key,
    );
  }

  browser(id: string): Omit<BrowserInfo, "state"> | undefined {
    const rows = this.#sql.all(
      `SELECT id, name, scope, owner, (SELECT json_group_array(threadId) FROM threads WHERE browserId = id) AS threads
       FROM browsers WHERE name = ? AND id = ?`,
      this.#definition.name,
      id,
    );
    return browserRows.parse(rows)[0];
  }

  delete(threads: Thread[], browserId?: string): void {
    for (const { key } of threads) this.#sql.run("DELETE FROM threads WHERE key = ?", key);
    if (browserId) this.#sql.run("DELETE FROM browsers WHERE id = ?", browserId);
    this.#sql.forgetDeleted();
  }
}
