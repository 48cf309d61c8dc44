import type { VNode } from "preact";
import { Icon } from "../icon.tsx";
import { Origin, OriginWarnings, siteOf } from "./origin.tsx";

export function AddressBar({ url, loading }: { url: string; loading: boolean }): VNode {
  const site = siteOf(url);
  return (
    <div class="address">
      {loading ? (
        <span class="spinner" role="img" aria-label="Loading" />
      ) : (
        <Icon name={site?.protocol === "https:" ? "lock" : "globe"} />
      )}
      <p>
        {site ? <Origin site={site} /> : <span class="muted">No site is open</span>}
        {site && <OriginWarnings site={site} />}
      </p>
    </div>
  );
}
