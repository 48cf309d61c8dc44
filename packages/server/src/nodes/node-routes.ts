import { upgradeWebSocket } from "@hono/node-server";
import { LIMITS, parseOrThrow, policyOf, type BrowserHost } from "@windowseat/protocol";
import type { SharedStore } from "@windowseat/service";
import { Hono } from "hono";
import { z } from "zod";
import { limitBody, requireKey } from "../guards.ts";
import { checkPolicy, POLICY_HEADER } from "../policy-header.ts";
import { liveSocket } from "../routes/live-socket.ts";
import { readBody } from "../routes/read-body.ts";
import { connectionSocket } from "../tunnel/routes.ts";
import type { Tunnels } from "../tunnel/tunnels.ts";
import { OPERATIONS, VIEWS, type Operation } from "./operations.ts";
import { nodeKeyOf } from "./router.ts";

/** For what a forwarded call is wrapped in. */
const ENVELOPE_BYTES = 64 * 1024;

const viewSchema = z.object({ kind: z.enum(VIEWS), id: z.string() });

/** What the other nodes forward to this one. Private to them. */
export function nodeRoutes(local: BrowserHost, store: SharedStore, tunnels: Tunnels): Hono {
  const policy = policyOf(local.definition);
  const app = new Hono().use(requireKey([nodeKeyOf(store)]), limitBody(LIMITS.requestBytes + ENVELOPE_BYTES));
  for (const operation of Object.values<Operation<unknown, unknown>>(OPERATIONS)) {
    const bodySchema = z.object({ input: operation.input, outlives: z.boolean().optional() });
    app.post(`/${operation.name}`, async (c) => {
      checkPolicy(c.req.header(POLICY_HEADER) ?? "", policy);
      const { input, outlives } = await readBody(c, bodySchema);
      return Response.json(await operation.perform(local, input, outlives ? undefined : c.req.raw.signal));
    });
  }
  app.get("/tunnel", connectionSocket(tunnels));
  return app.get(
    "/view",
    upgradeWebSocket((c) => {
      const { kind, id } = parseOrThrow(viewSchema, c.req.query(), { subject: "The query" });
      return liveSocket((viewer) => local[kind](id, viewer));
    }),
  );
}
