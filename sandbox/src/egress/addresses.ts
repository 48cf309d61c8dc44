import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

/** The address that a host spells, if it spells one. An IPv4 address inside an IPv6 one counts as itself. */
export function addressOf(host: string): Address | undefined {
  const bare = unbracketed(host);
  if (!ipaddr.isValid(bare)) return undefined;
  const address = ipaddr.process(bare);
  const translated = address.kind() === "ipv6" && address.match(NAT64);
  return translated ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

export function unbracketed(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}

export function isPublic(host: string): boolean {
  const address = addressOf(host);
  return address?.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

/** Connecting to the unspecified address reaches this machine too. */
export function isLoopback(host: string): boolean {
  const range = addressOf(host)?.range();
  return range === "loopback" || range === "unspecified";
}

export function sameAddress(a: string, b: string): boolean {
  const address = addressOf(a);
  return address !== undefined && address.toString() === addressOf(b)?.toString();
}
