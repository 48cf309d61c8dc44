import type { BrowserHost } from "@windowseat/protocol";
import { Hono } from "hono";

export function browserRoutes(host: BrowserHost): Hono {
  return new Hono()
    .get("/", async (c) => c.json({ browsers: await host.browsers() }))
    .delete("/:id", async (c) => {
      await host.eraseBrowser(c.req.param("id"));
      return c.json({ erased: true });
    });
}
