import type { CdpSession, StorageChange } from "@windowseat/protocol";
import type { Cookie, Journal } from "./journal.ts";

export async function restoreLogins(session: CdpSession, { cookies, storage }: Journal): Promise<void> {
  await restoreCookies(session, cookies);
  if (storage.length > 0) await replayStorage(session, storage);
}

async function restoreCookies(session: CdpSession, saved: Cookie[]): Promise<void> {
  const set = (cookies: Cookie[]): Promise<void> => session.send("Storage.setCookies", { cookies });
  const live = saved.filter(({ expires }) => expires === -1 || expires > Date.now() / 1000);
  // One cookie that Chromium refuses fails the batch. It refuses its own record of a Secure cookie from http://localhost.
  const setAlone = (cookie: Cookie): Promise<void> =>
    set([cookie]).catch(() => set([{ ...cookie, sourceScheme: undefined, sourcePort: undefined }]));
  await set(live).catch(() => Promise.allSettled(live.map(setAlone)));
}

/** Visits each origin on a blank page that is answered here, so that no site and no service worker sees it. */
async function replayStorage(session: CdpSession, storage: StorageChange[]): Promise<void> {
  const { targetId } = await session.send("Target.createTarget", { url: "about:blank", newWindow: true });
  const page = session.child((await session.send("Target.attachToTarget", { targetId, flatten: true })).sessionId);
  page.on("Fetch.requestPaused", ({ requestId }) => {
    const responseHeaders = [{ name: "content-type", value: "text/html" }];
    page.send("Fetch.fulfillRequest", { requestId, responseCode: 200, responseHeaders, body: "" }).catch(() => {});
  });
  await page.send("Network.enable", {});
  await page.send("Network.setBypassServiceWorker", { bypass: true });
  await page.send("Fetch.enable", {});
  for (const [origin, changes] of Map.groupBy(storage, (change) => change.origin)) {
    const url = URL.parse(origin);
    if (!url || !/^https?:$/.test(url.protocol)) continue;
    const { errorText } = await page.send("Page.navigate", { url: url.origin });
    if (errorText) continue;
    await page.send("Runtime.evaluate", { expression: `(${APPLY_CHANGES})(${JSON.stringify(changes)})` });
  }
  const closed = Promise.withResolvers<void>();
  session.on("Target.targetDestroyed", (target) => target.targetId === targetId && closed.resolve());
  await session.send("Target.setDiscoverTargets", { discover: true });
  await session.send("Target.closeTarget", { targetId });
  await closed.promise;
  await session.send("Target.setDiscoverTargets", { discover: false });
}

/** Everything that changes is removed first, so that the quota is never passed on the way. */
const APPLY_CHANGES = `(changes) => {
  for (const { key } of changes) key === undefined ? localStorage.clear() : localStorage.removeItem(key);
  for (const { key, value } of changes) if (key !== undefined && value !== undefined) localStorage.setItem(key, value);
}`;
