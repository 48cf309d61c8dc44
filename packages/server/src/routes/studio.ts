import {
  callerIdSchema,
  parseOrThrow,
  WindowseatError,
  type BrowserHost,
  type Handoff,
  type Overview,
  type Runs,
} from "@windowseat/protocol";
import { Hono } from "hono";
import { z } from "zod";
import { readBody } from "./read-body.ts";

const threadSchema = z.object({ thread: callerIdSchema });
const messageSchema = threadSchema.extend({ text: z.string().trim().min(1).max(100_000) });

/** Private to Studio, which ships with the server: these routes may change in any release. */
export function studioRoutes({
  host,
  runs,
  chatUserId,
}: {
  host: BrowserHost;
  runs?: Runs;
  chatUserId?: string;
}): Hono {
  const waiting = new Map<string, Handoff>();
  host.subscribe((event) => {
    if (event.type !== "handoff") return;
    if (event.handoff.state === "open") waiting.set(event.handoff.id, event.handoff);
    else waiting.delete(event.handoff.id);
  });

  function agent(): Runs {
    if (runs) return runs;
    throw new WindowseatError("setup", "No model is set. Set WINDOWSEAT_MODEL, and start the server again.");
  }

  return new Hono()
    .get("/overview", async (c) => {
      const overview: Overview = {
        modelLabel: runs?.modelLabel,
        sandboxLevel: await host.sandboxLevel(),
        chats: (await runs?.list()) ?? [],
        browsers: await host.browsers(),
        handoffs: [...waiting.values()],
      };
      return c.json(overview);
    })
    .get("/chat", async (c) => {
      const { thread } = parseOrThrow(threadSchema, c.req.query(), { subject: "The query" });
      return c.json(await agent().read(thread));
    })
    .post("/chat/send", async (c) => {
      const { thread, text } = await readBody(c, messageSchema);
      await agent().send(thread, text, chatUserId);
      return c.json({});
    })
    .post("/chat/stop", async (c) => {
      await agent().stop((await readBody(c, threadSchema)).thread);
      return c.json({});
    });
}
