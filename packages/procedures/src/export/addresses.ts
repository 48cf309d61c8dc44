import { regExpSourceOf } from "@windowseat/protocol";
import { regExp } from "./literals.ts";

const globSource = (glob: string): string => glob.split(/\*+/).map(regExpSourceOf).join(".*");

/** As in `wait` and `expect`, a glob may leave out the scheme or the whole origin, and need not mention the query. */
export function globPattern(glob: string): string {
  // A secret that was taken out of the address is unknown here.
  const source = globSource(glob.replace(/\{\{\w+\}\}/g, "*"));
  const head = /^(https?:\/\/|\*)/.test(glob)
    ? ""
    : glob.startsWith("/")
      ? String.raw`\w+://[^/]+`
      : String.raw`(\w+://)?`;
  return regExp(`^${head}${source}/?([?#].*)?$`);
}

/** The page at this address on another run, which brings other ids and another query. */
export function pagePattern(address: string): string | undefined {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const parts = url.pathname.split("/").map((part) => (/\d/.test(part) ? "[^/?#]+" : regExpSourceOf(part)));
  return regExp(`^${regExpSourceOf(url.origin)}${parts.join("/")}([?#]|$)`);
}
