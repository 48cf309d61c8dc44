import { setTimeout as sleep } from "node:timers/promises";
import {
  asWindowseatError,
  LIMITS,
  recordActivity,
  WindowseatError,
  type BrowserHost,
  type Policy,
} from "@windowseat/protocol";
import type { SharedStore } from "@windowseat/service";
import { exchange, parseAnswer, type Remote } from "../client/exchange.ts";
import type { Operation } from "./operations.ts";

/** Longer than a dead node's lease lasts, and than a node takes to drain. */
const PATIENCE_MS = 40_000;
const RETRY_MS = 150;
const LOOK_EVERY_MS = 1000;
const FORWARD_SECONDS = 2 * LIMITS.runSeconds + 60;

/** Nodes know each other by the secret key, which none but they have. */
export function nodeKeyOf({ vault }: SharedStore): string {
  return vault.sign("a node of this installation");
}

/** Takes work to the node that has a browser, in one hop. The node that gets it never passes it on. */
export class Router {
  readonly #local: BrowserHost;
  readonly #store: SharedStore;
  readonly #policy: Policy;

  constructor(local: BrowserHost, store: SharedStore, policy: Policy) {
    this.#local = local;
    this.#store = store;
    this.#policy = policy;
  }

  remote(url: string): Remote {
    return { url, apiKey: nodeKeyOf(this.#store), policy: this.#policy };
  }

  /** The address of the node that has the browser or is to start it; undefined for this one. */
  async locate(browserId: string | undefined): Promise<string | undefined> {
    const { leases, nodes } = this.#store;
    if (browserId === undefined || leases.has(browserId)) return undefined;
    const url = (await leases.holderOf(browserId)) ?? (await nodes.withRoom());
    return url === leases.nodeUrl ? undefined : url;
  }

  /** Tries again for as long as the browser is between nodes, so `work` has to be safe to repeat once it is sent. */
  async at<T>(
    browserId: string | undefined,
    work: (url: string | undefined) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    for (const patienceEnds = Date.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
      if (signal?.aborted) throw new WindowseatError("cancelled", "The call was cancelled.");
      const url = await this.locate(browserId);
      try {
        return await work(url);
      } catch (error) {
        const { code } = asWindowseatError(error);
        const isSilent = url !== undefined && (code === "unreachable" || code === "outcome_unknown");
        if (code !== "browser_locked" && !isSilent) throw error;
        if (Date.now() < patienceEnds) continue;
        if (code !== "unreachable") throw error;
        const message = `The node at ${url} has this browser and cannot be reached from this one. Check its WINDOWSEAT_NODE_URL.`;
        throw new WindowseatError(code, message, { cause: error });
      }
    }
  }

  perform<Input, Output>(
    browserId: string | undefined,
    operation: Operation<Input, Output>,
    input: Input,
  ): Promise<Output> {
    return this.at(browserId, (url) =>
      url && browserId ? this.forward(url, browserId, operation, input) : operation.perform(this.#local, input),
    );
  }

  /**
   * A frozen node takes a request and never answers, so the wait ends when it no longer has the lease.
   * @param outlives Whether the work goes on if this node goes away.
   */
  async forward<Input, Output>(
    url: string,
    browserId: string,
    { name, output }: Operation<Input, Output>,
    input: Input,
    { signal, outlives }: { signal?: AbortSignal; outlives?: boolean } = {},
  ): Promise<Output> {
    recordActivity({ type: "forwarded", operation: name });
    const moved = new AbortController();
    const look = async (): Promise<void> => {
      const isAlive = this.#store.nodes.others.includes(url);
      if (!isAlive && (await this.#store.leases.holderOf(browserId)) !== url) moved.abort();
    };
    const looking = setInterval(() => void look().catch(() => {}), LOOK_EVERY_MS);
    try {
      const request = { path: `/node/${name}`, body: { input, outlives }, seconds: FORWARD_SECONDS };
      const signals = signal ? [signal, moved.signal] : [moved.signal];
      return parseAnswer(output, await exchange(this.remote(url), { ...request, signal: AbortSignal.any(signals) }));
    } catch (error) {
      if (!moved.signal.aborted) throw error;
      const message =
        "The node that had this browser stopped answering, and may have acted. Look at the page before you try again.";
      throw new WindowseatError("outcome_unknown", message, { cause: error });
    } finally {
      clearInterval(looking);
    }
  }
}
