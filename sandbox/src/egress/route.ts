import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import http from "node:http";
import https from "node:https";
import { type LookupFunction, connect, isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { type Duplex, addAbortSignal } from "node:stream";
import { type Destination, WindowseatError } from "@windowseat/protocol";
import { getProxyForUrl } from "proxy-from-env";
import { isLoopback, unbracketed } from "./addresses.ts";
import { type BridgedRoute, bridgedHost } from "./bridge.ts";
import { type EgressRules, allowedAddresses } from "./policy.ts";

/** Straight to addresses that passed the policy, through the proxy that the environment names, or over a bridge. */
export type Route = { addresses: string[] } | { upstream: URL } | BridgedRoute;

export const thisMachine: Pick<EgressRules, "resolve" | "machineAddresses"> = {
  resolve: async (name) => (await lookup(name, { all: true })).map(({ address }) => address),
  machineAddresses: () =>
    Object.values(networkInterfaces()).flatMap((entries = []) => entries.map(({ address }) => address)),
};

export async function routeTo(destination: Destination, scheme: "http" | "https", rules: EgressRules): Promise<Route> {
  const upstream = getProxyForUrl(`${scheme}://${destination.host}:${destination.port}`);
  // Behind a company's proxy, outside names often resolve only there.
  const resolve = (name: string): Promise<string[]> => rules.resolve(name).catch(() => []);
  const addresses = await allowedAddresses(destination, upstream ? { ...rules, resolve } : rules);
  const host = bridgedHost(destination);
  const bridge = host && (await rules.bridge?.());
  if (host && bridge) return { bridge, to: { host, port: destination.port } };
  if (!upstream || addresses.some(isLoopback)) return { addresses };
  const url = URL.parse(upstream);
  if (url && /^https?:$/.test(url.protocol)) return { upstream: url };
  throw new WindowseatError("navigation_failed", "HTTPS_PROXY, HTTP_PROXY and ALL_PROXY must be http or https URLs");
}

/** Options that connect to the checked addresses: a second look-up could give another answer. */
export function pinnedTo(
  { host, port }: Destination,
  addresses: string[],
): Destination & { lookup: LookupFunction; autoSelectFamily: true; noDelay: true } {
  const found: LookupAddress[] = addresses.map((address) => ({ address, family: isIP(address) }));
  const answer: LookupFunction = (_name, _options, done) => process.nextTick(done, null, found);
  return { host: unbracketed(host), port, lookup: answer, autoSelectFamily: true, noDelay: true };
}

export function requestUpstream(
  upstream: URL,
  options: { method?: string; path?: string; headers: string[]; signal: AbortSignal },
): http.ClientRequest {
  const login = `${decodeURIComponent(upstream.username)}:${decodeURIComponent(upstream.password)}`;
  const authorization = login === ":" ? [] : ["Proxy-Authorization", `Basic ${Buffer.from(login).toString("base64")}`];
  const headers = [...options.headers, ...authorization];
  // Named outright, or Node would check the proxy's certificate against the Host header.
  const servername = isIP(unbracketed(upstream.hostname)) ? "" : upstream.hostname;
  return upstream.protocol === "https:"
    ? https.request(upstream.origin, { ...options, headers, servername, agent: false })
    : http.request(upstream.origin, { ...options, headers, agent: false });
}

export function upstreamRefusal(upstream: URL, status: number | undefined): Error {
  const hint = status === 407 ? ", so check the user and password in its URL" : "";
  return new Error(`the upstream proxy ${upstream.host} answered ${status}${hint}`);
}

export function openTunnel(destination: Destination, route: Route, signal: AbortSignal): Promise<Duplex> {
  if ("bridge" in route) return route.bridge.connect(route.to).then((stream) => addAbortSignal(signal, stream));
  return new Promise((resolve, reject) => {
    if ("addresses" in route) {
      const socket = connect({ ...pinnedTo(destination, route.addresses), signal }).unref();
      socket.on("connect", () => resolve(socket)).on("error", reject);
      return;
    }
    const path = `${destination.host}:${destination.port}`;
    requestUpstream(route.upstream, { method: "CONNECT", path, headers: ["Host", path], signal })
      .on("socket", (socket) => socket.unref())
      .on("connect", ({ statusCode }, socket, head) => {
        socket.on("error", reject).unshift(head);
        if (statusCode === 200) resolve(socket.setNoDelay());
        else socket.destroy(upstreamRefusal(route.upstream, statusCode));
      })
      .on("error", reject)
      .end();
  });
}
