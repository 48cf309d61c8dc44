import { type ChildProcess, spawn } from "node:child_process";
import { Socket } from "node:net";
import { WindowseatError } from "@windowseat/protocol";
import { Connection } from "../cdp/connection.ts";
import { browserAccount } from "./account.ts";
import type { Command } from "./jail.ts";

/** Chromium, or the jail around it. It never keeps Node alive, and ends when Node does. */
export class ChromiumProcess {
  readonly connection: Connection;
  /** Resolves when no process is left to write the profile: true if Chromium closed it in good order. */
  readonly exited: Promise<boolean>;
  readonly #child: ChildProcess;
  readonly #ended = new AbortController();
  #stderr = "";

  constructor({ program, args, env }: Command, onError: (error: unknown) => void) {
    // A group of its own, so that Ctrl-C reaches only Windowseat, which then saves before it stops the browser.
    const child = spawn(program, args, {
      ...browserAccount,
      env,
      cwd: "/",
      detached: true,
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    });
    this.#child = child.on("error", (error) => this.kill(error.message));
    const [, , stderr, output, input] = child.stdio;
    if (!(stderr instanceof Socket && output instanceof Socket && input instanceof Socket)) {
      throw new WindowseatError("setup", "Chromium could not be started: too many files are open. Raise `ulimit -n`.");
    }
    for (const handle of [child, stderr, output, input]) handle.unref();
    for (const pipe of [stderr, output]) pipe.on("error", () => {});
    input.on("error", (error) => this.kill(error.message));
    stderr.setEncoding("utf8").on("data", (text: string) => (this.#stderr = (this.#stderr + text).slice(-4000)));
    this.connection = new Connection(output, input, this.ended, onError);
    this.exited = new Promise((resolve) => {
      child.on("close", (code) => resolve(code === 0));
      child.on("exit", (code, signal) => {
        this.announceEnd(`its process ended with ${signal ?? `code ${code}`}`);
        this.#killGroup();
        // Every process of the browser holds stderr, so `close` follows the last of them; but not for ever.
        setTimeout(resolve, 5000, false).unref();
      });
    });
  }

  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** The line that best explains a failed start. */
  get lastWords(): string {
    const lines = this.#stderr.split("\n").filter((line) => line.trim() && !line.includes("dbus"));
    const { signalCode, exitCode } = this.#child;
    const silence = `it said nothing, and ended with ${signalCode ?? `code ${exitCode}`}`;
    return (lines.find((line) => line.includes("FATAL")) ?? lines.at(-1) ?? silence).slice(0, 500);
  }

  kill(why: string): void {
    this.announceEnd(why);
    if (this.#child.exitCode === null && this.#child.signalCode === null) this.#killGroup();
  }

  announceEnd(why: string): void {
    const message = `The browser ended: ${why.replace(/\.$/, "")}. The next call starts it again with its saved logins.`;
    this.#ended.abort(new WindowseatError("browser_lost", message));
  }

  #killGroup(): void {
    try {
      if (this.pid) process.kill(-this.pid, "SIGKILL");
    } catch {
      // Nothing of the group is left.
    }
  }
}
