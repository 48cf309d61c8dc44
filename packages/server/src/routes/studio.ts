import {
  callerIdSchema,
  notesChoiceSchema,
  parseOrThrow,
  WindowseatError,
  type BrowserHost,
  type Overview,
  type Runs,
} from "@windowseat/protocol";
import { Hono } from "hono";
import { z } from "zod";
import type { StoppableCalls } from "../stoppable-calls.ts";
import { readBody } from "./read-body.ts";

const threadSchema = z.object({ thread: callerIdSchema });
const messageSchema = threadSchema.extend({
  text: z.string().trim().min(1).max(100_000),
  userId: callerIdSchema.optional(),
});
const browserSchema = z.object({ id: z.string() });

interface StudioParts {
  host: BrowserHost;
  calls: StoppableCalls;
  linkBase: () => string;
  runs?: Runs;
  chatUserId?: string;
}

/** Private to Studio, which ships with the server: these routes may change in any release. */
export function studioRoutes({ host, calls, linkBase, runs, chatUserId }: StudioParts): Hono {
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
        handoffs: await host.openHandoffs(),
        calling: calls.threads(),
        linkBase: linkBase(),
        defaultUser: chatUserId,
        now: Date.now(),
      };
      return c.json(overview);
    })
    .get("/chat", async (c) => {
      const { thread } = parseOrThrow(threadSchema, c.req.query(), { subject: "The query" });
      return c.json(await agent().read(thread));
    })
    .post("/chat/send", async (c) => {
      const { thread, text, userId } = await readBody(c, messageSchema);
      if (userId !== undefined && chatUserId === undefined) {
        throw new WindowseatError("forbidden", 'Only "windowseat dev" lets Studio chat as a user. Leave out userId.');
      }
      const begun = (await agent().list()).some((chat) => chat.thread === thread);
      await agent().send(thread, text, userId ?? (begun ? undefined : chatUserId));
      return c.json({});
    })
    .post("/chat/stop", async (c) => {
      await agent().stop((await readBody(c, threadSchema)).thread);
      return c.json({});
    })
    .get("/notes", async (c) => c.json({ sites: (await runs?.notes()) ?? [] }))
    .post("/notes/delete", async (c) => {
      await agent().deleteNotes(await readBody(c, notesChoiceSchema));
      return c.json({});
    })
    .post("/browser/stop", async (c) => {
      await host.stopBrowser((await readBody(c, browserSchema)).id);
      return c.json({});
    })
    .post("/browser/forget", async (c) => {
      await host.eraseBrowser((await readBody(c, browserSchema)).id);
      return c.json({});
    });
}
