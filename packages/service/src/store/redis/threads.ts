import { browserInfoSchema, ownerOf, type Definition } from "@windowseat/protocol";
import { digest, requireSameUser, threadFor, threadSchema, type Thread, type Use } from "../records.ts";
import type { Threads } from "../store.ts";
import { answerOf } from "./connection.ts";
import { THREAD_PARTS } from "./keys.ts";
import { jsonOf, pairsOf, type Space } from "./space.ts";
import { thumbnailKeysOf } from "./timeline.ts";
import type { Write } from "./write-batch.ts";

const ownerSchema = browserInfoSchema.pick({ name: true, scope: true, owner: true });

/** A claim and a tunnel are written without a lease: they say only who uses a thread, from where, and when. */
export function redisThreads(space: Space, definition: Definition): Threads {
  const { redis, keys, leases, seals, headOf } = space;
  const byKey = (key: string): Promise<Thread | undefined> =>
    jsonOf(threadSchema, redis.get(keys.pointer("thread", key)));
  const allOf = async (found: Promise<string[]>): Promise<Thread[]> =>
    (await Promise.all((await answerOf(found)).map(byKey))).filter((thread) => thread !== undefined);
  const ofBrowser = (id: string): Promise<Thread[]> => allOf(redis.smembers(keys.browser(id, "threads")));

  async function erase(thread: Thread): Promise<void> {
    const handoffs = await answerOf(redis.hkeys(keys.thread(thread, "handoffs")));
    await answerOf(Promise.all((await thumbnailKeysOf(space, thread)).map((key) => redis.unlink(key))));
    const own = THREAD_PARTS.map((part) => keys.thread(thread, part));
    const membership: Write = ["SREM", keys.browser(thread.browserId, "threads"), thread.key];
    await leases.write(thread.browserId, [...own.map((key): Write => ["UNLINK", key]), membership]);
    leases.forgetReadings(thread.browserId);
    const indexes = [keys.index("threads"), keys.index("trimmed")];
    const pointers = [...handoffs.map((id) => keys.pointer("handoff", id)), keys.pointer("thread", thread.key)];
    await answerOf(
      Promise.all([...pointers.map((key) => redis.del(key)), ...indexes.map((index) => redis.zrem(index, thread.key))]),
    );
  }

  return {
    async claim(caller) {
      const thread = threadFor(definition, caller);
      const { key, browserId } = thread;
      const pointer = keys.pointer("thread", key);
      const [, first] = await Promise.all([answerOf(redis.set(pointer, JSON.stringify(thread), "NX")), byKey(key)]);
      requireSameUser(first, caller);
      await answerOf(
        Promise.all([
          first?.browserId === browserId || redis.set(pointer, JSON.stringify(thread)),
          redis.set(keys.browser(browserId, "owner"), JSON.stringify(ownerOf(definition, caller))),
          redis.sadd(keys.browser(browserId, "threads"), key),
          redis.zadd(keys.index("browsers"), Date.now(), browserId),
          redis.zadd(keys.index("threads"), Date.now(), key),
          redis.zadd(keys.index("trimmed"), "NX", Date.now(), key),
        ]),
      );
      return thread;
    },
    byId: (threadId) => byKey(digest(definition.name, threadId)),
    ofBrowser,
    byKey,
    async lastUsed(kind, after, limit = Infinity) {
      const [index, latest] = [keys.index(kind), after?.usedAt ?? "+inf"];
      const isPast = ({ id, usedAt }: Use): boolean => !after || usedAt < after.usedAt || id < after.id;
      // Those that share the cursor's millisecond may be on either side of it.
      const count = limit === Infinity ? -1 : limit + (await answerOf(redis.zcount(index, latest, latest)));
      const found = await answerOf(redis.zrevrangebyscore(index, latest, "-inf", "WITHSCORES", "LIMIT", 0, count));
      return pairsOf(found)
        .map(([id, usedAt]) => ({ id, usedAt: Number(usedAt) }))
        .filter(isPast)
        .slice(0, limit);
    },
    async browser(id) {
      const [owner, threads] = await Promise.all([
        jsonOf(ownerSchema, redis.get(keys.browser(id, "owner"))),
        ofBrowser(id),
      ]);
      return owner && { id, ...owner, threads: threads.map(({ threadId }) => threadId) };
    },
    async usedAt(id) {
      const time = await answerOf(redis.zscore(keys.index("browsers"), id));
      return time === null ? undefined : Number(time);
    },
    tunnelOf: async (id) => (await answerOf(redis.get(keys.browser(id, "tunnel")))) ?? undefined,
    async setTunnel(id, tunnel) {
      await answerOf(redis.set(keys.browser(id, "tunnel"), tunnel));
    },
    async windowOf(thread) {
      const [nextId, tabs] = await answerOf(redis.hmgetBuffer(keys.thread(thread, "window"), "nextId", "tabs"));
      return { nextId: Number(nextId?.toString() ?? 1), ...(tabs ? seals.tabs.read(tabs) : { tabs: [], current: 0 }) };
    },
    async saveWindow(thread, { nextId, ...tabs }) {
      const [key, head] = [keys.thread(thread, "window"), await headOf(thread)];
      head.nextId = Math.max(nextId, head.nextId);
      await leases.write(thread.browserId, [["HSET", key, "nextId", head.nextId, "tabs", seals.tabs.write(tabs)]]);
    },
    async delete(threads, browserId) {
      for (const thread of threads) await erase(thread);
      if (!browserId) return;
      await leases.write(browserId, [
        ["DEL", keys.browser(browserId, "owner")],
        ["DEL", keys.browser(browserId, "tunnel")],
        ["DEL", keys.browser(browserId, "threads")],
      ]);
      await answerOf(redis.zrem(keys.index("browsers"), browserId));
    },
  };
}
