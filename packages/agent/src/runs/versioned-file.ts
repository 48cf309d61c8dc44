import { existsSync, readFileSync } from "node:fs";
import { messageOf, WindowseatError } from "@windowseat/protocol";
import writeFileAtomic from "write-file-atomic";
import type { z } from "zod";

/** `kind` completes "is not a", as in "version 1 store". */
export function readVersioned<Content>(path: string, schema: z.ZodType<Content>, kind: string): Content | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    const message = `${path} is not a ${kind}. If a newer Windowseat wrote it, upgrade; otherwise move it away to start an empty one.`;
    throw new WindowseatError("damaged", message, { cause: error });
  }
}

export function writeVersioned(path: string, content: { version: number } & Record<string, unknown>): void {
  try {
    writeFileAtomic.sync(path, JSON.stringify(content), { mode: 0o600 });
  } catch (error) {
    const message = `${path} could not be written: ${messageOf(error)}. Check the disk's free space and the folder's permissions.`;
    throw new WindowseatError("storage_failed", message, { cause: error });
  }
}
