import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { z } from "zod";

/** The corpus asks CDNs for fonts, styles and images. Refusing them keeps each run the same, and on this machine. */
const OWN_ORIGIN_ONLY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'self'";

export interface Site extends Disposable {
  url: string;
}

/** Serves a folder, or pages given as HTML by their paths, on loopback. */
export async function serveSite(content: string | Record<string, string>): Promise<Site> {
  const app = new Hono().use((c, next) => {
    c.header("content-security-policy", OWN_ORIGIN_ONLY);
    return next();
  });
  if (typeof content === "string") app.use(serveStatic({ root: content }));
  else for (const [path, html] of Object.entries(content)) app.get(path, (c) => c.html(html));
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return { url: `http://127.0.0.1:${port}`, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
