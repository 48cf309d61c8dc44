import { Hono } from "hono";
import { Webhook } from "standardwebhooks";
import { z } from "zod";
import { listen, type Listening } from "../shared/listen.ts";

/** For the demo alone. Make your own with `echo whsec_$(openssl rand -base64 32)`. */
export const NOTICE_SECRET = `whsec_${btoa("the marketplace example's secret")}`;

const noticeSchema = z.object({ type: z.string(), data: z.object({ summary: z.string() }) });
export type Received = z.infer<typeof noticeSchema>;

/** Stands in for your application's webhook. It takes a notice only if its signature holds. */
export async function startReceiver(onNotice: (notice: Received) => void, port = 0): Promise<Listening> {
  const webhook = new Webhook(NOTICE_SECRET);
  const app = new Hono()
    .post("/notices", async (c) => {
      onNotice(noticeSchema.parse(webhook.verify(await c.req.text(), c.req.header())));
      return c.body(null, 204);
    })
    .onError((error, c) => c.text(error.message, 400));
  return listen(app, port);
}
