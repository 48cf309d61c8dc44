import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BIN = join(ROOT, "bin/windowseat.js");

/** The environment without the settings of whoever runs the tests. */
export function cleanEnv(added: Record<string, string> = {}): Record<string, string> {
  const kept = Object.entries(process.env).filter(
    ([name]) => name === "WINDOWSEAT_CHROMIUM" || !/^(WINDOWSEAT_|BISTRO_|DESK_|MARKET_|NODE_PATH$)/.test(name),
  );
  return { ...Object.fromEntries(kept), ...added };
}

const cleanups: (() => unknown)[] = [];

/** Stops the commands and removes the folders that this file's tests made. */
export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

export function newFolder(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "windowseat-test-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function filesUnder(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

interface Options {
  cwd: string;
  env?: Record<string, string>;
}

export function start(program: string, args: string[], { cwd, env }: Options) {
  const child = spawn(program, args, { cwd, env: cleanEnv(env) });
  const printed = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (printed.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (printed.stderr += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...printed }));
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  cleanups.push(stop);
  return { child, printed, ended, stop };
}

export function windowseat(args: string[], options: Options) {
  return start(process.execPath, [BIN, ...args], options).ended;
}

/** Starts `dev` or `serve` on a free port unless `args` names one, and waits for its link. */
export async function startServer([command, ...args]: string[], { bin = BIN, ...options }: Options & { bin?: string }) {
  const running = start(process.execPath, [bin, command, "--port", "0", ...args], options);
  const link = await new Promise<string>((found, fail) => {
    running.child.stdout.on("data", () => {
      const printed = /^(?:Studio|Server): (\S+)\s/m.exec(running.printed.stdout)?.[1];
      if (printed) found(printed);
    });
    void running.ended.then(({ stderr }) => fail(new Error(`The server ended: ${stderr}`)));
  });
  const { origin, port, hash } = new URL(link);
  return { ...running, link, url: origin, port, token: hash.replace("#token=", "") };
}
