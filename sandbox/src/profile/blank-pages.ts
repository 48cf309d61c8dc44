import type { CdpCommands, CdpSession } from "@windowseat/protocol";

type NewTarget = Omit<CdpCommands["Target.createTarget"]["paramsType"][0], "url">;

/** A driver closes any tab that it did not ask for, and Chromium hides a page only once it has a tab. */
export const IN_A_NEW_BROWSER: NewTarget = { newWindow: true };
export const BESIDE_A_DRIVER: NewTarget = { hidden: true, background: true };

/**
 * Evaluates an expression for each origin, on a blank page that is answered here, so that no site and no service worker
 * sees it. An origin whose expression could not run has no value in the answer.
 */
export async function evaluateAtOrigins(
  session: CdpSession,
  target: NewTarget,
  expressions: [origin: string, expression: string][],
): Promise<Map<string, unknown>> {
  const values = new Map<string, unknown>();
  if (expressions.length === 0) return values;
  const { targetId } = await session.send("Target.createTarget", { url: "about:blank", ...target });
  const page = session.child((await session.send("Target.attachToTarget", { targetId, flatten: true })).sessionId);
  page.on("Fetch.requestPaused", ({ requestId }) => {
    const responseHeaders = [{ name: "content-type", value: "text/html" }];
    page.send("Fetch.fulfillRequest", { requestId, responseCode: 200, responseHeaders, body: "" }).catch(() => {});
  });
  await page.send("Network.enable", {});
  await page.send("Network.setBypassServiceWorker", { bypass: true });
  await page.send("Fetch.enable", {});
  for (const [origin, expression] of expressions) {
    const url = URL.parse(origin);
    if (!url || !/^https?:$/.test(url.protocol)) continue;
    const { errorText } = await page.send("Page.navigate", { url: url.origin });
    if (errorText) continue;
    const { result, exceptionDetails } = await page.send("Runtime.evaluate", { expression, returnByValue: true });
    if (!exceptionDetails) values.set(origin, result.value);
  }
  const closed = Promise.withResolvers<void>();
  const unsubscribe = session.on("Target.targetDestroyed", (gone) => gone.targetId === targetId && closed.resolve());
  await session.send("Target.setDiscoverTargets", { discover: true });
  await session.send("Target.closeTarget", { targetId });
  await closed.promise.finally(unsubscribe);
  await session.send("Target.setDiscoverTargets", { discover: false });
  return values;
}
