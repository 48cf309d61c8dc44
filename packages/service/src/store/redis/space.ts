import type { z } from "zod";
import type { Seals } from "../records.ts";
import { answerOf, type Connection } from "./connection.ts";
import type { Keys } from "./keys.ts";
import type { Leases } from "./leases.ts";

/** What each part of the Redis store works with. */
export interface Space {
  redis: Connection;
  /** For profiles and downloads, so that a large one does not hold up a lease's renewal. */
  bulk: Connection;
  keys: Keys;
  leases: Leases;
  seals: Seals;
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
