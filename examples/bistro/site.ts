import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { listen, type Listening } from "../shared/listen.ts";
import { bistroApi } from "./api.ts";
import { ACCOUNT, type BistroRecords } from "./records.ts";

export interface Bistro extends Listening {
  account: typeof ACCOUNT;
  records: BistroRecords;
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
  return { ...(await listen(app, port)), account: ACCOUNT, records };
}
