// What starting any of the applications takes: a folder, a port, processes, and a client for its API.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pRetry from "p-retry";
import { z } from "zod";

const LONGEST_START_MS = 150_000;
const LONGEST_REQUEST_MS = 60_000;
const LONGEST_STOP_MS = 10_000;

export const USERNAME = "operator";

/** A running application, with seeded data of its own. Disposing of it stops it and deletes the data. */
export interface Server extends AsyncDisposable {
  url: string;
  password: string;
  folder: string;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  await once(server.close(), "close");
  return port;
}

/** Holds what a start has made so far, so that a start that fails halfway leaves nothing behind. */
export class Launch implements AsyncDisposable {
  readonly password = `pw-${crypto.randomUUID().slice(0, 13)}`;
  readonly folder: string;
  readonly port: number;
  readonly url: string;
  readonly env: NodeJS.ProcessEnv;
  readonly #stack = new AsyncDisposableStack();

  private constructor(folder: string, port: number) {
    this.folder = folder;
    this.port = port;
    this.url = `http://127.0.0.1:${port}`;
    // With a home of its own, an application neither reads nor changes the user's settings.
    this.env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder, LANG: "C.UTF-8", TZ: "UTC" };
    this.#stack.defer(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  }

  static async begin(): Promise<Launch> {
    return new Launch(await mkdtemp(join(tmpdir(), "windowseat-app-")), await freePort());
  }

  defer(cleanUp: () => void): void {
    this.#stack.defer(cleanUp);
  }

  /** Runs a program to its end, and returns its output. */
  async run(program: string, ...args: string[]): Promise<string> {
    const options = { cwd: this.folder, env: this.env, timeout: LONGEST_START_MS };
    return (await promisify(execFile)(program, args, options)).stdout;
  }

  /** Starts a program, and waits until `ready` stops throwing. */
  async keepRunning([program, ...args]: [string, ...string[]], ready: () => Promise<unknown>): Promise<void> {
    // In a process group of its own, the program's workers are stopped along with it.
    const child = spawn(program, args, { cwd: this.folder, env: this.env, detached: true });
    await once(child, "spawn");
    const ended = new AbortController();
    const exited = once(child, "exit").then(() => ended.abort());
    const signal = (name: NodeJS.Signals): void => {
      if (child.pid && !ended.signal.aborted) process.kill(-child.pid, name);
    };
    const stop = (): void => signal("SIGTERM");
    process.once("exit", stop);
    this.#stack.defer(async () => {
      const force = setTimeout(signal, LONGEST_STOP_MS, "SIGKILL");
      process.off("exit", stop);
      stop();
      await exited.finally(() => clearTimeout(force));
    });

    let printed = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => (printed = (printed + text).slice(-4000)));
    }
    const patience = { retries: Infinity, factor: 1, minTimeout: 200, maxRetryTime: LONGEST_START_MS };
    // p-retry gives up at once on some errors of fetch, so each is passed on as a plain one.
    const attempt = (): Promise<unknown> => ready().catch((cause) => Promise.reject(new Error("Not ready", { cause })));
    await pRetry(attempt, { ...patience, signal: ended.signal }).catch((cause: unknown) => {
      throw new Error(`${program} did not start. It printed:\n${printed}`, { cause });
    });
  }

  /** Hands everything over to the caller, with what the application's jobs need to read its records. */
  finish<Records>(records: Records): Server & Records {
    const kept = this.#stack.move();
    const { url, password, folder } = this;
    return { url, password, folder, ...records, [Symbol.asyncDispose]: () => kept.disposeAsync() };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#stack.disposeAsync();
  }
}

export interface Api {
  get<T>(path: string, schema: z.ZodType<T>): Promise<T>;
  send(method: "GET" | "POST" | "PUT" | "PATCH", path: string, body?: unknown): Promise<Response>;
}

export function jsonApi(base: string, headers: Record<string, string> = {}): Api {
  const send: Api["send"] = async (method, path, body) => {
    const response = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json", ...headers },
      ...(body !== undefined && { body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(LONGEST_REQUEST_MS),
    });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return response;
  };
  return { send, get: async (path, schema) => schema.parse(await (await send("GET", path)).json()) };
}
