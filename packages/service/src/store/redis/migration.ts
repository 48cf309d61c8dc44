// From format 1, which had keys for each call, to format 2. Any part of it can be done twice, or by two nodes at once.
import { KEPT, type Thread } from "../records.ts";
import type { Threads } from "../store.ts";
import { callFields } from "./calls.ts";
import { answerOf } from "./connection.ts";
import { pairsOf, type Space } from "./space.ts";
import { THUMBNAIL_MS } from "./timeline.ts";

const THREADS_AT_ONCE = 50;
const lastPartOf = (key: string): string => key.slice(key.lastIndexOf(":") + 1);

async function moveThread({ redis, keys }: Space, thread: Thread): Promise<void> {
  const [window, log] = [keys.thread(thread, "window"), keys.thread(thread, "step-log")];
  const oldKey = (part: string): string => window.replace(/window$/, part);
  for (const key of await redis.zrange(oldKey("calls"), "0", "-1")) {
    const [[input, result], leftMs] = await Promise.all([redis.hmgetBuffer(key, "digest", "result"), redis.pttl(key)]);
    const [callField, resultField] = callFields(lastPartOf(key));
    const call = `${Date.now() + leftMs - KEPT.callMs} ${input?.toString()}`;
    if (input) await redis.hset(window, callField, call, resultField, result ?? "");
    await redis.unlink(key);
  }
  for (const [key, time] of pairsOf(await redis.zrange(oldKey("steps"), "0", "-1", "WITHSCORES"))) {
    for (const [index, sealed] of (await redis.lrangeBuffer(key, 0, -1)).entries())
      await redis.zadd(log, Number(time) + index, Buffer.concat([Buffer.from(lastPartOf(key)), sealed]));
    await redis.unlink(key);
  }
  for (const [sealed, id] of pairsOf(await redis.zrangeBuffer(oldKey("thumbnails"), "0", "-1", "WITHSCORES")))
    await redis.set(keys.thumbnail(thread, Number(id.toString())), sealed, "PX", THUMBNAIL_MS);
  await redis.unlink(...["calls", "steps", "thumbnails"].map(oldKey));
  await redis.zadd(keys.index("trimmed"), "NX", Date.now(), thread.key);
}

/** Browsers of different names share a Redis and its format's number, so each name notes its own migration. */
export async function migrate(space: Space, threads: Threads): Promise<void> {
  const { redis, keys } = space;
  if (await answerOf(redis.exists(keys.index("migrated")))) return;
  const uses = await threads.lastUsed("threads");
  while (uses.length > 0) {
    const moves = uses.splice(0, THREADS_AT_ONCE).map(async ({ id }) => {
      const thread = await threads.byKey(id);
      if (thread) await answerOf(moveThread(space, thread));
    });
    await Promise.all(moves);
  }
  await answerOf(redis.set(keys.index("migrated"), 2));
}
