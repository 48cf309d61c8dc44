import { WindowseatError } from "@windowseat/protocol";
import { Cluster } from "ioredis";
import { answerOf, type Connection } from "./connection.ts";

/** Redis refuses a script's first write while it is full, unless that write frees memory. Later ones then pass. */
const EVEN_IF_FULL = `
redis.call("DEL", KEYS[2])
return redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))`;

/** For the few small writes without which a node could not start, or erase anything to make room. */
export function writeEvenIfFull(
  redis: Connection,
  command: "SET" | "SADD",
  key: string,
  ...args: (string | number)[]
): Promise<unknown> {
  // A cluster puts a key on the shard of its part in braces, or else of all of it.
  const unused = key.includes("{") ? `${key}:none` : `{${key}}:none`;
  return answerOf(redis.eval(EVEN_IF_FULL, 2, key, unused, command, ...args));
}

/** Managed services turn `CONFIG` off, so this reads `INFO`. A user who may not run that either is not checked. */
export async function requireNoEviction(redis: Connection): Promise<void> {
  for (const server of redis instanceof Cluster ? redis.nodes("master") : [redis]) {
    const info = await server.info("memory").catch(() => "");
    const [, policy = "noeviction"] = /^maxmemory_policy:(\S+)/m.exec(info) ?? [];
    if (policy === "noeviction" || /^maxmemory:0\s/m.test(info)) continue;
    const message = `Redis has the maxmemory-policy ${policy}, under which it could drop the only copy of a login. Set it to noeviction.`;
    throw new WindowseatError("bad_option", message);
  }
}
