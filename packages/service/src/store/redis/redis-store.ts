import {
  serviceEventSchema,
  tunnelRequestSchema,
  WindowseatError,
  type Definition,
  type Settings,
  type TunnelRequest,
} from "@windowseat/protocol";
import { openVault, type ProfileStore, type Vault } from "@windowseat/sandbox";
import { z } from "zod";
import { Downloads } from "../downloads.ts";
import { Seals } from "../records.ts";
import type { Store } from "../store.ts";
import { redisCallLog, redisSteps } from "./calls.ts";
import { batching, openChannel, type Channel } from "./channel.ts";
import { answerOf, connect, type Connection } from "./connection.ts";
import { deleteOld } from "./delete-old.ts";
import { redisExpiringRecords } from "./expiring-records.ts";
import { redisDownloads, redisProfiles } from "./files.ts";
import { redisHandoffRecords } from "./handoff-records.ts";
import { FORMAT, Keys } from "./keys.ts";
import { Leases } from "./leases.ts";
import { requireNoEviction } from "./memory.ts";
import { migrate } from "./migration.ts";
import { Nodes } from "./nodes.ts";
import { redisProcedureRuns } from "./procedure-runs.ts";
import type { Space } from "./space.ts";
import { threadHeads } from "./thread-heads.ts";
import { redisThreads } from "./threads.ts";
import { redisTimeline } from "./timeline.ts";

const COMMAND_MS = 2000;
const BULK_MS = 60_000;

/** A store that several nodes share, with what they need to find each other. */
export interface SharedStore extends Store {
  profiles: ProfileStore;
  leases: Leases;
  nodes: Nodes;
  tunnelRequests: Channel<TunnelRequest>;
}

/** A node with another key or an older release must not write at all. */
async function requireOwnData({ redis, keys, seals }: Space): Promise<void> {
  // It is read before it is written, since a full Redis refuses even a write that would change nothing.
  async function firstValue(key: string, own: string | Buffer): Promise<Buffer> {
    if (!(await answerOf(redis.exists(key)))) await answerOf(redis.set(key, own, "NX"));
    return (await answerOf(redis.getBuffer(key))) ?? Buffer.alloc(0);
  }
  const format = (await firstValue(keys.format, String(FORMAT))).toString();
  if (!(Number(format) <= FORMAT)) {
    const message = `The data in Redis has format version ${format}, which this Windowseat does not know, and is left as it is. Upgrade Windowseat.`;
    throw new WindowseatError("damaged", message);
  }
  const check = seals.json("the data in Redis", z.literal(true));
  check.read(await firstValue(keys.index("key-check"), check.write(true)));
  if (Number(format) < FORMAT) await answerOf(redis.set(keys.format, FORMAT));
}

export async function openRedisStore(
  url: string,
  definition: Definition,
  settings: Settings,
  opened?: Vault,
): Promise<SharedStore> {
  if (!settings.secretKey) {
    const message =
      "With WINDOWSEAT_REDIS_URL, set WINDOWSEAT_SECRET_KEY to the same long random string on every node.";
    throw new WindowseatError("bad_option", message);
  }
  const vault = opened ?? openVault(settings);
  const connections: Connection[] = [];
  const open = async (commandMs: number): Promise<Connection> => {
    const connection = await connect(url, commandMs);
    connections.push(connection);
    return connection;
  };
  const disconnect = (): void => connections.forEach((connection) => connection.disconnect());
  try {
    const [redis, keys] = [await open(COMMAND_MS), new Keys(definition.name)];
    const [leases, seals] = [new Leases(redis, keys), new Seals(vault)];
    const headOf = threadHeads(redis, keys, leases, seals);
    const space = { redis, bulk: await open(BULK_MS), keys, leases, seals, headOf };
    const threads = redisThreads(space, definition);
    await requireNoEviction(redis);
    await requireOwnData(space);
    await migrate(space, threads);
    const nodes = new Nodes(space);
    const listening = await open(COMMAND_MS);
    const events = batching(
      await openChannel(space, listening, "events", z.array(serviceEventSchema)),
      ({ type }) => type === "call" || type === "timeline",
    );
    return {
      vault,
      leases,
      nodes,
      keys: redisExpiringRecords(space, "keys", space.seals.key),
      erasures: redisExpiringRecords(space, "erasures", space.seals.entry),
      pendingTunnels: redisExpiringRecords(space, "pending-tunnels", space.seals.tunnel),
      threads,
      calls: redisCallLog(space),
      steps: redisSteps(space),
      timeline: redisTimeline(space),
      procedureRuns: redisProcedureRuns(space),
      handoffs: redisHandoffRecords(space),
      downloadsOf: (thread) => new Downloads(redisDownloads(space, thread), space.seals.download),
      profiles: redisProfiles(space),
      lease: (id) => leases.hold(id),
      isElsewhere: async (id) => !leases.has(id) && (await leases.holderOf(id)) !== undefined,
      deleteOld: (time) => deleteOld(space, threads, time),
      async ping() {
        await answerOf(redis.ping());
      },
      broadcast: events.send,
      onBroadcast: events.listen,
      tunnelRequests: await openChannel(space, listening, "tunnels", tunnelRequestSchema),
      async close() {
        await Promise.all([leases.released(), nodes.leave()]);
        disconnect();
      },
    };
  } catch (error) {
    disconnect();
    throw error;
  }
}
