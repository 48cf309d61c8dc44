import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { z } from "zod";

export interface RedisServer {
  url: string;
  client: Redis;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = z.object({ port: z.number() }).parse(probe.address());
  await once(probe.close(), "close");
  return port;
}

/** With an append-only file, as deployed. Its rewriting is off, since that would fall into one timing and not another. */
export async function startRedis(stack: AsyncDisposableStack, folder: string): Promise<RedisServer> {
  const port = await freePort();
  const settings = {
    port,
    bind: "127.0.0.1",
    dir: folder,
    save: "",
    appendonly: "yes",
    "auto-aof-rewrite-percentage": 0,
  };
  const child = spawn(
    "redis-server",
    Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
    { stdio: "ignore" },
  );
  await once(child, "spawn");
  stack.defer(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
  });
  const url = `redis://127.0.0.1:${port}`;
  const client = stack.adopt(new Redis(url), (it) => it.disconnect()).on("error", () => {});
  await client.ping();
  return { url, client };
}

export type Usage = Record<"commands" | "cpuMicros" | "bytesIn" | "bytesKept" | "events" | "seconds", number>;

async function usageOf(client: Redis): Promise<Usage> {
  const info = await client.info("all");
  const field = (name: string): number => Number(new RegExp(`^${name}[:=]([\\d.]+)`, "m").exec(info)?.[1] ?? 0);
  return {
    commands: field("total_commands_processed"),
    cpuMicros: (field("used_cpu_sys") + field("used_cpu_user")) * 1e6,
    bytesIn: field("total_net_input_bytes"),
    bytesKept: field("used_memory_dataset"),
    events: field("cmdstat_publish:calls"),
    seconds: performance.now() / 1000,
  };
}

/** What Redis itself says that it did during `work`, less what it does in that time when `idle`. */
export async function usedBy(client: Redis, work: () => Promise<unknown>, idle?: Usage): Promise<Usage> {
  const before = await usageOf(client);
  await work();
  const after = await usageOf(client);
  const seconds = after.seconds - before.seconds;
  const spent = (name: keyof Usage): number =>
    after[name] - before[name] - (idle ? (idle[name] / idle.seconds) * seconds : 0);
  return {
    commands: spent("commands"),
    cpuMicros: spent("cpuMicros"),
    bytesIn: spent("bytesIn"),
    events: spent("events"),
    bytesKept: after.bytesKept - before.bytesKept,
    seconds,
  };
}
