import { readFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { totalmem } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";

const TYPICAL_BROWSER_BYTES = 512 * 1024 ** 2;
const READS_PER_TURN = 50;

function machineBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** Whether the machine, or the container, has too little left for one more browser. Only Linux says so reliably. */
export function isMemoryShort(): boolean {
  const least = Math.min(TYPICAL_BROWSER_BYTES, machineBytes() / 8);
  return process.platform === "linux" && process.availableMemory() < least;
}

/** As many as fit in three quarters of the machine's memory, or the container's. */
export function defaultCapacity(): number {
  return Math.max(1, Math.floor((machineBytes() * 0.75) / TYPICAL_BROWSER_BYTES));
}

/** The read is synchronous because no disk is involved, and the thread pool would cost several times as much. */
function statusOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/status`, "utf8");
  } catch {
    // The process has ended meanwhile.
    return "";
  }
}

/**
 * Reads Linux's process table once, and returns the memory of a process with all its descendants.
 * Mapped files are left out: they are Chromium's code, which every browser shares.
 */
export async function measureMemory(): Promise<(pid: number) => number> {
  const pids = (await readdir("/proc")).map(Number).filter(Number.isInteger);
  const processes: { pid: number; parent: number; bytes: number }[] = [];
  for (const [index, pid] of pids.entries()) {
    if (index % READS_PER_TURN === 0) await nextTurn();
    const status = statusOf(pid);
    const field = (name: string): number => Number(new RegExp(`^${name}:\\s+(\\d+)`, "m").exec(status)?.[1] ?? 0);
    processes.push({
      pid,
      parent: field("PPid"),
      bytes: (field("RssAnon") + field("RssShmem") + field("VmSwap")) * 1024,
    });
  }
  const children = Map.groupBy(processes, ({ parent }) => parent);
  const below = (pid: number): number =>
    (children.get(pid) ?? []).reduce((sum, child) => sum + child.bytes + below(child.pid), 0);
  return (pid) => (processes.find((entry) => entry.pid === pid)?.bytes ?? 0) + below(pid);
}
