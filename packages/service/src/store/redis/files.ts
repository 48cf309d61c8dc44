// What one node keeps as files: profiles with their journals, and downloads. All of it comes here encrypted.
import type { ProfileStore } from "@windowseat/sandbox";
import type { DownloadPlace } from "../downloads.ts";
import type { Thread } from "../records.ts";
import { answerOf } from "./connection.ts";
import { tick, type Space } from "./space.ts";
import type { Write } from "./write-batch.ts";

export function redisProfiles({ bulk, keys, leases }: Space): ProfileStore {
  return {
    hold: (id) => leases.hold(id),
    read: async (id, file) => (await answerOf(bulk.getBuffer(keys.browser(id, file)))) ?? undefined,
    write: (id, file, sealed) =>
      leases.write(id, [["SET", keys.browser(id, file), sealed]], file === "journal" ? undefined : bulk),
    erase: (id, files) =>
      leases.write(
        id,
        files.map((file): Write => ["UNLINK", keys.browser(id, file)]),
      ),
  };
}

export function redisDownloads({ redis, bulk, keys, leases }: Space, thread: Thread): DownloadPlace {
  const [files, order] = [keys.thread(thread, "downloads"), keys.thread(thread, "download-order")];
  return {
    has: async (id) => (await answerOf(redis.hexists(files, id))) === 1,
    read: async (id) => (await answerOf(bulk.hgetBuffer(files, id))) ?? undefined,
    async write(id, sealed, most) {
      const old = await answerOf(redis.zrange(order, "0", String(-most)));
      const dropping = old.flatMap((each): Write[] => [
        ["HDEL", files, each],
        ["ZREM", order, each],
      ]);
      await leases.write(
        thread.browserId,
        [...dropping, ["HSET", files, id, sealed], ["ZADD", order, tick(), id]],
        bulk,
      );
    },
    erase: () =>
      leases.write(thread.browserId, [
        ["UNLINK", files],
        ["UNLINK", order],
      ]),
  };
}
