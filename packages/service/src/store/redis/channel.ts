import pRetry from "p-retry";
import { z } from "zod";
import type { Connection } from "./connection.ts";
import type { Space } from "./space.ts";

/** Long enough for a call's thumbnail to be told with the call. */
const LONGEST_WAIT_MS = 600;

/** To and from the other nodes. Nothing is kept, so what cannot be sent is dropped. */
export interface Channel<Message> {
  send: (message: Message) => void;
  listen: (listener: (message: Message) => void) => void;
}

/**
 * A full Redis refuses a subscription, and a cluster drops the first one when it learns its shards' addresses. Neither
 * may keep a node from starting, so this waits for one try and makes the rest in the background.
 */
async function subscribe(listening: Connection, channel: string): Promise<void> {
  const once = (): Promise<unknown> => listening.subscribe(channel);
  const retrying = { retries: Infinity, minTimeout: 250, maxTimeout: 2000, unref: true };
  const shouldRetry = (): boolean => listening.status !== "end";
  await once().catch(() => void pRetry(once, { ...retrying, shouldRetry }).catch(() => {}));
}

/** Sends messages in lists. Those that `canWait` wait a moment for others. */
export function batching<Message>(
  { send, listen }: Channel<Message[]>,
  canWait: (message: Message) => boolean,
): Channel<Message> {
  const waiting: Message[] = [];
  let timer: NodeJS.Timeout | undefined;
  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    send(waiting.splice(0));
  }
  return {
    send(message) {
      waiting.push(message);
      if (canWait(message)) timer ??= setTimeout(flush, LONGEST_WAIT_MS).unref();
      else flush();
    },
    listen: (listener) => listen((messages) => messages.forEach((message) => listener(message))),
  };
}

export async function openChannel<Message>(
  { redis, keys, seals }: Space,
  listening: Connection,
  name: "events" | "tunnels",
  schema: z.ZodType<Message>,
): Promise<Channel<Message>> {
  // Encrypted, since a handoff's event holds its link.
  const seal = seals.json("an event", z.object({ from: z.string(), event: schema }));
  const [from, channel] = [crypto.randomUUID(), keys.index(name)];
  await subscribe(listening, channel);
  return {
    send: (event) => void redis.publish(channel, seal.write({ from, event })).catch(() => {}),
    listen(listener) {
      listening.on("messageBuffer", (heardOn: Buffer, sealed: Buffer) => {
        if (heardOn.toString() !== channel) return;
        try {
          const heard = seal.read(sealed);
          if (heard.from !== from) listener(heard.event);
        } catch {
          // Channels cross Redis's databases, so this may be another installation's, or a newer release's.
        }
      });
    },
  };
}
