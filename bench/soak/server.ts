import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { windowseat } from "../support/servers.ts";
import { descendantsOf, livingProcesses, type Process } from "./processes.ts";

const LONGEST_WAIT_MS = 120_000;
const ORPHAN_AFTER_MS = 10_000;
const MB = 1024 ** 2;

const resultSchema = z.object({ text: z.string(), code: z.string().optional() });
const usageSchema = z.object({ rss: z.number(), heapUsed: z.number(), external: z.number() });

export interface Memory {
  heapMb: number;
  residentMb: number;
}

const patience = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(LONGEST_WAIT_MS) });

/** A `windowseat serve` that is killed and started again on one data folder. */
export class Server implements AsyncDisposable {
  /** It is the server's temporary folder too, so every browser's command line names it. */
  readonly #folder = mkdtempSync(join(tmpdir(), "soak-"));
  readonly #key = crypto.randomUUID();
  readonly #settings: Record<string, string>;
  readonly #seen = new Set<string>();
  #life: Promise<{ child: ChildProcess; url: string }>;

  constructor(settings: Record<string, string>) {
    // Under root, browsers run as another user, who must be able to reach their profiles.
    chmodSync(this.#folder, 0o711);
    this.#settings = settings;
    this.#life = this.#start();
  }

  async #start(): Promise<{ child: ChildProcess; url: string }> {
    const { args, env } = windowseat("serve", "--port", "0");
    const probe = ["--expose-gc", "--import", import.meta.resolve("./memory-probe.ts")];
    const settings = { WINDOWSEAT_API_KEY: this.#key, ...this.#settings };
    const child = spawn(process.execPath, [...probe, ...args], {
      cwd: this.#folder,
      env: { PATH: process.env.PATH, TMPDIR: this.#folder, WINDOWSEAT_LOG_LEVEL: "error", ...settings, ...env },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    for await (const line of child.stdout ? createInterface({ input: child.stdout, ...patience() }) : []) {
      const [, url] = /^Server: (\S+)/.exec(line) ?? [];
      if (url) return { child, url };
    }
    child.kill("SIGKILL");
    throw new Error("The server printed no address.");
  }

  /** A `browser_run`. A server that died under it is the code `no_answer`. */
  async run(thread: string, actions: object[], callId: string): Promise<z.infer<typeof resultSchema>> {
    const { url } = await this.#life;
    const headers = { authorization: `Bearer ${this.#key}` };
    const request = { method: "POST", headers, body: JSON.stringify({ input: { actions }, callId }), ...patience() };
    return fetch(`${url}/v1/threads/${thread}/tools/browser_run`, request)
      .then((response) => response.json())
      .then(
        (body) => resultSchema.parse(body),
        (error: unknown) => ({ text: String(error), code: "no_answer" }),
      );
  }

  /** All that runs under the server now. Each is remembered, to be looked for among the orphans. */
  async processes(): Promise<Process[]> {
    const { pid } = (await this.#life).child;
    const found = pid === undefined ? [] : descendantsOf(pid);
    for (const { identity } of found) this.#seen.add(identity);
    return found;
  }

  async memory(): Promise<Memory> {
    const { child } = await this.#life;
    child.send("measure");
    const { rss, heapUsed, external } = usageSchema.parse((await once(child, "message", patience()))[0]);
    return { heapMb: (heapUsed + external) / MB, residentMb: rss / MB };
  }

  async killAndRestart(): Promise<void> {
    await this.processes();
    await (this.#life = this.#life.then(({ child }) => end(child, "SIGKILL")).then(() => this.#start()));
  }

  /** Stops the server, and returns what any of its lives left running. */
  async orphansAfterStop(): Promise<Process[]> {
    await this.processes();
    await end((await this.#life).child, "SIGTERM");
    const left = (): Process[] =>
      livingProcesses().filter(({ identity, command }) => this.#seen.has(identity) || command.includes(this.#folder));
    for (const until = Date.now() + ORPHAN_AFTER_MS; left().length > 0 && Date.now() < until;) await sleep(200);
    return left();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#life.then(({ child }) => end(child, "SIGKILL")).catch(() => {});
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, "exit", patience());
}
