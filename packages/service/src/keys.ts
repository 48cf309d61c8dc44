// A key is `wsk_ID_SECRET`. Only a keyed digest of it is stored, so whoever can write to the store cannot make one.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { keyInfoSchema, USER_KEY_SECONDS, WindowseatError, type Input, type KeyInfo } from "@windowseat/protocol";
import type { Handlers, Parts } from "./parts.ts";

const KEY_FORM = /^wsk_([\da-f]{16})_[\w-]{32}$/;

/** Undefined for a key that is wrong, expired or revoked. */
export async function findKey({ store }: Parts, key: string): Promise<KeyInfo | undefined> {
  const [, id] = KEY_FORM.exec(key) ?? [];
  const record = id === undefined ? undefined : await store.keys.find(id);
  if (!record || !timingSafeEqual(Buffer.from(record.digest), Buffer.from(store.vault.sign(key)))) return undefined;
  const isOrphan = record.madeBy !== undefined && !(await store.keys.find(record.madeBy));
  return isOrphan ? undefined : keyInfoSchema.parse(record);
}

function secondsOf({ kind, userId, seconds }: Input<"createKey">): number | undefined {
  if ((kind === "user") !== (userId !== undefined))
    throw new WindowseatError("bad_input", "A key of the kind user needs a user id, and no other kind takes one.");
  if (kind !== "user") return seconds;
  if (seconds === undefined || seconds <= USER_KEY_SECONDS.most) return seconds ?? USER_KEY_SECONDS.usual;
  throw new WindowseatError("bad_input", "A user's key lasts a day at most. Make a new one when it has expired.");
}

export const KEY_HANDLERS = {
  async createKey({ store }, request) {
    const { name, kind, userId, madeBy } = request;
    if (madeBy !== undefined && kind !== "user")
      throw new WindowseatError("forbidden", "Only the server's own WINDOWSEAT_API_KEY can make a key of that kind.");
    const [seconds, id] = [secondsOf(request), randomBytes(8).toString("hex")];
    const key = `wsk_${id}_${randomBytes(24).toString("base64url")}`;
    const expiresAt = seconds === undefined ? undefined : new Date(Date.now() + seconds * 1000).toISOString();
    const info = { id, name, kind, userId, madeBy, createdAt: new Date().toISOString(), expiresAt };
    await store.keys.put(id, { ...info, digest: store.vault.sign(key) }, expiresAt ? Date.parse(expiresAt) : undefined);
    return { ...info, key };
  },

  async listKeys({ store }) {
    const all = await store.keys.all();
    const ids = new Set(all.map(({ id }) => id));
    const keys = all.filter(({ madeBy }) => madeBy === undefined || ids.has(madeBy));
    return { keys: keys.map((key) => keyInfoSchema.parse(key)).sort((a, b) => a.createdAt.localeCompare(b.createdAt)) };
  },

  async revokeKey({ store }, { id, madeBy }) {
    const record = await store.keys.find(id);
    if (!record || (madeBy !== undefined && record.madeBy !== madeBy))
      throw new WindowseatError(
        "not_found",
        `There is no key ${JSON.stringify(id.slice(0, 40))}. List the keys for their ids.`,
      );
    await store.keys.delete(id);
    return {};
  },
} satisfies Partial<Handlers>;
