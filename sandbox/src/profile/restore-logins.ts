import type { CdpSession, StorageChange } from "@windowseat/protocol";
import { evaluateAtOrigins } from "./blank-pages.ts";
import type { Cookie, Journal } from "./journal.ts";

export async function restoreLogins(session: CdpSession, { cookies, storage }: Journal): Promise<void> {
  await restoreCookies(session, cookies);
  await evaluateAtOrigins(session, replayOf(storage));
}

export async function restoreCookies(session: CdpSession, saved: Cookie[]): Promise<void> {
  const set = (cookies: Cookie[]): Promise<void> => session.send("Storage.setCookies", { cookies });
  const live = saved.filter(({ expires }) => expires === -1 || expires > Date.now() / 1000);
  // One cookie that Chromium refuses fails the batch. It refuses its own record of a Secure cookie from http://localhost.
  const setAlone = (cookie: Cookie): Promise<void> =>
    set([cookie]).catch(() => set([{ ...cookie, sourceScheme: undefined, sourcePort: undefined }]));
  await set(live).catch(() => Promise.allSettled(live.map(setAlone)));
}

export function replayOf(storage: StorageChange[]): [origin: string, expression: string][] {
  const byOrigin = Map.groupBy(storage, ({ origin }) => origin);
  return [...byOrigin].map(([origin, changes]) => [origin, `(${APPLY_CHANGES})(${JSON.stringify(changes)})`]);
}

/** Everything that changes is removed first, so that the quota is never passed on the way. */
const APPLY_CHANGES = `(changes) => {
  for (const { key } of changes) key === undefined ? localStorage.clear() : localStorage.removeItem(key);
  for (const { key, value } of changes) if (key !== undefined && value !== undefined) localStorage.setItem(key, value);
}`;
