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

async function withDescendants(roots: number[]): Promise<number[]> {
  const pids = (await readdir("/proc")).map(Number).filter(Number.isInteger);
  const parents = await Promise.all(pids.map((pid) => fieldOf(pid, "status", "PPid")));
  const children = Map.groupBy(pids, (_, index) => parents[index]);
  const treeOf = (pid: number): number[] => [pid, ...(children.get(pid) ?? []).flatMap(treeOf)];
  return roots.flatMap(treeOf);
}

/** The proportional set size of these processes and all their descendants, in MB. */
export async function megabytesOf(roots: number[]): Promise<number> {
  return (
    sum(await Promise.all((await withDescendants(roots)).map((pid) => fieldOf(pid, "smaps_rollup", "Pss")))) / 1024
  );
}

/** The processor time that these processes and all their descendants have used so far. Linux counts it in 10 ms. */
export async function processorMsOf(roots: number[]): Promise<number> {
  const ticks = (await withDescendants(roots)).map(async (pid) => {
    const stat = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => "");
    return sum(stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 16).map(Number));
  });
  return sum(await Promise.all(ticks)) * 10;
}
