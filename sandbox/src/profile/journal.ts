import { EVERY_SITE, type StorageChange } from "@windowseat/protocol";
import { z } from "zod";

const cookieSchema = z.object({
  name: z.string(),
  value: z.string(),
  domain: z.string(),
  path: z.string(),
  /** Seconds since 1970; -1 for a session cookie. */
  expires: z.number(),
  httpOnly: z.boolean(),
  secure: z.boolean(),
  sameSite: z.enum(["Strict", "Lax", "None"]).optional(),
  priority: z.enum(["Low", "Medium", "High"]).optional(),
  sourceScheme: z.enum(["Unset", "NonSecure", "Secure"]).optional(),
  sourcePort: z.number().optional(),
  partitionKey: z.object({ topLevelSite: z.string(), hasCrossSiteAncestor: z.boolean() }).optional(),
});

export const journalSchema = z.object({
  version: z.literal(1),
  cookies: z.array(cookieSchema),
  storage: z.array(z.object({ origin: z.string(), key: z.string().optional(), value: z.string().optional() })),
  // The first release did not note where somebody signed in, so that may be anywhere.
  signedInSites: z.array(z.string()).default([EVERY_SITE]),
  evaluatedOrigins: z.array(z.string()).default([]),
  /** Where sites have used localStorage, since Chromium cannot list that. */
  storageOrigins: z.array(z.string()).default([]),
});

/** All cookies, and the localStorage changes since the profile was last sealed after a clean stop. */
export type Journal = z.infer<typeof journalSchema>;
export type Cookie = z.infer<typeof cookieSchema>;

export const EMPTY_JOURNAL: Journal = {
  version: 1,
  cookies: [],
  storage: [],
  signedInSites: [],
  evaluatedOrigins: [],
  storageOrigins: [],
};

/** Twice what Chromium lets one origin store. */
const MAX_CHARS = 10 * 1024 * 1024;

const sizeOf = ({ origin, key = "", value = "" }: StorageChange): number => origin.length + key.length + value.length;

/** localStorage changes, reduced to the fewest that have the same effect. */
export class StorageChanges {
  readonly #origins = new Map<string, { chars: number; byKey: Map<string | undefined, StorageChange> }>();
  readonly #maxChars: number;
  #chars = 0;
  /** Grows with every change that has an effect. */
  revision = 0;

  constructor(earlier: StorageChange[], maxChars: number = MAX_CHARS) {
    this.#maxChars = maxChars;
    for (const change of earlier) this.note(change);
  }

  note(change: StorageChange): void {
    if (change.key === undefined) this.#forget(change.origin);
    const origin = this.#origins.get(change.origin) ?? {
      chars: 0,
      byKey: new Map<string | undefined, StorageChange>(),
    };
    const replaced = origin.byKey.get(change.key);
    if (replaced && replaced.value === change.value) return;
    const growth = sizeOf(change) - (replaced ? sizeOf(replaced) : 0);
    origin.byKey.set(change.key, change);
    origin.chars += growth;
    this.#origins.set(change.origin, origin);
    this.#chars += growth;
    this.revision++;
    if (this.#chars <= this.#maxChars) return;
    // The greediest origin is left to Chromium's own flushing, so that it cannot crowd out another's token.
    const [greediest] = [...this.#origins].reduce((a, b) => (b[1].chars > a[1].chars ? b : a));
    this.#forget(greediest);
  }

  list(): StorageChange[] {
    return [...this.#origins.values()].flatMap(({ byKey }) => [...byKey.values()]);
  }

  #forget(origin: string): void {
    this.#chars -= this.#origins.get(origin)?.chars ?? 0;
    this.#origins.delete(origin);
  }
}
