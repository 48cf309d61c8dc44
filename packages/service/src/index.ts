export { createHost, warmUp, type BrowserHost, type HostHelpers, type HostOptions, type ServeLinks } from "./host.ts";
export { oldestKept, sweepGapMs } from "./retention.ts";
export { threadFor } from "./store/records.ts";
export type { SharedStore } from "./store/redis/redis-store.ts";

/** On demand, so that one node does not load a Redis client. */
export const loadRedisStore = (): Promise<typeof import("./store/redis/redis-store.ts")> =>
  import("./store/redis/redis-store.ts");
export const loadMoveToRedis = (): Promise<typeof import("./store/move-to-redis.ts")> =>
  import("./store/move-to-redis.ts");
