// Starts Windowseat and Playwright MCP as their users do, each in a new folder, and connects MCP clients to them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment, StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { chromiumPath, LOOPBACK_ONLY, VIEWPORT } from "./chromium.ts";
import { fetched, ROOT } from "./fetched.ts";

const SECRET_KEY = crypto.randomUUID();

export const PEER_VERSION = "0.0.86";
const LONGEST_START_MS = 60_000;
const LONGEST_STOP_MS = 20_000;

export interface Program {
  args: string[];
  env?: Record<string, string>;
  /** What its folder holds at the start, by file name. */
  files?: Record<string, string>;
}

export interface Running extends AsyncDisposable {
  pid: number;
}

export function windowseat(...args: string[]): Program {
  return {
    args: [join(ROOT, "bin/windowseat.js"), ...args, "--allow-localhost"],
    // With a key of its own, a run leaves none in the home folder.
    env: { WINDOWSEAT_CHROMIUM: chromiumPath(), WINDOWSEAT_SECRET_KEY: SECRET_KEY },
  };
}

export async function playwrightMcp(...args: string[]): Promise<Program> {
  const home = await fetched(`playwright-mcp-${PEER_VERSION}`, (run, folder) =>
    run("npm", "install", "--prefix", folder, `@playwright/mcp@${PEER_VERSION}`),
  );
  const config = join(home, "config.json");
  const launchOptions = { executablePath: chromiumPath(), args: [LOOPBACK_ONLY] };
  await writeFile(config, JSON.stringify({ browser: { launchOptions, contextOptions: { viewport: VIEWPORT } } }));
  const flags = ["--headless", "--isolated", "--config", config, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return { args: [join(home, "node_modules/@playwright/mcp/cli.js"), ...flags, ...args] };
}

async function newFolder(stack: AsyncDisposableStack, files: Program["files"] = {}): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "windowseat-bench-"));
  stack.defer(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return folder;
}

function newClient(stack: AsyncDisposableStack): Client {
  return stack.adopt(new Client({ name: "bench", version: "1" }), (client) => client.close());
}

function handedOver(stack: AsyncDisposableStack, pid: number | null | undefined): Running {
  if (!pid) throw new Error("The server did not start.");
  const kept = stack.move();
  return { pid, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}

export async function overStdio({ args, env, files }: Program): Promise<Running & { client: Client; folder: string }> {
  await using stack = new AsyncDisposableStack();
  const folder = await newFolder(stack, files);
  const transport = new StdioClientTransport({ command: process.execPath, args, env, cwd: folder });
  const client = newClient(stack);
  await client.connect(transport);
  return { client, folder, ...handedOver(stack, transport.pid) };
}

/** Waits for the server to print its address. Each client that `connect` gives is an MCP session of its own. */
export async function overHttp({
  args,
  env,
  files,
}: Program): Promise<
  Running & { url: string; key: string; connect(headers?: Record<string, string>): Promise<Client> }
> {
  await using stack = new AsyncDisposableStack();
  const key = crypto.randomUUID();
  const child = spawn(process.execPath, args, {
    cwd: await newFolder(stack, files),
    env: { ...getDefaultEnvironment(), WINDOWSEAT_API_KEY: key, ...env },
  });
  const exited = once(child, "exit");
  // A benchmark that is interrupted exits without disposing of anything.
  const stop = (): void => void child.kill();
  process.once("exit", stop);
  stack.defer(async () => {
    const force = setTimeout(() => child.kill("SIGKILL"), LONGEST_STOP_MS);
    process.off("exit", stop);
    stop();
    await exited.finally(() => clearTimeout(force));
  });
  const clients = stack.use(new AsyncDisposableStack());

  let printed = "";
  const port = await new Promise<string>((found, fail) => {
    const giveUp = (): void => fail(new Error(`The server printed no address:\n${printed}`));
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        const [, number] = /http:\/\/[\w.]+:(\d+)\s/.exec((printed += text)) ?? [];
        if (number) found(number);
      });
    }
    child.once("close", giveUp);
    setTimeout(giveUp, LONGEST_START_MS).unref();
  });

  async function connect(headers: Record<string, string> = {}): Promise<Client> {
    const client = newClient(clients);
    const requestInit = { headers: { ...headers, authorization: `Bearer ${key}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`), { requestInit }));
    return client;
  }
  return { url: `http://127.0.0.1:${port}`, key, connect, ...handedOver(stack, child.pid) };
}
