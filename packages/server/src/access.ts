// Who a request's key belongs to, and what that kind of key may do.
import { hash, timingSafeEqual } from "node:crypto";
import {
  KEY_SUBPROTOCOL,
  OPERATIONS,
  WindowseatError,
  type Fields,
  type KeyInfo,
  type KeyKind,
  type Operation,
  type OperationName,
} from "@windowseat/protocol";
import type { BrowserHost } from "@windowseat/service";
import type { Context, MiddlewareHandler } from "hono";

/** `server` is the server's own key, and `node` another node, which has checked the request's key already. */
export type Holder = Pick<KeyInfo, "name" | "userId"> & { kind: KeyKind | "server" | "node"; id?: string };

/** Gives undefined for a key that opens nothing. */
export type Keyring = (key: string) => Promise<Holder | undefined>;

declare module "hono" {
  interface ContextVariableMap {
    holder: Holder;
    /** Whether the request's key is still in force, for a stream that stays open. */
    isStillIn: () => Promise<boolean>;
  }
}

const RECHECK_MS = 5000;
const digest = (key: string): Buffer => hash("sha256", key, "buffer");

export function fixedKeys(keys: string[], holder: Holder): Keyring {
  const known = keys.map(digest);
  return async (given) => (known.some((key) => timingSafeEqual(key, digest(given))) ? holder : undefined);
}

export function serverKeyring(keys: string[], host: BrowserHost): Keyring {
  const own = fixedKeys(keys, { kind: "server", name: "the server's own" });
  return async (given) => (await own(given)) ?? host.findKey(given);
}

const bearerKey = (c: Context): string | undefined => /^Bearer +(.+)$/i.exec(c.req.header("authorization") ?? "")?.[1];

export function subprotocolKey(c: Context): string | undefined {
  const offered = c.req.header("sec-websocket-protocol")?.split(/\s*,\s*/);
  const encoded = offered?.find((name) => name.startsWith(KEY_SUBPROTOCOL))?.slice(KEY_SUBPROTOCOL.length);
  return encoded && Buffer.from(encoded, "base64url").toString();
}

export function requireKey(keyring: Keyring, keyOf = bearerKey): MiddlewareHandler {
  return async (c, next) => {
    const given = keyOf(c);
    const holder = given ? await keyring(given) : undefined;
    if (given && holder) {
      c.set("holder", holder);
      c.set("isStillIn", async () => (await keyring(given)) !== undefined);
      return next();
    }
    c.header("www-authenticate", "Bearer");
    const fault = given ? "wrong, expired or revoked" : "missing";
    const message = `The key is ${fault}. Send the server's WINDOWSEAT_API_KEY, or one of its keys, as "Authorization: Bearer KEY".`;
    throw new WindowseatError("unauthorized", message);
  };
}

/** Calls `end` soon after the request's key is revoked or expires. Returns the function that stops looking. */
export function whenKeyEnds(c: Context, end: () => void): () => void {
  const isStillIn = c.get("isStillIn");
  // A store that is away has revoked nothing.
  const look = (): void =>
    void isStillIn().then(
      (isIn) => isIn || end(),
      () => {},
    );
  const timer = setInterval(look, RECHECK_MS).unref();
  return () => clearInterval(timer);
}

export function requireKindIn({ kind }: Holder, kinds: readonly KeyKind[]): void {
  if (kind === "server" || kind === "node" || kinds.includes(kind)) return;
  const needed = kinds.length > 0 ? `a key of the kind ${kinds.join(" or ")}` : "the server's own WINDOWSEAT_API_KEY";
  throw new WindowseatError("forbidden", `A key of the kind ${kind} may not do this. Use ${needed}.`);
}

export function only(...kinds: KeyKind[]): MiddlewareHandler {
  return (c, next) => (requireKindIn(c.get("holder"), kinds), next());
}

/** The user as whom a request acts. A user's key acts as that user, whether or not the request says so. */
export function userOf({ userId: own }: Holder, named: unknown): unknown {
  if (own === undefined || (named ?? own) === own) return own ?? named;
  throw new WindowseatError("forbidden", "This key is for another user. Leave the user out of the request.");
}

/** A user's key reaches a handoff only in that user's threads, and never one that an operator holds. */
async function requireOwnHandoff(host: BrowserHost, userId: string, id: string): Promise<void> {
  const { thread, takenOver } = await host.readHandoff({ id });
  await host.listThreadHandoffs({ threadId: thread, userId });
  if (takenOver) throw new WindowseatError("forbidden", "An operator has taken this window over. Wait for them.");
}

/** The input of an operation as this holder may give it. */
export async function inputFor(holder: Holder, host: BrowserHost, name: OperationName, input: Fields): Promise<Fields> {
  const { shape }: Operation["input"] = OPERATIONS[name].input;
  if (holder.kind === "node") return input;
  if (holder.userId !== undefined && !("userId" in shape))
    await requireOwnHandoff(host, holder.userId, String(input.id));
  return {
    ...input,
    ...("userId" in shape && { userId: userOf(holder, input.userId) }),
    ...("by" in shape && { by: holder.name }),
    ...("madeBy" in shape && { madeBy: holder.id }),
  };
}
