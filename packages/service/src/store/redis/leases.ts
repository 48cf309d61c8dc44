import { WindowseatError } from "@windowseat/protocol";
import { recordActivity } from "@windowseat/runtime";
import { answerOf, type Connection } from "./connection.ts";
import type { Keys } from "./keys.ts";
import { WriteBatch, type Write } from "./write-batch.ts";

/**
 * A dead node's browsers are free after `lastsMs`. A live one doubts a lease `marginMs` before that, and gives it up
 * if Redis has not answered for `outageMs`. Once Redis is back, each node has `graceMs` to take its leases up again.
 */
export const LEASE = { lastsMs: 6000, renewMs: 1000, marginMs: 500, outageMs: 300_000, graceMs: 4000 };

/**
 * KEYS are the lease, which expires, and its last holder, which does not. A full Redis refuses a script's first write
 * unless it frees memory, so each script deletes before it sets.
 */
const TAKE = `
if redis.call("EXISTS", KEYS[1]) == 1 or (ARGV[3] == "wait" and redis.call("EXISTS", KEYS[2]) == 1) then return 0 end
redis.call("DEL", KEYS[2])
redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
redis.call("SET", KEYS[2], ARGV[1])
return 1`;

/**
 * Runs commands only while the lease is the caller's, or has expired with nobody else taking it.
 * Each command is its name, its count of arguments, and those.
 */
const FENCED = `
if redis.call("GET", KEYS[1]) ~= ARGV[1] then
  if redis.call("GET", KEYS[2]) ~= ARGV[1] then return 0 end
  redis.call("DEL", KEYS[1])
  redis.call("SET", KEYS[1], ARGV[1], "PX", ${LEASE.lastsMs})
end
local at = 2
for index = 3, #KEYS do
  local last = at + 1 + tonumber(ARGV[at + 1])
  redis.call(ARGV[at], KEYS[index], unpack(ARGV, at + 2, last))
  at = last + 1
end
return 1`;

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
  batch: WriteBatch;
  /** When Redis was last asked about it and agreed. */
  confirmedAt: number;
  /** What is read under the lease stays true for as long as this object is the lease's. */
  term: object;
  renewal?: NodeJS.Timeout;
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

const isInDoubt = ({ confirmedAt }: Lease): boolean => performance.now() > confirmedAt + LEASE.lastsMs - LEASE.marginMs;

/** This node's leases. One lasts for as long as anything here holds it: the running browser, or a call. */
export class Leases {
  /** This node's address, by which others reach its browsers. */
  nodeUrl = "";
  readonly #redis: Connection;
  readonly #keys: Keys;
  readonly #leases = new Map<string, Lease>();
  readonly #releases = new Set<Promise<unknown>>();
  #outageAt = -Infinity;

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

  /** A key under which to keep what was read of a browser. There is none unless this node alone can change that. */
  termOf(browserId: string): object | undefined {
    const lease = this.#leases.get(browserId);
    return lease && !isInDoubt(lease) && !lease.lost.signal.aborted ? lease.term : undefined;
  }

  forgetReadings(browserId: string): void {
    this.#own(browserId).term = {};
  }

  noteOutage(): void {
    this.#outageAt = performance.now();
  }

  /** The address of the node that has it. */
  async holderOf(browserId: string): Promise<string | undefined> {
    return (await answerOf(this.#redis.get(this.#keys.browser(browserId, "lease"))))?.split(" ")[1];
  }

  async hold(browserId: string): Promise<Held> {
    const lease = this.#leases.get(browserId) ?? this.#take(browserId);
    lease.holders++;
    let isReleased = false;
    const release = (): void => {
      if (!isReleased && --lease.holders === 0) this.#release(browserId, lease);
      isReleased = true;
    };
    try {
      await lease.taken;
      if (isInDoubt(lease)) await this.#renew(browserId, lease);
      // Whatever began under a lost lease has to end first, or it would write under the new one.
      if (lease.lost.signal.aborted) throw locked();
    } catch (error) {
      release();
      throw error;
    }
    return { lost: lease.lost.signal, [Symbol.dispose]: release };
  }

  /** The browser's writes. A batch is done whole, or not at all if the lease is not this node's. */
  batchOf(browserId: string): WriteBatch {
    return this.#own(browserId).batch;
  }

  /** With `over`, the writes go by themselves on that connection. */
  async write(browserId: string, writes: Write[], over?: Connection): Promise<void> {
    const lease = this.#own(browserId);
    await (over ? this.#send(browserId, lease, writes, over) : lease.batch.add(writes));
  }

  async released(): Promise<void> {
    await Promise.all(this.#releases);
  }

  #own(browserId: string): Lease {
    const lease = this.#leases.get(browserId);
    if (!lease || lease.lost.signal.aborted) throw lost();
    return lease;
  }

  async #send(browserId: string, lease: Lease, writes: Write[], over = this.#redis): Promise<void> {
    const isOurs = await this.#fenced(browserId, lease, writes, over).catch((error: unknown) => {
      // The writes may or may not have been made.
      lease.term = {};
      throw error;
    });
    if (isOurs) return;
    lease.lost.abort(lost());
    throw lost();
  }

  #keysOf(browserId: string): [lease: string, holder: string] {
    return [this.#keys.browser(browserId, "lease"), this.#keys.browser(browserId, "holder")];
  }

  async #fenced(browserId: string, { value }: Lease, writes: Write[], over = this.#redis): Promise<boolean> {
    const keys = [...this.#keysOf(browserId), ...writes.map(([, key]) => key)];
    const args = writes.flatMap(([command, , ...rest]) => [command, rest.length, ...rest]);
    return (await answerOf(over.eval(FENCED, keys.length, ...keys, value, ...args))) === 1;
  }

  #take(browserId: string): Lease {
    const [value, confirmedAt] = [`${crypto.randomUUID()} ${this.nodeUrl}`, performance.now()];
    const manner = confirmedAt < this.#outageAt + LEASE.graceMs ? "wait" : "take";
    const asking = this.#redis.eval(TAKE, 2, ...this.#keysOf(browserId), value, LEASE.lastsMs, manner);
    const renew = (): void => void this.#renew(browserId, lease).catch(() => {});
    const taken = answerOf(asking).then((answer) => {
      if (answer !== 1) throw locked();
      lease.renewal = setInterval(renew, LEASE.renewMs).unref();
    });
    const batch = new WriteBatch((writes) => this.#send(browserId, lease, writes));
    const lease: Lease = { value, taken, holders: 0, lost: new AbortController(), batch, confirmedAt, term: {} };
    lease.lost.signal.addEventListener("abort", () => recordActivity({ type: "lease_lost", browser: browserId }));
    this.#leases.set(browserId, lease);
    return lease;
  }

  /** Counted from when Redis was asked, so that this node is always the first to doubt the lease. */
  async #renew(browserId: string, lease: Lease): Promise<void> {
    if (lease.lost.signal.aborted) return;
    const askedAt = performance.now();
    const renewal: Write = ["PEXPIRE", this.#keys.browser(browserId, "lease"), LEASE.lastsMs];
    try {
      if (await this.#fenced(browserId, lease, [renewal])) lease.confirmedAt = askedAt;
      else if (lease.holders > 0) lease.lost.abort(lost());
    } catch (error) {
      if (askedAt > lease.confirmedAt + LEASE.outageMs) lease.lost.abort(lost());
      throw error;
    }
  }

  #release(browserId: string, lease: Lease): void {
    clearInterval(lease.renewal);
    this.#leases.delete(browserId);
    const deletions = this.#keysOf(browserId).map((key): Write => ["DEL", key]);
    const releasing = this.#fenced(browserId, lease, deletions).catch(() => {});
    this.#releases.add(releasing);
    void releasing.finally(() => this.#releases.delete(releasing));
  }
}
