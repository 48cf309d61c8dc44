import { type Destination, type EgressFailure, WindowseatError, destinationOf, messageOf } from "@windowseat/protocol";
import type { UpstreamProxy } from "@windowseat/upstream-proxy";
import { errnoOf } from "../profile/storage-error.ts";

const KEPT_MS = 60_000;
const KEPT_COUNT = 500;

const CAUSES = new Map<unknown, string>([
  ["ENOTFOUND", "no such host is known"],
  ["EAI_AGAIN", "its name could not be looked up"],
  ["ECONNREFUSED", "the connection was refused"],
  ["ECONNRESET", "the connection was closed without an answer"],
  ["ETIMEDOUT", "the connection timed out"],
]);

const keyOf = ({ host, port }: Destination): string => `${host}:${port}`;

/** Chromium learns only that a connection was dropped. The reason is kept here for the driver. */
export class Failures {
  readonly #latest = new Map<string, { failure: EgressFailure; at: number }>();

  record(destination: Destination, error: unknown, upstream?: UpstreamProxy): void {
    const cause = CAUSES.get(errnoOf(error)) ?? messageOf(error);
    const way = upstream ? ` through ${upstream.label}` : "";
    const message = `Could not reach ${keyOf(destination)}${way}: ${cause}. Check the address, and that the site is up.`;
    const code = error instanceof WindowseatError ? error.code : undefined;
    // Our own errors, such as the policy's or the store's, have their next step, and the site is not at fault.
    const failure: EgressFailure =
      code === "blocked" ? { code, message: cause } : { code: "navigation_failed", message: code ? cause : message };
    this.clear(destination);
    this.#latest.set(keyOf(destination), { failure, at: Date.now() });
    const [oldest] = this.#latest.keys();
    if (oldest && this.#latest.size > KEPT_COUNT) this.#latest.delete(oldest);
  }

  clear(destination: Destination): void {
    this.#latest.delete(keyOf(destination));
  }

  of(url: string): EgressFailure | undefined {
    const destination = destinationOf(url);
    const latest = destination && this.#latest.get(keyOf(destination));
    return latest && Date.now() - latest.at < KEPT_MS ? latest.failure : undefined;
  }
}
