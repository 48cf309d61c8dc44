import type { Client } from "@modelcontextprotocol/client";
import { asPlaywrightMcp, asWindowseat, show, type Contender } from "./support/contenders.ts";
import { median, ratio, table, type Cell } from "./support/figures.ts";
import { overHttp, overStdio, playwrightMcp, windowseat, type Program } from "./support/servers.ts";
import { serveSite } from "./support/site.ts";

type Connect = (stack: AsyncDisposableStack, program: Program) => Promise<Client>;

const byStdio: Connect = async (stack, program) => stack.use(await overStdio(program)).client;
const byHttp: Connect = async (stack, program) => stack.use(await overHttp(program)).connect();

/** From no process at all until a result shows a small page. */
export async function coldStart(rounds: number): Promise<string> {
  using site = await serveSite({ "/": "<!doctype html><title>Ready</title><h1>Ready when you are</h1>" });
  async function time(connect: Connect, program: Program, contender: (client: Client) => Contender): Promise<number> {
    await using stack = new AsyncDisposableStack();
    const began = performance.now();
    await show(contender(await connect(stack, program)), site.url, "Ready when you are");
    return performance.now() - began;
  }
  async function row(name: string, connect: Connect, ours: Program, peer: Program): Promise<Cell[]> {
    const [ourTimes, peerTimes]: [number[], number[]] = [[], []];
    for (let round = 0; round <= rounds; round++) {
      ourTimes.push(await time(connect, ours, asWindowseat));
      peerTimes.push(await time(connect, peer, asPlaywrightMcp));
    }
    const [ourMs, peerMs] = [median(ourTimes.slice(1)), median(peerTimes.slice(1))];
    return [name, ourMs, peerMs, ratio(ourMs, peerMs)];
  }
  const peerServer = await playwrightMcp("--host", "127.0.0.1", "--port", "0");
  return table(
    ["from a cold process", "Windowseat, ms", "Playwright MCP, ms", "ratio"],
    [
      await row("over stdio", byStdio, windowseat("mcp"), await playwrightMcp()),
      await row("over HTTP", byHttp, windowseat("serve", "--port", "0"), peerServer),
    ],
  );
}
