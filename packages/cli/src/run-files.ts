// The files that go into a run at the command line, and those that come out of it.
import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, join, parse, relative, resolve, sep } from "node:path";
import {
  LIMITS,
  paramKey,
  WindowseatError,
  type BrowserService,
  type Caller,
  type GivenFile,
  type Params,
  type ProcedureInfo,
  type ProcedureRun,
} from "@windowseat/protocol";
import { readBytes } from "./text-file.ts";

/** Someone else may have written the rows, so a name never leads out of the folder, or to a hidden file such as .env. */
function pathIn(folder: string, name: string): string {
  const path = resolve(folder, name.trim().replaceAll("\\", "/"));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new WindowseatError("bad_input", `There is no file ${JSON.stringify(name)} in ${folder}. Check --files.`);
  const parts = relative(realpathSync(folder), realpathSync(path)).split(sep);
  if (parts.some((part) => part.startsWith(".")))
    throw new WindowseatError("bad_input", `${JSON.stringify(name)} is hidden or outside ${folder}. Copy it there.`);
  return path;
}

interface Upload {
  param: string;
  /** The parameter's value without its folders. */
  value: string;
  path: string;
}

/** For each parameter that names an upload, that file in the folder. Throws if one is not there. */
export function uploadsOf(params: Params, { params: known }: ProcedureInfo, folder: string): Upload[] {
  return Object.entries(params).flatMap(([param, value]) => {
    const { file, extension = "" } = known.find(({ name }) => paramKey(name) === paramKey(param)) ?? {};
    if (!file || value.trim() === "") return [];
    const path = pathIn(folder, value.trim() + extension);
    return { param, path, value: basename(path, extension) };
  });
}

export function withUploads(params: Params, uploads: Upload[]): { params: Params; files: GivenFile[] } {
  const paths = [...new Set(uploads.map(({ path }) => path))];
  return {
    params: { ...params, ...Object.fromEntries(uploads.map(({ param, value }) => [param, value])) },
    files: paths.map((path) => ({
      name: basename(path),
      base64: Buffer.from(readBytes(path, LIMITS.uploadBytes, "Check --files.")).toString("base64"),
    })),
  };
}

/** A site chooses the name, so no file is ever replaced, and none is hidden. */
function saveNew(folder: string, suggested: string, bytes: Uint8Array): void {
  const { name, ext } = parse(basename(suggested).replace(/^\./, "_"));
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? name + ext : `${name} (${copy})${ext}`);
    if (!existsSync(path)) return writeFileSync(path, bytes, { flag: "wx" });
  }
}

export async function saveDownloads(
  service: BrowserService,
  caller: Caller,
  { downloads }: ProcedureRun,
  folder: string,
): Promise<void> {
  if (downloads.length > 0) mkdirSync(folder, { recursive: true });
  for (const name of downloads) saveNew(folder, name, await service.download({ ...caller, name }));
}
