import { createHash } from "node:crypto";
import type { WindowState } from "@windowseat/driver";
import {
  asWindowseatError,
  ownerOf,
  WindowseatError,
  type BrowserInfo,
  type Caller,
  type Definition,
} from "@windowseat/protocol";
import type { Vault } from "@windowseat/sandbox";
import { z } from "zod";
import type { Sql } from "./database.ts";
import { blob, Sealed } from "./sealed.ts";

const threadSchema = z.object({
  key: z.string(),
  browserId: z.string(),
  threadId: z.string(),
  userId: z.string().nullable(),
});
/** `key` and `browserId` are digests, so ids of any characters never reach a path. */
export type Thread = z.infer<typeof threadSchema>;

const browserRows = z.array(
  z.object({
    id: z.string(),
    name: z.string(),
    scope: z.enum(["thread", "user"]),
    owner: z.string(),
    threads: z.string(),
  }),
);
const windowRows = z.array(z.object({ nextId: z.number(), tabs: blob.nullable() }));
const tabsSchema = z.object({ tabs: z.array(z.string()), current: z.int() });

export function digest(...parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

/** Which browser each thread belongs to, and what brings its window back. */
export class Threads {
  readonly #sql: Sql;
  readonly #definition: Definition;
  readonly #tabs: Sealed<typeof tabsSchema>;

  constructor(sql: Sql, vault: Vault, definition: Definition) {
    this.#sql = sql;
    this.#definition = definition;
    this.#tabs = new Sealed(vault, "a window's saved tabs", tabsSchema);
  }

  #select(where: string, ...values: (string | number)[]): Thread[] {
    return z
      .array(threadSchema)
      .parse(
        this.#sql.all(
          `SELECT threads.* FROM threads JOIN browsers ON id = browserId WHERE name = ? AND ${where}`,
          this.#definition.name,
          ...values,
        ),
      );
  }

  byKey(key: string): Thread | undefined {
    return this.#select("key = ?", key)[0];
  }

  byId(threadId: string): Thread | undefined {
    return this.byKey(digest(this.#definition.name, threadId));
  }

  ofBrowser(browserId: string): Thread[] {
    return this.#select("browserId = ?", browserId);
  }

  unusedSince(time: number): Thread[] {
    return this.#select("threads.usedAt < ?", time);
  }

  /** The caller's thread, if it has been used. A thread stays with the user, or the lack of one, that first used it. */
  find({ threadId, userId }: Caller): Thread | undefined {
    const thread = this.byId(threadId);
    if (!thread || thread.userId === (userId?.toWellFormed() ?? null)) return thread;
    const first = thread.userId === null ? "without a user" : userId === undefined ? "by a user" : "by another user";
    throw new WindowseatError("wrong_user", `This thread was first used ${first}, and stays so. Use a new thread.`);
  }

  claim(caller: Caller): Thread {
    const { name, scope, owner } = ownerOf(this.#definition, caller);
    const { threadId, userId } = caller;
    const thread = {
      key: digest(name, threadId),
      browserId: digest(name, scope, owner),
      threadId,
      userId: userId?.toWellFormed() ?? null,
    };
    this.#sql.transaction(() => {
      this.find(caller);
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
        threadId,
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
      if (row?.tabs) this.#tabs.read(row.tabs);
    } catch (error) {
      // Damage to one thread's tabs is that thread's alone.
      if (asWindowseatError(error).code === "wrong_key") throw error;
    }
  }

  windowOf({ key }: Thread): WindowState {
    const [row] = windowRows.parse(this.#sql.all("SELECT nextId, tabs FROM threads WHERE key = ?", key));
    return { nextId: row?.nextId ?? 1, ...(row?.tabs ? this.#tabs.read(row.tabs) : { tabs: [], current: 0 }) };
  }

  saveWindow({ key }: Thread, { nextId, tabs, current }: WindowState): void {
    this.#sql.run(
      "UPDATE threads SET nextId = max(nextId, ?), tabs = ? WHERE key = ?",
      nextId,
      this.#tabs.write({ tabs, current }),
      key,
    );
  }

  browsers({ unusedSince = Infinity, id }: { unusedSince?: number; id?: string } = {}): Omit<BrowserInfo, "state">[] {
    const rows = this.#sql.all(
      `SELECT id, name, scope, owner, (SELECT json_group_array(threadId) FROM threads WHERE browserId = id) AS threads
       FROM browsers WHERE name = ? AND usedAt < ? AND id = coalesce(?, id) ORDER BY usedAt DESC`,
      this.#definition.name,
      unusedSince,
      id ?? null,
    );
    return browserRows
      .parse(rows)
      .map((row) => ({ ...row, threads: z.array(z.string()).parse(JSON.parse(row.threads)) }));
  }

  /** Their calls, steps and handoffs go with them. */
  delete(threads: Thread[], browserId?: string): void {
    for (const { key } of threads) this.#sql.run("DELETE FROM threads WHERE key = ?", key);
    if (browserId) this.#sql.run("DELETE FROM browsers WHERE id = ?", browserId);
    this.#sql.forgetDeleted();
  }
}
