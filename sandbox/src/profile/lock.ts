import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { errnoOf, storageError } from "./storage-error.ts";

/** A collected connection would drop its lock. */
const held = new Set<Database.Database>();

/**
 * Takes a lock that holds across processes and dies with its own: an exclusive SQLite transaction on an empty file.
 * Returns the unlock, or undefined if the lock is taken. The holder may delete the file before it unlocks.
 */
export function tryLock(path: string): (() => void) | undefined {
  const inode = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
  let database: Database.Database | undefined;
  const unlock = (): void => {
    if (database) held.delete(database.close());
  };
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    database = new Database(path, { timeout: 0 });
    const opened = inode();
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    held.add(database);
    if (opened !== undefined && opened === inode()) return unlock;
  } catch (error) {
    if (errnoOf(error) !== "SQLITE_BUSY") {
      unlock();
      throw storageError(`lock ${path}`, error);
    }
  }
  unlock();
  return undefined;
}
