import { EventEmitter } from "node:events";
import type { BaseCheckpointSaver, BaseStore } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { PostgresStore } from "@langchain/langgraph-checkpoint-postgres/store";
import { WindowseatError } from "@windowseat/protocol";
import { Pool } from "pg";
import { z } from "zod";
import type { Chats } from "../chats.ts";
import { CHATS_TABLE, PostgresChats } from "./postgres-chats.ts";
import { unavailable } from "./session.ts";

const VERSION = 1;
const schema = "windowseat";
const LIMITS = { connectionTimeoutMillis: 5000, query_timeout: 30_000, keepAlive: true };

const FORMAT_TABLE = `
  CREATE SCHEMA IF NOT EXISTS windowseat;
  CREATE TABLE IF NOT EXISTS windowseat.format (version integer NOT NULL);
  INSERT INTO windowseat.format SELECT ${VERSION} WHERE NOT EXISTS (SELECT FROM windowseat.format)`;

const formatRows = z.tuple([z.object({ version: z.int() })]);
/** The store makes a pool of its own, and an error on an idle connection that nobody hears ends the process. */
const storeInside = z.object({ core: z.object({ pool: z.instanceof(EventEmitter) }) });

/** What the nodes have in common of their runs. */
export interface SharedRuns {
  chats: Chats;
  checkpointer: BaseCheckpointSaver;
  store: BaseStore;
  close(): Promise<void>;
}

async function setUp(pool: Pool, others: { setup(): Promise<void> }[]): Promise<void> {
  const client = await pool.connect();
  try {
    // Nodes start together, and two that create one table collide.
    await client.query("SELECT pg_advisory_lock(hashtext('windowseat set-up'), 0)");
    await client.query(FORMAT_TABLE);
    const [{ version }] = formatRows.parse((await client.query("SELECT version FROM windowseat.format")).rows);
    if (version !== VERSION) {
      const message = `The chats in Postgres have format version ${version}, which this Windowseat does not know, and are left as they are. Upgrade Windowseat.`;
      throw new WindowseatError("damaged", message);
    }
    await client.query(CHATS_TABLE);
    for (const other of others) await other.setup();
  } finally {
    // Closing the connection frees the lock.
    client.release(true);
  }
}

export async function openSharedRuns(url: string): Promise<SharedRuns> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new WindowseatError("bad_option", "WINDOWSEAT_POSTGRES_URL has to be postgres://USER:PASSWORD@HOST:PORT/DB.");
  const config = { connectionString: url, ...LIMITS };
  const pool = new Pool(config);
  const checkpointer = new PostgresSaver(pool, undefined, { schema });
  const store = new PostgresStore({ connectionOptions: config, schema });
  const pools: EventEmitter[] = [pool, storeInside.parse(store).core.pool];
  for (const each of pools)
    each.on("error", () => {}).on("connect", (client: EventEmitter) => client.on("error", () => {}));
  const chats = new PostgresChats(pool, config);
  const close = async (): Promise<void> => {
    await Promise.all([chats.close(), pool.end(), store.stop()]);
  };
  try {
    await setUp(pool, [checkpointer, store]);
    await chats.ready();
    return { chats, checkpointer, store, close };
  } catch (error) {
    await close();
    throw unavailable(error);
  }
}
