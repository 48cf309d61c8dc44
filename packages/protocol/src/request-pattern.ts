import { matchesGlob } from "./glob.ts";
import { canonicalHost } from "./host-pattern.ts";

/** `METHOD URL`, where `*` stands for any method and for any run of characters in the URL. */
export interface RequestPattern {
  method: string;
  url: string;
}

/** Servers take many spellings for one path, and a guard errs on the side of matching. */
function plainSpelling(url: string): string {
  const decoded = url.replace(/(%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`a=${escaped}`).get("a") ?? escaped);
  return decoded
    .toLowerCase()
    .replace(/(?<!:)\/{2,}/g, "/")
    .replace(/\/(?=\?|$)/, "");
}

export function parseRequestPattern(text: string): RequestPattern | undefined {
  const [, method, scheme, authority, rest = ""] =
    /^([a-z]+|\*)\s+(https?|\*):\/\/([^/?\s]+)(\S*)$/i.exec(text.trim()) ?? [];
  if (!method || !scheme || !authority) return undefined;
  const origin = `${scheme}://${authority}`;
  return {
    method: method.toUpperCase(),
    url: plainSpelling((origin.includes("*") ? origin : (URL.parse(origin)?.origin ?? origin)) + rest),
  };
}

export function matchesRequest(pattern: RequestPattern, request: { method: string; url: string }): boolean {
  const url = URL.parse(request.url);
  if (!url || (pattern.method !== "*" && pattern.method !== request.method.toUpperCase())) return false;
  const page = `${url.protocol}//${canonicalHost(url.hostname)}${url.port && `:${url.port}`}${url.pathname}`;
  const spellings = [page, page + url.search].map(plainSpelling);
  return [...spellings, `${spellings[0]}/`].some((spelling) => matchesGlob(pattern.url, spelling));
}
