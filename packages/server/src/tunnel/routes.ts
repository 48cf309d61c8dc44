import { upgradeWebSocket } from "@hono/node-server";
import { answerSchema, parseBinding, TUNNEL_HEADER } from "@windowseat/client";
import { WindowseatError } from "@windowseat/protocol";
import type { BrowserHost } from "@windowseat/service";
import { Hono, type MiddlewareHandler } from "hono";
import { WebSocket } from "ws";
import { z } from "zod";
import { only } from "../access.ts";
import { readQuery } from "../routes/read-body.ts";
import type { Tunnels } from "./tunnels.ts";

const NO_TUNNEL =
  "This client sets the localhost option, which opens a tunnel to its machine, and only a key of the kind backend may do that. " +
  "Use such a key, or run the command in a folder with no browser.ts and without --allow-localhost.";

function socketRoute<Query>(
  schema: z.ZodType<Query>,
  accept: (query: Query, socket: WebSocket) => void,
): MiddlewareHandler {
  return upgradeWebSocket((c) => {
    const query = readQuery(c, schema);
    return { onOpen: (_, { raw }) => raw instanceof WebSocket && accept(query, raw) };
  });
}

export function connectionSocket(tunnels: Tunnels): MiddlewareHandler {
  return socketRoute(answerSchema, (answer, socket) => tunnels.acceptConnection(answer, socket));
}

/** Private to Windowseat's own client. */
export function tunnelRoutes(tunnels: Tunnels): Hono {
  const control = socketRoute(z.object({ id: z.uuid() }), ({ id }, socket) => tunnels.acceptControl(id, socket));
  return new Hono().use(only("backend")).get("/control", control).get("/connection", connectionSocket(tunnels));
}

export function bindTunnels(host: BrowserHost): MiddlewareHandler {
  return async (c, next) => {
    const header = c.req.header(TUNNEL_HEADER);
    if (header === undefined) return next();
    const { kind } = c.get("holder");
    if (kind === "operator" || kind === "user") throw new WindowseatError("forbidden", NO_TUNNEL);
    const { tunnel, ...caller } = parseBinding(header);
    await host.bindTunnel(caller, tunnel);
    return next();
  };
}
