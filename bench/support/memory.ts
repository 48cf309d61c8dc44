import { readdir, readFile } from "node:fs/promises";
import { sum } from "./figures.ts";

/** A field of a file under /proc; 0 for a process that has ended meanwhile. */
async function fieldOf(pid: number, file: string, name: string): Promise<number> {
  const text = await readFile(`/proc/${pid}/${file}`, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "ESRCH") return "";
    throw new Error(`Memory cannot be measured: ${error.message}. Run this part as root.`, { cause: error });
  });
  return Number(new RegExp(`^${name}:\\s+(\\d+)`, "m").exec(text)?.[1] ?? 0);
}

/** The proportional set size of these processes and all their descendants, in MB. */
export async function megabytesOf(roots: number[]): Promise<number> {
  const pids = (await readdir("/proc")).map(Number).filter(Number.isInteger);
  const parents = await Promise.all(pids.map((pid) => fieldOf(pid, "status", "PPid")));
  const children = Map.groupBy(pids, (_, index) => parents[index]);
  const treeOf = (pid: number): number[] => [pid, ...(children.get(pid) ?? []).flatMap(treeOf)];
  return sum(await Promise.all(roots.flatMap(treeOf).map((pid) => fieldOf(pid, "smaps_rollup", "Pss")))) / 1024;
}
