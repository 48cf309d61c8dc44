import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";

export const ROOT = resolve(import.meta.dirname, "../..");
export const TOOLS = join(ROOT, ".tools");

const LONGEST_FETCH_MS = 600_000;

export type Run = (program: string, ...args: string[]) => Promise<unknown>;

/** A folder under `.tools/`, filled on first use. It appears whole or not at all. */
export async function fetched(name: string, fill: (run: Run, folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(TOOLS, name);
  if (existsSync(folder)) return folder;
  await mkdir(dirname(folder), { recursive: true });
  const cwd = await mkdtemp(`${folder}.partial-`);
  try {
    await fill((program, ...args) => promisify(execFile)(program, args, { cwd, timeout: LONGEST_FETCH_MS }), cwd);
    // Another process may have got there meanwhile.
    if (!existsSync(folder)) await rename(cwd, folder);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
  return folder;
}
