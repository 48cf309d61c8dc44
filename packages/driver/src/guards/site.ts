import { getDomain } from "tldts";

export const originOf = (url: string): string => URL.parse(url)?.origin ?? "null";

/** The hosts under one registrable domain can share cookies, and cookies ignore ports. */
export function siteOf(url: string): string | undefined {
  const host = URL.parse(originOf(url))?.hostname;
  return host && (getDomain(host, { allowPrivateDomains: true }) ?? host);
}
