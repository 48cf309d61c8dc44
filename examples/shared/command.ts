// What each example's run.ts has in common.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

export const BIN = resolve(import.meta.dirname, "../../bin/windowseat.js");

/** For a site that cannot listen. */
export const explainPort =
  (variable: string) =>
  (error: unknown): never => {
    const cause = error instanceof Error ? error.message : String(error);
    console.error(`The demo site cannot start: ${cause}\nSet ${variable} to a free port, and try again.`);
    process.exit(1);
  };

/** Runs `windowseat` in the current folder until it ends, and takes its exit code. */
export async function windowseat(args: string[], env: Record<string, string>): Promise<void> {
  const child = spawn(process.execPath, [BIN, ...args], { stdio: "inherit", env: { ...process.env, ...env } });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  await once(child, "exit");
  process.exitCode = child.exitCode ?? 1;
}
