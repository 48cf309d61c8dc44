import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../nodes/redis.ts";

/** Longer than a lease lasts. */
const DOWN_MS = 8000;

export interface KillableRedis extends AsyncDisposable {
  url: string;
  killAndRestart(): Promise<void>;
}

/** It writes each command to its file before it answers, so a kill loses nothing that it confirmed. */
export async function killableRedis(): Promise<KillableRedis> {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "soak-redis-"))];
  const flags = `--port ${port} --bind 127.0.0.1 --appendonly yes`.split(" ");
  const start = (): ChildProcess => spawn("redis-server", flags, { cwd: folder, stdio: "ignore" });
  const end = async (child: ChildProcess): Promise<unknown> => child.kill("SIGKILL") && once(child, "exit");
  let life = Promise.resolve(start());
  return {
    url: `redis://127.0.0.1:${port}`,
    async killAndRestart() {
      await (life = life
        .then(end)
        .then(() => sleep(DOWN_MS))
        .then(start));
    },
    [Symbol.asyncDispose]: () => life.then(end).then(() => rmSync(folder, { recursive: true })),
  };
}
