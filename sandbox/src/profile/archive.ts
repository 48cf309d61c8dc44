import { lstatSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { LIMITS, WindowseatError, megabytes } from "@windowseat/protocol";
import { type CreateStats, type ReadEntry, create, extract } from "tar";
import type { Account } from "../launch/account.ts";

/**
 * Caches, and what must not come back: old tabs, settings (written anew at each start), and cookies,
 * which the journal holds because Chromium writes a logout to its own file too late.
 */
const LEFT_OUT =
  /^Default\/((Code |GPU|Dawn\w*)?Cache|Sessions\w*|Session Storage|Shared Dictionary|blob_storage|(Secure )?Preferences|(Network\/)?Cookies[^/]*)(\/|$)/;

/** Packs the profile of a browser that has ended. The browser chose its contents, so links and devices stay out. */
export async function packProfile(folder: string, limitBytes: number = LIMITS.profileBytes): Promise<Buffer> {
  const hasProfile = lstatSync(join(folder, "Default"), { throwIfNoEntry: false })?.isDirectory();
  return packPaths(folder, hasProfile ? ["Default"] : [], limitBytes);
}

export async function packPaths(folder: string, paths: string[], limitBytes: number): Promise<Buffer> {
  let bytes = 0;
  const filter = (path: string, stat: CreateStats | ReadEntry): boolean => {
    if (LEFT_OUT.test(path) || !("isFile" in stat) || !(stat.isFile() || stat.isDirectory())) return false;
    bytes += stat.size;
    return bytes <= limitBytes;
  };
  // An archive without entries cannot be unpacked.
  if (paths.length === 0) return Buffer.alloc(0);
  const archive = await buffer(create({ cwd: folder, gzip: { level: 1 }, portable: true, filter }, paths));
  if (bytes <= limitBytes) return archive;
  throw new WindowseatError(
    "too_large",
    `Sites stored more than ${megabytes(limitBytes)} in this browser. Its cookies and localStorage are saved; ` +
      "other site data goes back to the last save. Delete the browser to clear it.",
  );
}

export async function unpackProfile(archive: Buffer, folder: string, account: Account | undefined): Promise<void> {
  if (archive.length === 0) return;
  await extract({
    input: archive,
    cwd: folder,
    ...account,
    preserveOwner: false,
    maxDecompressionRatio: Infinity,
    // Or a file that a full disk cut short would only be a warning.
    strict: true,
    filter: (_, { type }) => type === "File" || type === "Directory",
  });
}
