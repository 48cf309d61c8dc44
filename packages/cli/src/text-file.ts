import { readFileSync, statSync } from "node:fs";
import { megabytes, WindowseatError } from "@windowseat/protocol";

export function readTextFile(file: string, mostBytes: number, ifMissing: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new WindowseatError("not_found", `There is no file ${file}. ${ifMissing}`);
  if (stats.size <= mostBytes) return new TextDecoder().decode(readFileSync(file));
  throw new WindowseatError("too_large", `${file} is over ${megabytes(mostBytes)}. Split it.`);
}
