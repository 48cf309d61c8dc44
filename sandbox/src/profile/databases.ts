// Some sites keep their login in IndexedDB. A profile is sealed only when its browser stops, so small databases are
// also copied while it runs, for the case that its machine never comes back.
import { lstat, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { list } from "tar";
import { browserAccount } from "../launch/account.ts";
import { packPaths, unpackProfile } from "./archive.ts";

const FOLDER = "Default/IndexedDB";
/** A larger database is a cache of the site's content, which changes at every step and is not worth the copy. */
const MOST = { bytesEach: 2 * 1024 ** 2, filesEach: 100, bytes: 8 * 1024 ** 2 };
const TRIES = 3;

interface Survey {
  paths: string[];
  /** Differs whenever one of their files has changed. */
  signature: string;
}

/** The browser chose these names, so a link is never followed. */
async function filesIn(folder: string, most: number): Promise<{ path: string; size: number; mtimeMs: number }[]> {
  const stat = await lstat(folder).catch(() => undefined);
  if (!stat?.isDirectory()) return stat?.isFile() ? [{ path: folder, size: stat.size, mtimeMs: stat.mtimeMs }] : [];
  const files = [];
  for (const name of await readdir(folder).catch(() => [])) {
    if (files.length <= most) files.push(...(await filesIn(join(folder, name), most - files.length)));
  }
  return files;
}

async function survey(profile: string): Promise<Survey> {
  const isFolder = async (path: string): Promise<boolean> =>
    (await lstat(join(profile, path)).catch(() => undefined))?.isDirectory() ?? false;
  const names = (await isFolder(FOLDER)) && (await isFolder("Default")) ? await readdir(join(profile, FOLDER)) : [];
  const found: Survey = { paths: [], signature: "" };
  let total = 0;
  for (const name of names) {
    const files = await filesIn(join(profile, FOLDER, name), MOST.filesEach);
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    if (files.length > MOST.filesEach || bytes > MOST.bytesEach || total + bytes > MOST.bytes) continue;
    total += bytes;
    found.paths.push(`${FOLDER}/${name}`);
    found.signature += JSON.stringify(files);
  }
  return found;
}

/** Returns the function that hands `keep` an archive of the databases, if they have changed since it last did. */
export function databaseCopier(profile: string, keep: (archive: Buffer) => Promise<void>): () => Promise<void> {
  let kept = "";
  return async () => {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const { paths, signature } = await survey(profile);
      if (signature === kept) return;
      const archive = await packPaths(profile, paths, MOST.bytes).catch(() => undefined);
      // A copy that was taken while Chromium wrote might not open.
      if (!archive || (await survey(profile)).signature !== signature) continue;
      await keep(archive);
      kept = signature;
      return;
    }
  };
}

/** Each database in the archive takes the place of the older one in the profile. */
export async function restoreDatabases(archive: Buffer, profile: string): Promise<void> {
  if (archive.length === 0) return;
  const names = new Set<string>();
  await list({
    input: archive,
    maxDecompressionRatio: Infinity,
    onEntry: ({ path }) => void names.add(path.split("/")[2] ?? ""),
  });
  for (const name of names) {
    if (/^[^.]/.test(name)) await rm(join(profile, FOLDER, name), { recursive: true, force: true });
  }
  await unpackProfile(archive, profile, browserAccount);
}
