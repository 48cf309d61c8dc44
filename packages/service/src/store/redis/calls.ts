// What a thread's calls leave behind: their results, their steps and their entries in the timeline.
import type { RecordedStep } from "@windowseat/protocol";
import { KEPT, TIMELINE_PAGE } from "../records.ts";
import type { CallLog, Steps, Timeline } from "../store.ts";
import { answerOf } from "./connection.ts";
import type { Write } from "./leases.ts";
import { tick, type Space } from "./space.ts";

/** Thumbnails are most of what a call leaves, and Redis keeps all in memory. They go this long after a thread's last. */
const THUMBNAILS_MS = 60 * 60 * 1000;

export function redisCallLog({ redis, keys, leases, seals }: Space): CallLog {
  return {
    async find(thread, callId) {
      const [digest, result] = await answerOf(
        redis.hmgetBuffer(keys.call(thread, "calls", callId), "digest", "result"),
      );
      return digest ? { digest: digest.toString(), result: result ? seals.result.read(result) : undefined } : undefined;
    },
    begin(thread, callId, digest) {
      const [key, list] = [keys.call(thread, "calls", callId), keys.thread(thread, "calls")];
      return leases.write(thread.browserId, [
        ["DEL", key],
        ["HSET", key, "digest", digest],
        ["PEXPIRE", key, KEPT.callMs],
        ["ZADD", list, Date.now(), key],
        ["ZREMRANGEBYSCORE", list, "-inf", Date.now() - KEPT.callMs],
      ]);
    },
    async finish(thread, callId, result) {
      const key = keys.call(thread, "calls", callId);
      if (await answerOf(redis.exists(key)))
        await leases.write(thread.browserId, [["HSET", key, "result", seals.result.write(result)]]);
    },
    // They expire by themselves.
    deleteOld() {},
  };
}

export function redisSteps({ redis, keys, leases, seals }: Space): Steps {
  const stepsAt = async (key: string): Promise<RecordedStep[]> =>
    (await answerOf(redis.lrangeBuffer(key, 0, -1))).map((body) => seals.step.read(body));
  return {
    add(thread, callId, step) {
      const key = keys.call(thread, "steps", callId);
      return leases.write(thread.browserId, [
        ["RPUSH", key, seals.step.write(step)],
        ["ZADD", keys.thread(thread, "steps"), "NX", tick(), key],
      ]);
    },
    ofCall: (thread, callId) => stepsAt(keys.call(thread, "steps", callId)),
    async ofThread(thread) {
      const calls = await answerOf(redis.zrange(keys.thread(thread, "steps"), "0", "-1"));
      return (await Promise.all(calls.map(stepsAt))).flat();
    },
  };
}

export function redisTimeline({ redis, keys, leases, seals }: Space): Timeline {
  const append = (browserId: string, key: string, id: number, sealed: Buffer, more: Write[] = []): Promise<void> =>
    leases.write(browserId, [
      ["ZADD", key, id, sealed],
      ["ZREMRANGEBYRANK", key, 0, -KEPT.timelineEntries - 1],
      ...more,
    ]);
  return {
    async add(thread, body) {
      const id = tick();
      await append(thread.browserId, keys.thread(thread, "timeline"), id, seals.entry.write(body));
      return id;
    },
    setThumbnail(thread, id, jpeg) {
      const key = keys.thread(thread, "thumbnails");
      return append(thread.browserId, key, id, seals.thumbnail.write(jpeg), [["PEXPIRE", key, THUMBNAILS_MS]]);
    },
    async before(thread, id = Number.MAX_SAFE_INTEGER) {
      const key = keys.thread(thread, "timeline");
      const bodies = await answerOf(redis.zrevrangebyscoreBuffer(key, `(${id}`, "-inf", "LIMIT", 0, TIMELINE_PAGE));
      const entries = bodies.reverse().map(async (body) => {
        const own = Number(await redis.zscore(key, body));
        const hasThumbnail = (await redis.zcount(keys.thread(thread, "thumbnails"), own, own)) > 0;
        return { id: own, hasThumbnail, body };
      });
      return (await answerOf(Promise.all(entries))).map(({ body, ...entry }) => ({
        ...entry,
        ...seals.entry.read(body),
      }));
    },
    async thumbnail(thread, id) {
      const [sealed] = await answerOf(redis.zrangebyscoreBuffer(keys.thread(thread, "thumbnails"), id, id));
      return sealed && seals.thumbnail.read(sealed);
    },
  };
}
