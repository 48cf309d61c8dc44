import { Webhook } from "standardwebhooks";
import { postJson, type Answer, type Channel } from "./courier.ts";
import type { WebhookOptions } from "./recipients.ts";

const GONE: Answer = { fault: "it answered 410 Gone, and is sent no more. Remove it from the list", isFinal: true };

/** `Retry-After` is seconds or a date. */
function restOf({ headers }: Response): number {
  const after = headers.get("retry-after") ?? "";
  return (/^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now()) || 0;
}

/** Follows the Standard Webhooks specification, 1.0.0. */
export function webhookChannel({ url, secret }: WebhookOptions): Channel {
  const signer = new Webhook(secret);
  let isGone = false;
  return {
    // The path of a webhook is often a key.
    name: `the webhook at ${new URL(url).origin}`,
    concurrency: 8,
    async send({ id, notice }, signal) {
      if (isGone) return GONE;
      const [body, now] = [JSON.stringify(notice), new Date()];
      const response = await postJson(url, body, signal, {
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
        "webhook-signature": signer.sign(id, now, body),
      });
      void response.body?.cancel().catch(() => undefined);
      const { ok, status } = response;
      if (ok) return {};
      if (status === 410) {
        isGone = true;
        return GONE;
      }
      if (status < 400) return { fault: `it answered ${status}, a redirect. Give its new address`, isFinal: true };
      return { fault: `it answered ${status}`, restMs: restOf(response) };
    },
  };
}
