import type { Definition, Settings } from "@windowseat/protocol";
import { SavedProfile, type Vault } from "@windowseat/sandbox";
import { openRedisStore } from "./redis/redis-store.ts";
import { openSqliteStore } from "./sqlite/sqlite-store.ts";

export interface Move {
  definition: Definition;
  settings: Settings;
  redisUrl: string;
  /** The data folder's key, and the nodes'. */
  vaults: { from: Vault; to: Vault };
}

/** Copies each browser's logins, threads and tabs. What Redis has already is left as it is. */
export async function moveToRedis({
  definition,
  settings,
  redisUrl,
  vaults,
}: Move): Promise<{ copied: number; kept: string[] }> {
  const from = openSqliteStore(definition, settings, vaults.from);
  const to = await openRedisStore(redisUrl, definition, settings, vaults.to);
  const result = { copied: 0, kept: new Array<string>() };
  try {
    for (const { id } of await from.threads.lastUsed("browsers")) {
      using _ = await to.lease(id);
      if (await to.profiles.read(id, "journal")) {
        result.kept.push((await from.threads.browser(id))?.owner ?? id);
        continue;
      }
      for (const thread of await from.threads.ofBrowser(id)) {
        await to.threads.claim({ threadId: thread.threadId, userId: thread.userId ?? undefined });
        await to.threads.saveWindow(thread, await from.threads.windowOf(thread));
      }
      const [source, target] = [
        new SavedProfile(settings.dataDir, id, vaults.from),
        new SavedProfile(settings.dataDir, id, vaults.to, to.profiles),
      ];
      await source.copyTo(target);
      result.copied++;
    }
    return result;
  } finally {
    await Promise.all([from.close(), to.close()]);
  }
}
