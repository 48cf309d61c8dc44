import { z } from "zod";
import { answerOf, type Connection } from "./connection.ts";
import type { Space } from "./space.ts";

/** To and from the other nodes. Nothing is kept, so what cannot be sent is dropped. */
export interface Channel<Message> {
  send: (message: Message) => void;
  listen: (listener: (message: Message) => void) => void;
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
  await answerOf(listening.subscribe(channel));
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
