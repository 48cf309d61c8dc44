import { setImmediate as endOfTurn } from "node:timers/promises";

export type Write = [command: string, key: string, ...args: (string | number | Buffer)[]];

const LONGEST_DELAY_MS = 200;

/** The same effect in fewer commands: a hash's fields are set together, unless another command on it comes between. */
export function merged(writes: Write[]): Write[] {
  const lastOn = new Map<string, Write>();
  return writes.flatMap(([command, key, ...args]): Write[] => {
    const last = lastOn.get(key);
    if (command === "HSET" && last?.[0] === "HSET") return (last.push(...args), []);
    const write: Write = [command, key, ...args];
    lastOn.set(key, write);
    return [write];
  });
}

/** Joins the writes that are made for one browser in one turn of the event loop, in their order. */
export class WriteBatch {
  readonly #send: (writes: Write[]) => Promise<void>;
  #writes: Write[] = [];
  #next: Promise<void> | undefined;
  #delay: NodeJS.Timeout | undefined;
  /** The batch that took what was added with `addLater`. */
  #delayed: Promise<void> | undefined;

  constructor(send: (writes: Write[]) => Promise<void>) {
    this.#send = send;
  }

  add(writes: Write[]): Promise<void> {
    this.#writes = this.#writes.concat(writes);
    this.#next ??= endOfTurn().then(() => {
      this.#next = undefined;
      return this.#send(merged(this.#writes.splice(0)));
    });
    if (this.#delay) this.#delayed = this.#next;
    clearTimeout(this.#delay);
    this.#delay = undefined;
    return this.#next;
  }

  /** These go with the next batch, or shortly by themselves. `written` tells of a failure. */
  addLater(writes: Write[]): void {
    this.#writes.push(...writes);
    this.#delay ??= setTimeout(() => void this.add([]).catch(() => {}), LONGEST_DELAY_MS);
  }

  async written(): Promise<void> {
    if (this.#delay && this.#writes.length > 0) void this.add([]).catch(() => {});
    const delayed = this.#delayed;
    this.#delayed = undefined;
    await delayed;
  }
}
