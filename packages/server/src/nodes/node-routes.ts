import { upgradeWebSocket } from "@hono/node-server";
import { LIMITS, policyOf } from "@windowseat/protocol";
import type { BrowserHost, SharedStore } from "@windowseat/service";
import { Hono } from "hono";
import { z } from "zod";
import { fixedKeys, requireKey } from "../access.ts";
import { limitBody, requirePolicy } from "../guards.ts";
import { cdpRoutes } from "../routes/cdp.ts";
import { liveSocket } from "../routes/live-socket.ts";
import { operationRoutes } from "../routes/operations.ts";
import { readQuery } from "../routes/read-body.ts";
import { connectionSocket } from "../tunnel/routes.ts";
import type { Tunnels } from "../tunnel/tunnels.ts";
import { nodeKeyOf } from "./router.ts";

/** The host's methods that take an id and a viewer. */
export const VIEWS = ["watch", "openLiveView"] as const;

/** What the other nodes forward to this one. Private to them. */
export function nodeRoutes(local: BrowserHost, store: SharedStore, tunnels: Tunnels): Hono {
  const view = upgradeWebSocket((c) => {
    const { kind, id } = readQuery(c, z.object({ kind: z.enum(VIEWS), id: z.string() }));
    return liveSocket((viewer) => local[kind](id, viewer));
  });
  return new Hono()
    .use(
      requireKey(fixedKeys([nodeKeyOf(store)], { kind: "node", name: "another node" })),
      limitBody(LIMITS.requestBytes),
      requirePolicy(policyOf(local.definition)),
    )
    .get("/tunnel", connectionSocket(tunnels))
    .get("/view", view)
    .route("/cdp", cdpRoutes(local))
    .route("/", operationRoutes(local));
}
