import { digest, KEPT, type RunRecord, type Thread } from "../records.ts";
import type { ProcedureRuns } from "../store.ts";
import { answerOf } from "./connection.ts";
import { fieldsOf, tick, type Space } from "./space.ts";

const LONGEST_ID_BYTES = 64;

/** Nothing writes a run this old, so it can be deleted without its browser's lease. */
async function deleteRun({ redis }: Space, index: string, key: string, id: string): Promise<void> {
  const call = await answerOf(redis.hget(key, `call of ${id}`));
  await answerOf(redis.hdel(key, id, `call of ${id}`, ...(call ? [call] : [])));
  await answerOf(redis.zrem(index, `${key} ${id}`));
}

export async function deleteRunsBefore(space: Space, thread: Thread, time: number): Promise<void> {
  const { keys, seals } = space;
  const key = keys.thread(thread, "runs");
  for await (const [field, value] of fieldsOf(space, key)) {
    // The other fields hold the id of a run or a call, which is shorter than anything sealed.
    if (value.length <= LONGEST_ID_BYTES) continue;
    const { name, at } = seals.run.read(value).run;
    if (Date.parse(at) < time) await deleteRun(space, keys.pointer("runs", name), key, field);
  }
}

export function redisProcedureRuns(space: Space): ProcedureRuns {
  const { redis, keys, leases, seals } = space;
  async function read(key: string, id: string | null | undefined): Promise<RunRecord | undefined> {
    const sealed = id ? await answerOf(redis.hgetBuffer(key, id)) : null;
    return sealed ? seals.run.read(sealed) : undefined;
  }
  async function by(thread: Thread, alias: string): Promise<RunRecord | undefined> {
    const key = keys.thread(thread, "runs");
    return read(key, await answerOf(redis.hget(key, alias)));
  }
  async function deleteOldest(index: string): Promise<void> {
    for (const place of await answerOf(redis.zrange(index, 0, -KEPT.runs - 1))) {
      const [key = "", id = ""] = place.split(" ");
      await deleteRun(space, index, key, id);
    }
  }
  return {
    async save(thread, callId, record) {
      const { id, name } = record.run;
      const [key, index] = [keys.thread(thread, "runs"), keys.pointer("runs", name)];
      const call = digest(callId);
      await leases.write(thread.browserId, [
        ["HSET", key, id, seals.run.write(record), call, id, `call of ${id}`, call, "last", id],
      ]);
      await answerOf(redis.zadd(index, "NX", tick(), `${key} ${id}`));
      await deleteOldest(index);
    },
    ofCall: (thread, callId) => by(thread, digest(callId)),
    lastOf: (thread) => by(thread, "last"),
    async named(name, limit) {
      const places = await answerOf(redis.zrevrange(keys.pointer("runs", name), 0, limit - 1));
      const runs = await Promise.all(places.map((place) => place.split(" ")).map(([key = "", id]) => read(key, id)));
      return runs.filter((run) => run !== undefined);
    },
  };
}
