import { readdirSync, readFileSync } from "node:fs";

export interface Process {
  pid: number;
  parent: number;
  /** The pid with its start time, since a pid alone is used again. */
  identity: string;
  command: string;
}

function read(pid: number): Process[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
    return state === "Z" ? [] : [{ pid, parent: Number(parent), identity: `${pid}@${rest[17]}`, command }];
  } catch {
    // It ended meanwhile.
    return [];
  }
}

export function livingProcesses(): Process[] {
  return readdirSync("/proc").map(Number).filter(Number.isInteger).flatMap(read);
}

export function descendantsOf(root: number): Process[] {
  const children = Map.groupBy(livingProcesses(), ({ parent }) => parent);
  const below = (pid: number): Process[] => (children.get(pid) ?? []).flatMap((child) => [child, ...below(child.pid)]);
  return below(root);
}

export const isPage = ({ command }: Process): boolean => command.includes("--type=renderer");

/** Chromium's main process, or the jail around it. */
export const isBrowser = ({ command }: Process): boolean =>
  command.includes("--remote-debugging-pipe") && !command.includes("--type=");

/** `kill -9`. False if it had ended already. */
export function kill({ pid, identity }: Process): boolean {
  try {
    return read(pid)[0]?.identity === identity && process.kill(pid, "SIGKILL");
  } catch {
    return false;
  }
}
