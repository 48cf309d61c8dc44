// A running browser's logins, to and from Playwright's format.
import type { CdpSession, Imported, StorageState } from "@windowseat/protocol";
import { z } from "zod";
import { evaluateAtOrigins } from "./blank-pages.ts";
import type { Cookie } from "./journal.ts";
import { readCookies, type Logins } from "./logins.ts";
import { replayOf, restoreCookies } from "./restore-logins.ts";

const READ_STORAGE =
  "Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index)).map((name) => ({ name, value: localStorage.getItem(name) }))";
const entriesSchema = z.array(z.object({ name: z.string(), value: z.string() }));

const identityOf = ({ name, value, domain, path }: Pick<Cookie, "name" | "value" | "domain" | "path">): string =>
  JSON.stringify([name, value, domain.toLowerCase(), path]);

/** `openOrigins` are those of the tabs, for a browser that is older than the record of where it has localStorage. */
export async function exportLogins(session: CdpSession, logins: Logins, openOrigins: string[]): Promise<StorageState> {
  const origins = [...new Set([...logins.storageOrigins, ...openOrigins])];
  const stored = await evaluateAtOrigins(
    session,
    origins.map((origin) => [origin, READ_STORAGE]),
  );
  return {
    cookies: (await readCookies(session)).map(
      ({ name, value, domain, path, expires, httpOnly, secure, sameSite = "Lax", partitionKey }) => ({
        name,
        value,
        domain,
        path,
        expires,
        httpOnly,
        secure,
        sameSite,
        ...(partitionKey && {
          partitionKey: partitionKey.topLevelSite,
          _crHasCrossSiteAncestor: partitionKey.hasCrossSiteAncestor,
        }),
      }),
    ),
    origins: [...stored]
      .map(([origin, entries]) => ({ origin, localStorage: entriesSchema.parse(entries) }))
      .filter(({ localStorage }) => localStorage.length > 0),
  };
}

/** Adds to what the browser has, and says what it did not take. */
export async function importLogins(session: CdpSession, logins: Logins, state: StorageState): Promise<Imported> {
  const cookies = state.cookies.map(
    ({ partitionKey: topLevelSite, _crHasCrossSiteAncestor: isCrossSite = true, ...cookie }) => ({
      ...cookie,
      ...(topLevelSite && { partitionKey: { topLevelSite, hasCrossSiteAncestor: isCrossSite } }),
    }),
  );
  await restoreCookies(session, cookies);
  const taken = new Set((await readCookies(session)).map(identityOf));
  const refused = cookies.filter((cookie) => !taken.has(identityOf(cookie)));

  const changes = state.origins.flatMap(({ origin, localStorage }) =>
    localStorage.map(({ name, value }) => ({ origin: new URL(origin).origin, key: name, value })),
  );
  const replay = replayOf(changes);
  const written = await evaluateAtOrigins(session, replay);
  for (const change of changes) if (written.has(change.origin)) logins.note(change);
  await logins.save(session);

  const hasExpired = ({ expires }: Cookie): boolean => expires !== -1 && expires <= Date.now() / 1000;
  return {
    cookies: cookies.length - refused.length,
    origins: written.size,
    skipped: [
      ...refused.map(
        (cookie) =>
          `The cookie ${cookie.name} of ${cookie.domain} ${hasExpired(cookie) ? "has expired" : "was refused by Chromium"}.`,
      ),
      ...replay
        .filter(([origin]) => !written.has(origin))
        .map(([origin]) => `The localStorage of ${origin} could not be written.`),
      ...state.origins
        .filter(({ indexedDB }) => indexedDB?.length)
        .map(({ origin }) => `The IndexedDB of ${origin} is not imported.`),
    ],
  };
}
