import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { DownloadPlace } from "../downloads.ts";

export function downloadFolder(folder: string): DownloadPlace {
  return {
    has: async (id) => existsSync(join(folder, id)),
    read: async (id) => (existsSync(join(folder, id)) ? readFile(join(folder, id)) : undefined),
    async write(id, sealed, most) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFileAtomic(join(folder, id), sealed, { mode: 0o600 });
      const paths = (await readdir(folder)).map((file) => join(folder, file));
      const files = await Promise.all(paths.map(async (path) => ({ path, age: (await stat(path)).mtimeMs })));
      for (const { path } of files.sort((a, b) => b.age - a.age).slice(most)) await rm(path, { force: true });
    },
    erase: () => rm(folder, { recursive: true, force: true }),
  };
}
