import { WindowseatError } from "@windowseat/protocol";
import { recordActivity } from "@windowseat/runtime";
import { answerOf, type Connection } from "./connection.ts";
import type { Keys } from "./keys.ts";
import { writeEvenIfFull } from "./memory.ts";

/** A dead node's browsers are free after `lastsMs`. A live one gives a lease up `marginMs` before Redis would. */
export const LEASE = { lastsMs: 6000, renewMs: 1000, marginMs: 500 };

/** Runs commands only while the lease is the caller's. Each is its name, its count of arguments, and those. */
const FENCED = `
if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
local at = 2
for index = 2, #KEYS do
  local last = at + 1 + tonumber(ARGV[at + 1])
  redis.call(ARGV[at], KEYS[index], unpack(ARGV, at + 2, last))
  at = last + 1
end
return 1`;

export type Write = [command: string, key: string, ...args: (string | number | Buffer)[]];

export interface Held extends Disposable {
  /** Aborts if another node may have taken the browser. */
  lost: AbortSignal;
}

interface Lease {
  /** Never used again, which is what fences off a node that comes back. */
  value: string;
  taken: Promise<void>;
  holders: number;
  lost: AbortController;
  renewal?: NodeJS.Timeout;
  expiry?: NodeJS.Timeout;
}

const locked = (): WindowseatError =>
  new WindowseatError(
    "browser_locked",
    "Another node has this browser, and did not let go in time. Try again shortly.",
  );
const lost = (): WindowseatError =>
  new WindowseatError(
    "browser_lost",
    "This node lost its lease on the browser, since it or Redis stood still, and saved nothing more. Look at the page before you repeat anything.",
  );

/** This node's leases. One lasts for as long as anything here holds it: the running browser, or a call. */
export class Leases {
  /** This node's address, by which others reach its browsers. */
  nodeUrl = "";
  readonly #redis: Connection;
  readonly #keys: Keys;
  readonly #leases = new Map<string, Lease>();
  readonly #releases = new Set<Promise<unknown>>();

  constructor(redis: Connection, keys: Keys) {
    this.#redis = redis;
    this.#keys = keys;
  }

  get count(): number {
    return this.#leases.size;
  }

  has(browserId: string): boolean {
    return this.#leases.get(browserId)?.lost.signal.aborted === false;
  }

  /** The address of the node that has it. */
  async holderOf(browserId: string): Promise<string | undefined> {
    return (await answerOf(this.#redis.get(this.#keys.browser(browserId, "lease"))))?.split(" ")[1];
  }

  async hold(browserId: string): Promise<Held> {
    const lease = this.#leases.get(browserId) ?? this.#take(browserId);
    // Whatever began under a lost lease has to end first, or it would write under the new one.
    if (lease.lost.signal.aborted) throw locked();
    lease.holders++;
    let isReleased = false;
    const release = (): void => {
      if (!isReleased && --lease.holders === 0) this.#release(browserId, lease);
      isReleased = true;
    };
    await lease.taken.catch((error: unknown) => {
      release();
      throw error;
    });
    return { lost: lease.lost.signal, [Symbol.dispose]: release };
  }

  /** Does all of `writes`, or none if the lease is not this node's. */
  async write(browserId: string, writes: Write[], over: Connection = this.#redis): Promise<void> {
    const lease = this.#leases.get(browserId);
    if (!lease || lease.lost.signal.aborted) throw lost();
    if (await this.#fenced(browserId, lease, writes, over)) return;
    lease.lost.abort(lost());
    throw lost();
  }

  async released(): Promise<void> {
    await Promise.all(this.#releases);
  }

  async #fenced(browserId: string, { value }: Lease, writes: Write[], over = this.#redis): Promise<boolean> {
    const keys = [this.#keys.browser(browserId, "lease"), ...writes.map(([, key]) => key)];
    const args = writes.flatMap(([command, , ...rest]) => [command, rest.length, ...rest]);
    return (await answerOf(over.eval(FENCED, keys.length, ...keys, value, ...args))) === 1;
  }

  #take(browserId: string): Lease {
    const [key, value] = [this.#keys.browser(browserId, "lease"), `${crypto.randomUUID()} ${this.nodeUrl}`];
    const askedAt = performance.now();
    const taken = writeEvenIfFull(this.#redis, "SET", key, value, "PX", LEASE.lastsMs, "NX").then((answer) => {
      if (!answer) throw locked();
      this.#extend(lease, askedAt);
      lease.renewal = setInterval(() => void this.#renew(browserId, lease), LEASE.renewMs).unref();
    });
    const lease: Lease = { value, taken, holders: 0, lost: new AbortController() };
    lease.lost.signal.addEventListener("abort", () => recordActivity({ type: "lease_lost", browser: browserId }));
    this.#leases.set(browserId, lease);
    return lease;
  }

  /** Counted from when Redis was asked, so that this node is always the first to think it over. */
  #extend(lease: Lease, askedAt: number): void {
    clearTimeout(lease.expiry);
    const leftMs = askedAt + LEASE.lastsMs - LEASE.marginMs - performance.now();
    lease.expiry = setTimeout(() => lease.lost.abort(lost()), Math.max(0, leftMs)).unref();
  }

  async #renew(browserId: string, lease: Lease): Promise<void> {
    if (lease.lost.signal.aborted) return;
    const askedAt = performance.now();
    const renewal: Write = ["PEXPIRE", this.#keys.browser(browserId, "lease"), LEASE.lastsMs];
    // With no answer, the lease runs out by itself.
    const isOurs = await this.#fenced(browserId, lease, [renewal]).catch(() => undefined);
    if (isOurs) this.#extend(lease, askedAt);
    else if (isOurs === false) lease.lost.abort(lost());
  }

  #release(browserId: string, lease: Lease): void {
    clearInterval(lease.renewal);
    clearTimeout(lease.expiry);
    this.#leases.delete(browserId);
    const releasing = this.#fenced(browserId, lease, [["DEL", this.#keys.browser(browserId, "lease")]]).catch(() => {});
    this.#releases.add(releasing);
    void releasing.finally(() => this.#releases.delete(releasing));
  }
}
