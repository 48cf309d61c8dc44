import type { CdpSession } from "@windowseat/protocol";

/** A driver closes any tab that it did not ask for, and does not see a hidden page. */
const HIDDEN = { url: "about:blank", hidden: true, background: true };

/**
 * Evaluates an expression for each origin, on a blank page that is answered here, so that no site and no service worker
 * sees it. An origin whose expression could not run has no value in the answer.
 */
export async function evaluateAtOrigins(
  session: CdpSession,
  expressions: [origin: string, expression: string][],
): Promise<Map<string, unknown>> {
  const values = new Map<string, unknown>();
  if (expressions.length === 0) return values;
  const { targetId } = await session.send("Target.createTarget", HIDDEN);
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
