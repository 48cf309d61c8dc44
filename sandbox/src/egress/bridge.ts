import { Agent, type ClientRequest, type ClientRequestArgs } from "node:http";
import type { Duplex } from "node:stream";
import type { Destination, TunnelRequest } from "@windowseat/protocol";

/** Below the time for which the usual servers keep an idle connection. */
const IDLE_MS = 2000;

/** The way to the agent's machine, where that is not this one. */
export interface Bridge {
  id: string;
  connect(to: Pick<TunnelRequest, "host" | "port">): Promise<Duplex>;
}

/** What a destination is called on the agent's machine, if it is there. */
export function bridgedHost({ host }: Destination): TunnelRequest["host"] | undefined {
  if (host === "localhost" || host.endsWith(".localhost")) return "localhost";
  return host === "[::1]" ? "::1" : host === "127.0.0.1" ? host : undefined;
}

export interface BridgedRoute {
  bridge: Bridge;
  to: Pick<TunnelRequest, "host" | "port">;
}

type Options = ClientRequestArgs & { route?: BridgedRoute };

/** Keeps HTTP connections over bridges for the next request, apart for each bridge. Node's own expects real sockets. */
export class BridgeAgent extends Agent {
  readonly #idle = new WeakMap<Duplex, NodeJS.Timeout>();

  constructor() {
    super({ keepAlive: true });
  }

  override getName({ route }: Options = {}): string {
    return JSON.stringify([route?.bridge.id, route?.to]);
  }

  override createConnection({ route }: Options, done: (error: Error | null, stream: Duplex) => void): undefined {
    const fail: (error: Error, ...none: never[]) => void = done;
    route?.bridge.connect(route.to).then((stream) => done(null, stream), fail);
  }

  override keepSocketAlive(stream: Duplex): boolean {
    this.#idle.set(stream, setTimeout(() => stream.destroy(), IDLE_MS).unref());
    return true;
  }

  override reuseSocket(stream: Duplex, request: ClientRequest): void {
    clearTimeout(this.#idle.get(stream));
    // Only Node's own method can remove the listener that it gave the idle stream, and it calls a socket's `ref`.
    super.reuseSocket(Object.assign(stream, { ref: () => stream }), request);
  }
}
