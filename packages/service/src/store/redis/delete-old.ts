// Nothing writes what is this old, so it is deleted without its browser's lease.
import { KEPT, type Thread } from "../records.ts";
import type { Threads } from "../store.ts";
import { callFields } from "./calls.ts";
import { answerOf } from "./connection.ts";
import { deleteRunsBefore } from "./procedure-runs.ts";
import { fieldsOf, type Space } from "./space.ts";

async function deleteOldCalls(space: Space, thread: Thread): Promise<void> {
  const { redis, keys } = space;
  const key = keys.thread(thread, "window");
  for await (const [field] of fieldsOf(space, key, "result:*")) {
    const fields = callFields(field.slice(field.indexOf(":") + 1));
    const beganAt = Number.parseInt((await answerOf(redis.hget(key, fields[0]))) ?? "0");
    if (beganAt <= Date.now() - KEPT.callMs) await answerOf(redis.hdel(key, ...fields));
  }
}

/** Each thread is looked at once a day, or more often if less than a day is kept. The index says when it last was. */
export async function deleteOld(space: Space, threads: Threads, time: number): Promise<void> {
  const { redis, keys } = space;
  const index = keys.index("trimmed");
  for (const key of await answerOf(redis.zrangebyscore(index, "-inf", Math.max(time, Date.now() - KEPT.callMs)))) {
    const thread = await threads.byKey(key);
    if (!thread) continue;
    for (const part of ["step-log", "timeline"] as const)
      await answerOf(redis.zremrangebyscore(keys.thread(thread, part), "-inf", `(${time * 1000}`));
    await deleteOldCalls(space, thread);
    await deleteRunsBefore(space, thread, time);
    // A full Redis refuses this, and has to go on deleting.
    await redis.zadd(index, "XX", Date.now(), key).catch(() => {});
  }
}
