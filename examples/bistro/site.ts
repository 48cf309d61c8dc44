import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { bistroApi } from "./api.ts";
import { ACCOUNT, type BistroRecords } from "./records.ts";

export interface Bistro {
  url: string;
  port: number;
  account: typeof ACCOUNT;
  records: BistroRecords;
  close(): Promise<void>;
}

export interface BistroOptions {
  /** A free one by default. */
  port?: number;
  /** Stands in for the text message that carries a one-time code. */
  onCode?: (code: string) => void;
}

/** Starts the demo restaurant's site on loopback. */
export async function startBistro({ port = 0, onCode = () => undefined }: BistroOptions = {}): Promise<Bistro> {
  const records: BistroRecords = { codes: [], logins: 0, bookings: [], subscription: "active" };
  const root = `${import.meta.dirname}/public`;
  const app = new Hono()
    .route("/api", bistroApi(records, onCode))
    .use(serveStatic({ root }))
    .get("*", serveStatic({ root, path: "index.html" }));
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response)).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  const bound = typeof address === "object" && address ? address.port : port;
  return {
    url: `http://localhost:${bound}`,
    port: bound,
    account: ACCOUNT,
    records,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
