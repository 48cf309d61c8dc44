import { upgradeWebSocket } from "@hono/node-server";
import { callerIdSchema, parseOrThrow, type BrowserHost } from "@windowseat/protocol";
import { Hono, type Context, type MiddlewareHandler } from "hono";
import { z } from "zod";
import type { StoppableCalls } from "../stoppable-calls.ts";
import { liveSocket } from "./live-socket.ts";
import { readBody } from "./read-body.ts";

const threadSchema = z.object({ thread: callerIdSchema });
const entryId = z.coerce.number().int();

function readQuery<Schema extends z.ZodType>(c: Context, schema: Schema): z.output<Schema> {
  return parseOrThrow(schema, c.req.query(), { subject: "The query" });
}

export function watchSocket(host: BrowserHost): MiddlewareHandler {
  return upgradeWebSocket((c) => {
    const { thread } = readQuery(c, threadSchema);
    return liveSocket((viewer) => host.watch(thread, viewer));
  });
}

/** What Studio shows of any thread, and does to it. Private to Studio. */
export function studioThreadRoutes(host: BrowserHost, calls: StoppableCalls): Hono {
  return new Hono()
    .get("/timeline", async (c) => {
      const { thread, before } = readQuery(c, threadSchema.extend({ before: entryId.optional() }));
      return c.json(await host.timeline(thread, before));
    })
    .get("/thumbnail", async (c) => {
      const { thread, entry } = readQuery(c, threadSchema.extend({ entry: entryId }));
      return c.json(Buffer.from(await host.thumbnail(thread, entry)).toString("base64"));
    })
    .post("/take-over", async (c) => c.json(await host.takeOver((await readBody(c, threadSchema)).thread)))
    .post("/stop", async (c) => {
      const { thread } = await readBody(c, threadSchema);
      calls.stop(thread);
      await host.cancelCalls(thread);
      return c.json({});
    });
}
