import type { z } from "zod";
import type { Seals, Thread } from "../records.ts";
import { answerOf, type Connection } from "./connection.ts";
import type { Keys } from "./keys.ts";
import type { Leases } from "./leases.ts";
import type { ThreadHead } from "./thread-heads.ts";

/** What each part of the Redis store works with. */
export interface Space {
  redis: Connection;
  /** For profiles and downloads, so that a large one does not hold up a lease's renewal. */
  bulk: Connection;
  keys: Keys;
  leases: Leases;
  seals: Seals;
  headOf: (thread: Thread) => Promise<ThreadHead>;
}

/** Redis answers with members and scores, or fields and values, in one flat list. */
export function pairsOf<T>(flat: T[]): [T, T][] {
  return flat.flatMap((first, index): [T, T][] => {
    const second = flat[index + 1];
    return index % 2 === 0 && second !== undefined ? [[first, second]] : [];
  });
}

/** A hash's fields and values, a few at a time. */
export async function* fieldsOf({ redis }: Space, key: string, pattern = "*"): AsyncGenerator<[string, Buffer]> {
  let cursor = "0";
  do {
    const [next, flat] = await answerOf(redis.hscanBuffer(key, cursor, "MATCH", pattern, "COUNT", 100));
    for (const [field, value] of pairsOf(flat)) yield [field.toString(), value];
    cursor = next.toString();
  } while (cursor !== "0");
}

export async function jsonOf<Schema extends z.ZodType>(
  schema: Schema,
  command: Promise<string | null>,
): Promise<z.output<Schema> | undefined> {
  const text = await answerOf(command);
  return text === null ? undefined : schema.parse(JSON.parse(text));
}

let lastTick = 0;

/** Microseconds since 1970, and never the same twice: an order that goes on when a browser moves to another node. */
export function tick(): number {
  return (lastTick = Math.max(lastTick + 1, Date.now() * 1000));
}
