import { z } from "zod";
import { bodyOf, handoffHeadSchema, threadSchema, type HandoffRecord, type Thread } from "../records.ts";
import type { HandoffRecords } from "../store.ts";
import { answerOf } from "./connection.ts";
import { jsonOf, type Space } from "./space.ts";
import type { Write } from "./write-batch.ts";

const storedSchema = handoffHeadSchema.extend({ body: z.base64() });
type Stored = z.infer<typeof storedSchema>;

/** Only the newest of a thread can be open. Changes read and then write, which the lease and the window's turn make safe. */
export function redisHandoffRecords({ redis, keys, leases, seals, headOf }: Space): HandoffRecords {
  const open = keys.index("handoffs");
  const stored = (thread: Thread, id: string): Promise<Stored | undefined> =>
    jsonOf(storedSchema, redis.hget(keys.thread(thread, "handoffs"), id));
  const unsealed = (thread: Thread, found: Stored | undefined): HandoffRecord | undefined =>
    found && { ...handoffHeadSchema.parse(found), ...seals.handoff.read(Buffer.from(found.body, "base64")), thread };

  async function newest(thread: Thread, evenIfReported: boolean): Promise<Stored | undefined> {
    const { handoff: id, reported } = await headOf(thread);
    return id && (evenIfReported || id !== reported) ? stored(thread, id) : undefined;
  }

  async function find(id: string): Promise<HandoffRecord | undefined> {
    const thread = await jsonOf(threadSchema, redis.get(keys.pointer("handoff", id)));
    return thread && unsealed(thread, await stored(thread, id));
  }

  function write(record: HandoffRecord, isNew = false): Promise<void> {
    const { thread, id } = record;
    const body = seals.handoff.write(bodyOf(record)).toString("base64");
    return leases.write(thread.browserId, [
      ["HSET", keys.thread(thread, "handoffs"), id, JSON.stringify({ ...handoffHeadSchema.parse(record), body })],
      ...(isNew ? [["HSET", keys.thread(thread, "window"), "handoff", id] satisfies Write] : []),
    ]);
  }

  return {
    find,
    async allOpen() {
      const found = (await answerOf(redis.zrange(open, "0", "-1"))).map(async (id) => {
        const record = await find(id);
        if (record?.state === "open") return [record];
        // One that is not there yet may be about to be, until its time is over.
        if (record || Number(await answerOf(redis.zscore(open, id))) < Date.now()) await answerOf(redis.zrem(open, id));
        return [];
      });
      return (await Promise.all(found)).flat();
    },
    async openIds(thread) {
      const last = await newest(thread, true);
      return last?.state === "open" ? [last.id] : [];
    },
    newestOf: async (thread) => unsealed(thread, await newest(thread, true)),
    unreported: async (thread) => unsealed(thread, await newest(thread, false)),
    async add(record) {
      const { id, thread, expiresAt } = record;
      await answerOf(
        Promise.all([redis.set(keys.pointer("handoff", id), JSON.stringify(thread)), redis.zadd(open, expiresAt, id)]),
      );
      await write(record, true);
      (await headOf(thread)).handoff = id;
    },
    async update(record) {
      if ((await stored(record.thread, record.id))?.state === "open") await write(record);
    },
    async markReported(thread) {
      const last = await newest(thread, false);
      if (!last || last.state === "open") return;
      await leases.write(thread.browserId, [["HSET", keys.thread(thread, "window"), "reported", last.id]]);
      (await headOf(thread)).reported = last.id;
    },
  };
}
