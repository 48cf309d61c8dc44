import { matchesGlob, WindowseatError } from "@windowseat/protocol";

/** The URL that a model means: it often leaves out the scheme, or gives a path on the current site. */
export function webAddress(given: string, current: string): string {
  const text = given.trim();
  if (text === "about:blank") return text;
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text.replace(/[\t\n\r]/g, ""));
  const isLocal = /^(localhost|127\.|\[::1\])/i.test(text);
  const url = hasScheme
    ? URL.parse(text)
    : /^[/?#.]/.test(text)
      ? URL.parse(text, current)
      : URL.parse(`${isLocal ? "http" : "https"}://${text}`);
  if (!url)
    throw new WindowseatError(
      "bad_input",
      `${JSON.stringify(text.slice(0, 200))} is not a URL. Give one such as https://example.com/.`,
    );
  if (url.protocol === "http:" || url.protocol === "https:") return url.href;
  throw new WindowseatError(
    "blocked",
    `${url.protocol} addresses are refused, and no option allows them. Use an http or https URL.`,
  );
}

/** A glob may leave out the scheme or the whole origin, and need not mention the query. */
export function urlMatches(glob: string, address: string): boolean {
  const url = URL.parse(address);
  if (!url) return false;
  const tails = [
    url.pathname + url.search + url.hash,
    url.pathname + url.search,
    url.pathname,
    url.pathname.replace(/\/$/, ""),
  ];
  return (
    [url.origin, url.host, ""].some((head) => tails.some((tail) => matchesGlob(glob, head + tail))) || glob === address
  );
}
