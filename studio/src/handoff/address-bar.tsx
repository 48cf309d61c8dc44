import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../icon.tsx";

/** Shows the origin alone, whole and in punycode: a path, a user name or a title is the page's to forge. */
export function AddressBar({ url, children }: { url: string; children: ComponentChildren }): VNode {
  const { origin = "null", protocol, hostname = "" } = URL.parse(url) ?? {};
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return (
    <div class="address-bar">
      <p class="address">
        <Icon name={protocol === "https:" ? "lock" : "globe"} />
        <strong>{origin === "null" ? "No site is open" : origin}</strong>
        {protocol === "http:" && !local && <span class="badge failed">Not encrypted</span>}
      </p>
      <span class="address-hint">Check the address before you type a password</span>
      {children}
    </div>
  );
}
