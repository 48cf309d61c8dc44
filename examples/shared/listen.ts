import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { z } from "zod";

export interface Listening {
  url: string;
  port: number;
  close: () => Promise<void>;
}

/** Serves on loopback. Port 0 is a free one. */
export async function listen(app: Hono, wanted = 0): Promise<Listening> {
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response)).listen(wanted, "127.0.0.1");
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return {
    url: `http://localhost:${port}`,
    port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
