import { readFileSync, statSync } from "node:fs";
import { megabytes, WindowseatError } from "@windowseat/protocol";

/** `ifMissing` is the next step for a file that is not there. */
export function readBytes(file: string, mostBytes: number, ifMissing: string): Uint8Array<ArrayBuffer> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new WindowseatError("not_found", `There is no file ${file}. ${ifMissing}`);
  if (stats.size <= mostBytes) return new Uint8Array(readFileSync(file));
  throw new WindowseatError("too_large", `${file} is over ${megabytes(mostBytes)}. Split it.`);
}

export function readTextFile(file: string, mostBytes: number, ifMissing: string): string {
  return new TextDecoder().decode(readBytes(file, mostBytes, ifMissing));
}
