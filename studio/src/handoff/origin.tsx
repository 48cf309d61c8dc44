import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const SUBDOMAIN_CHARS = 24;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** The site behind an address, if there is one. A `blob:` address gives that of the site which made it. */
export function siteOf(url: string): URL | undefined {
  return URL.parse(URL.parse(url)?.origin ?? "") ?? undefined;
}

/** The list of public suffixes is as large as the rest of Studio, so the whole name stands in until it has loaded. */
function useRegisteredName(hostname: string): string {
  const [found, setFound] = useState<{ hostname: string; domain: string | null }>();
  useEffect(() => {
    import("tldts").then(
      ({ getDomain }) =>
        setFound({ hostname, domain: getDomain(hostname, { allowPrivateDomains: true, validateHostname: false }) }),
      console.error,
    );
  }, [hostname]);
  return (found?.hostname === hostname && found.domain) || hostname;
}

/**
 * The origin alone, in punycode: a path, a user name or a title is the page's to forge. So is a subdomain, which is
 * faint and cut short from the left, while the name that somebody had to register is bold and always whole.
 */
export function Origin({ site }: { site: URL }): VNode {
  const { origin, protocol, hostname, host } = site;
  const domain = useRegisteredName(hostname);
  const subdomain = hostname.slice(0, hostname.lastIndexOf(domain));
  return (
    <span class="origin" title={origin} dir="ltr" translate={false}>
      {`${protocol}//`}
      {subdomain.length > SUBDOMAIN_CHARS ? `…${subdomain.slice(-SUBDOMAIN_CHARS)}` : subdomain}
      <strong>{host.slice(subdomain.length)}</strong>
    </span>
  );
}

export function OriginWarnings({ site: { protocol, hostname } }: { site: URL }): VNode {
  return (
    <>
      {protocol === "http:" && !LOOPBACK.includes(hostname) && <span class="badge failed">Not encrypted</span>}
      {/(^|\.)xn--/.test(hostname) && <span class="badge paused">May imitate another name</span>}
    </>
  );
}
