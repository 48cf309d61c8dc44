import { existsSync } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";

/** Chromium makes these when a site first uses them. */
const STORES = ["IndexedDB", "Service Worker", "File System", "databases"];
/** The log of an empty localStorage holds the version of its format. */
const EMPTY_LOG_BYTES = 40;

/** Whether a site has stored anything but cookies. A profile that is not laid out as expected counts as having done so. */
export async function hasSiteData(profile: string): Promise<boolean> {
  const folder = join(profile, "Default");
  if (STORES.some((store) => existsSync(join(folder, store)))) return true;
  const buckets = await readdir(join(folder, "WebStorage")).catch(() => []);
  if (buckets.some((name) => !name.startsWith("QuotaManager"))) return true;
  const localStorage = join(folder, "Local Storage", "leveldb");
  const names = await readdir(localStorage).catch(() => undefined);
  if (!names || names.some((name) => /\.(ldb|sst)$/.test(name))) return true;
  const logs = await Promise.all(
    names.filter((name) => name.endsWith(".log")).map((name) => lstat(join(localStorage, name))),
  );
  return logs.some(({ size }) => size > EMPTY_LOG_BYTES);
}
