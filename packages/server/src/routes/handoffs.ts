import { handoffEndingSchema, parseOrThrow, type BrowserService } from "@windowseat/protocol";
import { Hono } from "hono";
import { z } from "zod";
import { readBody } from "./read-body.ts";

export const waitSchema = z.object({ wait: z.coerce.number().min(0).max(86_400).default(0) });

export function handoffRoutes(service: BrowserService): Hono {
  return new Hono()
    .get("/:id", async (c) => {
      const { wait } = parseOrThrow(waitSchema, c.req.query(), { subject: "The query", remedy: "Give seconds." });
      return c.json(await service.handoff(c.req.param("id"), wait, c.req.raw.signal));
    })
    .post("/:id/end", async (c) => {
      return c.json(await service.endHandoff(c.req.param("id"), await readBody(c, handoffEndingSchema)));
    });
}
