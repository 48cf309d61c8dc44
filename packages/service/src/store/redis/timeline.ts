import { TIMELINE_PAGE, type Thread } from "../records.ts";
import type { Timeline } from "../store.ts";
import { answerOf } from "./connection.ts";
import { pairsOf, tick, type Space } from "./space.ts";

/** Thumbnails are most of what a call leaves, and Redis keeps all in memory. */
export const THUMBNAIL_MS = 24 * 60 * 60 * 1000;

/** The keys of every thumbnail that the thread may still have. */
export async function thumbnailKeysOf({ redis, keys }: Space, thread: Thread): Promise<string[]> {
  const since = (Date.now() - 2 * THUMBNAIL_MS) * 1000;
  const entries = await answerOf(
    redis.zrangebyscoreBuffer(keys.thread(thread, "timeline"), since, "+inf", "WITHSCORES"),
  );
  return pairsOf(entries).map(([, id]) => keys.thumbnail(thread, Number(id.toString())));
}

export function redisTimeline({ redis, keys, leases, seals, headOf }: Space): Timeline {
  return {
    async add(thread, body) {
      const id = tick();
      await leases.write(thread.browserId, [["ZADD", keys.thread(thread, "timeline"), id, seals.entry.write(body)]]);
      return id;
    },
    summaryOf: async (thread) => (await headOf(thread)).summary,
    async changeSummary(thread, change) {
      const head = await headOf(thread);
      const sealed = seals.summary.write((head.summary = change(head.summary)));
      await leases.write(thread.browserId, [["HSET", keys.thread(thread, "window"), "summary", sealed]]);
    },
    /** Nothing depends on a thumbnail, and it expires, so Redis need not check the lease. */
    async setThumbnail(thread, id, picture) {
      if (!leases.termOf(thread.browserId)) return;
      await answerOf(redis.set(keys.thumbnail(thread, id), seals.thumbnail.write(picture), "PX", THUMBNAIL_MS));
    },
    async before(thread, before = Number.MAX_SAFE_INTEGER) {
      const key = keys.thread(thread, "timeline");
      const page = await answerOf(
        redis.zrevrangebyscoreBuffer(key, `(${before}`, "-inf", "WITHSCORES", "LIMIT", 0, TIMELINE_PAGE),
      );
      const entries = pairsOf(page).map(async ([body, score]) => {
        const id = Number(score.toString());
        const hasThumbnail = (await answerOf(redis.exists(keys.thumbnail(thread, id)))) === 1;
        return { id, hasThumbnail, ...seals.entry.read(body) };
      });
      return (await Promise.all(entries)).reverse();
    },
    async thumbnail(thread, id) {
      const sealed = await answerOf(redis.getBuffer(keys.thumbnail(thread, id)));
      return sealed ? seals.thumbnail.read(sealed) : undefined;
    },
  };
}
