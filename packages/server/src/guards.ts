import { checkPolicy, POLICY_HEADER, requestTooLarge } from "@windowseat/client";
import { WindowseatError, type Policy } from "@windowseat/protocol";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";

/** Where a server listens, and the address that others know it by. */
export interface Address {
  hostname: string;
  publicUrl?: string;
  /** The applications that may show a link's page in a frame. */
  frameOrigins?: string[];
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[::1\]|::1)$/i.test(hostname);
}

/** A page can point a name of its own at loopback, so a loopback server answers only to names that it knows. */
export function requireKnownHost({ hostname, publicUrl }: Address): MiddlewareHandler {
  const publicName = publicUrl && new URL(publicUrl).hostname;
  return (c, next) => {
    const asked = URL.parse(`http://${c.req.header("host") ?? ""}`)?.hostname ?? "";
    if (!isLoopback(hostname) || isLoopback(asked) || asked === publicName) return next();
    const message = "This server does not answer to that Host. Use localhost, or set WINDOWSEAT_PUBLIC_URL.";
    throw new WindowseatError("forbidden", message);
  };
}

export function requireOwnOrigin({ publicUrl }: Address): MiddlewareHandler {
  const publicOrigin = publicUrl && new URL(publicUrl).origin;
  return (c, next) => {
    const origin = c.req.header("origin");
    if (origin === undefined || origin === publicOrigin) return next();
    if (URL.parse(origin)?.host === new URL(c.req.url).host) return next();
    const message = "Pages of another Origin may not use this server. Behind a proxy, set WINDOWSEAT_PUBLIC_URL.";
    throw new WindowseatError("forbidden", message);
  };
}

export function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError() {
      throw requestTooLarge(maxSize);
    },
  });
}

export function requirePolicy(served: Policy): MiddlewareHandler {
  return (c, next) => {
    checkPolicy(c.req.header(POLICY_HEADER) ?? "", served);
    return next();
  };
}
