import type { Seal } from "../records.ts";
import type { ExpiringRecords } from "../store.ts";
import { answerOf } from "./connection.ts";
import type { ExpiringKind } from "./keys.ts";
import type { Space } from "./space.ts";

export function redisExpiringRecords<Record>(
  { redis, keys }: Space,
  kind: ExpiringKind,
  seal: Seal<Record>,
): ExpiringRecords<Record> {
  const index = keys.index(kind);
  async function find(id: string): Promise<Record | undefined> {
    const sealed = await answerOf(redis.getBuffer(keys.pointer(kind, id)));
    return sealed ? seal.read(sealed) : undefined;
  }
  return {
    async put(id, record, expiresAt) {
      const [key, sealed] = [keys.pointer(kind, id), seal.write(record)];
      await answerOf(redis.zremrangebyscore(index, "-inf", Date.now()));
      await answerOf(redis.zadd(index, expiresAt ?? "+inf", id));
      await answerOf(
        expiresAt === undefined ? redis.set(key, sealed) : redis.set(key, sealed, "PXAT", Math.ceil(expiresAt)),
      );
    },
    find,
    async all() {
      const ids = await answerOf(redis.zrangebyscore(index, Date.now(), "+inf"));
      return (await Promise.all(ids.map(find))).filter((record) => record !== undefined);
    },
    async delete(id) {
      await answerOf(redis.del(keys.pointer(kind, id)));
      await answerOf(redis.zrem(index, id));
    },
  };
}
