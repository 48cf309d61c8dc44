import { join } from "node:path";
import { WindowseatError } from "@windowseat/protocol";
import Database from "better-sqlite3";

/** Entry N takes a database from version N to N + 1. A released entry never changes. */
const MIGRATIONS = [
  `CREATE TABLE browsers (
     id TEXT PRIMARY KEY, name TEXT NOT NULL, scope TEXT NOT NULL, owner TEXT NOT NULL, usedAt INTEGER NOT NULL);
   CREATE INDEX browsersByUse ON browsers (name, usedAt);
   CREATE TABLE threads (
     key TEXT PRIMARY KEY, browserId TEXT NOT NULL REFERENCES browsers ON DELETE CASCADE, threadId TEXT NOT NULL,
     userId TEXT, nextId INTEGER NOT NULL DEFAULT 1, tabs BLOB, usedAt INTEGER NOT NULL);
   CREATE INDEX threadsByBrowser ON threads (browserId);
   CREATE TABLE calls (
     thread TEXT NOT NULL REFERENCES threads ON DELETE CASCADE, callId TEXT NOT NULL, digest TEXT NOT NULL,
     result BLOB, beganAt INTEGER NOT NULL, PRIMARY KEY (thread, callId));
   CREATE INDEX callsByAge ON calls (beganAt);
   CREATE TABLE steps (
     id INTEGER PRIMARY KEY AUTOINCREMENT, thread TEXT NOT NULL REFERENCES threads ON DELETE CASCADE,
     callId TEXT NOT NULL, body BLOB NOT NULL);
   CREATE INDEX stepsByThread ON steps (thread, callId);
   CREATE TABLE timeline (
     id INTEGER PRIMARY KEY AUTOINCREMENT, thread TEXT NOT NULL REFERENCES threads ON DELETE CASCADE,
     body BLOB NOT NULL, thumbnail BLOB);
   CREATE INDEX timelineByThread ON timeline (thread);
   CREATE TABLE handoffs (
     id TEXT PRIMARY KEY, thread TEXT NOT NULL REFERENCES threads ON DELETE CASCADE, state TEXT NOT NULL,
     expiresAt INTEGER NOT NULL, reported INTEGER NOT NULL DEFAULT 0, servedAt TEXT NOT NULL, body BLOB NOT NULL);
   CREATE INDEX handoffsByThread ON handoffs (thread, reported);
   CREATE INDEX handoffsByState ON handoffs (state);`,
  `CREATE TABLE procedureRuns (
     id TEXT PRIMARY KEY, thread TEXT NOT NULL REFERENCES threads ON DELETE CASCADE, callId TEXT NOT NULL,
     name TEXT NOT NULL, body BLOB NOT NULL);
   CREATE INDEX procedureRunsByThread ON procedureRuns (thread, callId);
   CREATE INDEX procedureRunsByName ON procedureRuns (name);`,
  `CREATE TABLE tunnels (browserId TEXT PRIMARY KEY REFERENCES browsers ON DELETE CASCADE, tunnel TEXT NOT NULL);`,
  `CREATE TABLE records (
     kind TEXT NOT NULL, id TEXT NOT NULL, expiresAt INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY (kind, id));
   CREATE INDEX recordsByExpiry ON records (expiresAt);
   ALTER TABLE threads ADD COLUMN summary BLOB;
   CREATE INDEX threadsByUse ON threads (usedAt, key);
   DROP INDEX browsersByUse;
   CREATE INDEX browsersByUse ON browsers (name, usedAt, id);
   ALTER TABLE steps ADD COLUMN at INTEGER;
   ALTER TABLE timeline ADD COLUMN at INTEGER;
   ALTER TABLE procedureRuns ADD COLUMN at INTEGER;
   UPDATE steps SET at = (SELECT usedAt FROM threads WHERE key = thread);
   UPDATE timeline SET at = (SELECT usedAt FROM threads WHERE key = thread);
   UPDATE procedureRuns SET at = (SELECT usedAt FROM threads WHERE key = thread);
   CREATE INDEX stepsByAge ON steps (at);
   CREATE INDEX timelineByAge ON timeline (at);
   CREATE INDEX procedureRunsByAge ON procedureRuns (at);`,
];

export type Row = Record<string, string | number | Buffer | null>;

/** SQLite, shared by every process on one data folder. Its failures come out as errors that name a remedy. */
export class Sql {
  readonly #path: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(dataDir: string) {
    this.#path = join(dataDir, "windowseat.db");
    this.#database = this.#guarded(() => new Database(this.#path, { timeout: 5000 }));
    this.#guarded(() =>
      this.#database.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
      ),
    );
    this.transaction(() => {
      const version = Number(this.#database.pragma("user_version", { simple: true }));
      if (version > MIGRATIONS.length) {
        throw new WindowseatError(
          "damaged",
          `${this.#path} has format version ${version}, which this Windowseat does not know, and is left as it is. Upgrade Windowseat.`,
        );
      }
      for (const migration of MIGRATIONS.slice(version)) this.#database.exec(migration);
      if (version < MIGRATIONS.length) this.#database.pragma(`user_version = ${MIGRATIONS.length}`);
    });
  }

  all(sql: string, ...values: Row[string][]): unknown[] {
    return this.#guarded(() => this.#statement(sql).all(...values));
  }

  /** Returns how many rows it changed. */
  run(sql: string, ...values: Row[string][]): number {
    return this.#guarded(() => this.#statement(sql).run(...values).changes);
  }

  transaction<T>(work: () => T): T {
    return this.#guarded(() => this.#database.transaction(work).immediate());
  }

  /** Deleted rows stay in the write-ahead log until it is emptied. */
  forgetDeleted(): void {
    this.#guarded(() => this.#database.pragma("wal_checkpoint(TRUNCATE)"));
  }

  close(): void {
    this.#database.close();
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      if (!(cause instanceof Database.SqliteError)) throw cause;
      if (/CORRUPT|NOTADB/.test(cause.code)) {
        throw new WindowseatError(
          "damaged",
          `${this.#path} is damaged, and is left as it is. Restore it from a backup, or move it away: saved logins are not in it.`,
          { cause },
        );
      }
      const remedy =
        cause.code === "SQLITE_FULL"
          ? "The disk is full: free some space"
          : "See that its disk has room and is writable";
      throw new WindowseatError(
        "storage_failed",
        `Could not use ${this.#path} (${cause.message}). ${remedy}, then try again.`,
        { cause },
      );
    }
  }
}
