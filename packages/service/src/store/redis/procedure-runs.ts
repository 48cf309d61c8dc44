import { digest, KEPT, type RunRecord, type Thread } from "../records.ts";
import type { ProcedureRuns } from "../store.ts";
import { answerOf } from "./connection.ts";
import { tick, type Space } from "./space.ts";

export function redisProcedureRuns({ redis, keys, leases, seals }: Space): ProcedureRuns {
  async function read(key: string, id: string | null | undefined): Promise<RunRecord | undefined> {
    const sealed = id ? await answerOf(redis.hgetBuffer(key, id)) : null;
    return sealed ? seals.run.read(sealed) : undefined;
  }
  async function by(thread: Thread, alias: string): Promise<RunRecord | undefined> {
    const key = keys.thread(thread, "runs");
    return read(key, await answerOf(redis.hget(key, alias)));
  }
  return {
    async save(thread, callId, record) {
      const { id, name } = record.run;
      const [key, index] = [keys.thread(thread, "runs"), keys.pointer("runs", name)];
      await leases.write(thread.browserId, [
        ["HSET", key, id, seals.run.write(record), digest(callId), id, "last", id],
      ]);
      await answerOf(
        Promise.all([redis.zadd(index, "NX", tick(), `${key} ${id}`), redis.zremrangebyrank(index, 0, -KEPT.runs - 1)]),
      );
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
