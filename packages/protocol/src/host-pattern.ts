/** `host`, `host:port`, `*.host` or `*`. The host is spelled as `URL` spells it, so one address has one spelling. */
export interface HostPattern {
  kind: "any" | "exact" | "subdomains";
  host: string;
  port?: number;
}

export interface Destination {
  host: string;
  port: number;
}

/** Lower case, punycode, dotted IPv4, bracketed IPv6 and no final dot; undefined for what is no host. */
export function canonicalHost(host: string): string | undefined {
  if (/[\s/\\?#@*]/.test(host)) return undefined;
  const bracketed = host.includes(":") && !host.startsWith("[") ? `[${host}]` : host;
  return URL.parse(`http://${bracketed}`)?.hostname.replace(/\.$/, "") || undefined;
}

export function parseHostPattern(text: string): HostPattern | undefined {
  if (text === "*") return { kind: "any", host: "" };
  const [, wildcard, name = "", port] = /^(\*\.)?(\[[^\]]+\]|[^:]+)(?::(\d{1,5}))?$/.exec(text.trim()) ?? [];
  const host = canonicalHost(name);
  if (!host || (port !== undefined && (Number(port) < 1 || Number(port) > 65535))) return undefined;
  return { kind: wildcard ? "subdomains" : "exact", host, ...(port !== undefined && { port: Number(port) }) };
}

export function matchesHost(pattern: HostPattern, { host, port }: Destination): boolean {
  if (pattern.port !== undefined && pattern.port !== port) return false;
  if (pattern.kind === "any") return true;
  return pattern.kind === "exact" ? host === pattern.host : host.endsWith(`.${pattern.host}`);
}

/** Where an http, https, ws or wss URL connects to. */
export function destinationOf(address: string): Destination | undefined {
  const url = URL.parse(address);
  const host = url && /^(http|ws)s?:$/.test(url.protocol) ? canonicalHost(url.hostname) : undefined;
  if (!url || !host) return undefined;
  return { host, port: Number(url.port) || (url.protocol.endsWith("s:") ? 443 : 80) };
}

/** Whether an address is on one of these hosts, each written as in `allowList`. */
export function isListed(hosts: string[], address: string): boolean {
  const destination = destinationOf(address);
  return hosts.some((host) => {
    const pattern = parseHostPattern(host);
    return pattern && destination && matchesHost(pattern, destination);
  });
}
