import { z } from "zod";
import { answerOf } from "./connection.ts";
import { writeEvenIfFull } from "./memory.ts";
import { jsonOf, type Space } from "./space.ts";

const BEAT_MS = 1000;
const SILENT_MS = 3000;

const nodeSchema = z.object({ url: z.string(), room: z.number(), draining: z.boolean() });
type NodeState = z.infer<typeof nodeSchema>;

/** The nodes that are alive, and how many more browsers each has room for. */
export class Nodes {
  readonly #space: Space;
  #capacity = 0;
  #others: NodeState[] = [];
  #draining = false;
  #beating: NodeJS.Timeout | undefined;

  constructor(space: Space) {
    this.#space = space;
  }

  /** As of the last beat. */
  get others(): string[] {
    return this.#others.map(({ url }) => url);
  }

  async join(url: string, capacity: number): Promise<void> {
    this.#space.leases.nodeUrl = url;
    this.#capacity = capacity;
    // A beat that is missed shows in readiness, and in the calls that fail.
    const beat = (): void => void this.#beat().catch(() => this.#space.leases.noteOutage());
    this.#beating = setInterval(beat, BEAT_MS).unref();
    await this.#beat();
  }

  /** The node for a browser that none has; undefined for this one, which comes first while it has room. */
  async withRoom(): Promise<string | undefined> {
    const own = this.#state();
    if (!own.draining && own.room > 0) return undefined;
    await this.#beat();
    const [best] = this.#others.filter(({ draining }) => !draining).sort((a, b) => b.room - a.room);
    return best && (own.draining || best.room > own.room) ? best.url : undefined;
  }

  /** Tells the others to send no new browser here. */
  async drain(): Promise<void> {
    this.#draining = true;
    await this.#beat().catch(() => {});
  }

  async leave(): Promise<void> {
    clearInterval(this.#beating);
    const { redis, keys, leases } = this.#space;
    await redis.del(keys.pointer("node", leases.nodeUrl)).catch(() => {});
  }

  #state(): NodeState {
    const { leases } = this.#space;
    return { url: leases.nodeUrl, room: this.#capacity - leases.count, draining: this.#draining };
  }

  async #beat(): Promise<void> {
    const { redis, keys } = this.#space;
    const [own, index] = [this.#state(), keys.index("nodes")];
    await writeEvenIfFull(redis, "SET", keys.pointer("node", own.url), JSON.stringify(own), "PX", SILENT_MS);
    const [, urls] = await Promise.all([
      writeEvenIfFull(redis, "SADD", index, own.url),
      answerOf(redis.smembers(index)),
    ]);
    const states = urls.map(async (url) => {
      const state = await jsonOf(nodeSchema, redis.get(keys.pointer("node", url)));
      if (!state) await answerOf(redis.srem(index, url));
      return state && url !== own.url ? [state] : [];
    });
    this.#others = (await Promise.all(states)).flat();
  }
}
