// What grows with a fleet that this machine cannot hold: leases, and nodes that listen for events.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { usedBy, type RedisServer, type Usage } from "./redis.ts";
import { digest, Keys, Leases } from "./store-parts.ts";

export const LEASES = 1000;
export const LISTENERS = 100;
export const EVENTS = 500;
/** About a sealed `call` event. */
const EVENT_BYTES = 200;

/** The store's own leases, with no browser behind them. They are taken over a second, so their renewals are spread. */
export async function holdingLeases({ client }: RedisServer, idle: Usage): Promise<Usage> {
  using stack = new DisposableStack();
  const connection = stack.adopt(client.duplicate(), (it) => it.disconnect());
  await connection.ping();
  const leases = new Leases(connection, new Keys("leases"));
  leases.nodeUrl = "http://10.0.100.100:4747";
  using held = new DisposableStack();
  const { bytesKept } = await usedBy(client, () =>
    Promise.all(
      Array.from({ length: LEASES }, async (_, index) =>
        held.use(await sleep(index).then(() => leases.hold(digest(String(index))))),
      ),
    ),
  );
  const usage = await usedBy(client, () => sleep(4000), idle);
  held.dispose();
  await leases.released();
  return { ...usage, bytesKept };
}

/** One event at a time, so Redis writes each to each listener by itself. Under load it would join some. */
export async function tellingListeners({ client }: RedisServer, idle: Usage): Promise<Usage> {
  using stack = new DisposableStack();
  const listeners = Array.from({ length: LISTENERS }, () => stack.adopt(client.duplicate(), (it) => it.disconnect()));
  await Promise.all(listeners.map((listener) => listener.subscribe("bench")));
  const publish = async (): Promise<void> => {
    for (let sent = 0; sent < EVENTS; sent++) await client.publish("bench", randomBytes(EVENT_BYTES));
  };
  return await usedBy(client, publish, idle);
}
