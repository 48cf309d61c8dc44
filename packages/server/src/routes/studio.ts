import { upgradeWebSocket } from "@hono/node-server";
import {
  callerIdSchema,
  notesChoiceSchema,
  OPERATIONS,
  OVERVIEW_ROWS,
  overviewSchema,
  rootThreadOf,
  WindowseatError,
  type Overview,
  type Runs,
} from "@windowseat/protocol";
import type { BrowserHost } from "@windowseat/service";
import { Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import { only, whenKeyEnds } from "../access.ts";
import { liveSocket } from "./live-socket.ts";
import { readBody, readQuery } from "./read-body.ts";

const threadSchema = z.object({ thread: callerIdSchema });
const overviewQuerySchema = z.object({
  thread: z.string().optional(),
  chats: z.coerce.number().int().min(1).default(OVERVIEW_ROWS),
});
const messageSchema = threadSchema.extend({
  text: z.string().trim().min(1).max(100_000),
  userId: callerIdSchema.optional(),
});

interface StudioParts {
  host: BrowserHost;
  linkBase: () => string;
  runs?: Runs;
  chatUserId?: string;
}

export function watchSocket(host: BrowserHost): MiddlewareHandler {
  return upgradeWebSocket((c) => {
    const { thread } = readQuery(c, threadSchema);
    return liveSocket(async (viewer) => {
      const view = await host.watch(thread, viewer);
      const stopLooking = whenKeyEnds(c, () => viewer.close());
      return { input: (input) => view.input(input), close: () => (stopLooking(), view.close()) };
    });
  });
}

/** Private to Studio, which ships with the server: these routes may change in any release. */
export function studioRoutes({ host, linkBase, runs, chatUserId }: StudioParts): Hono {
  function agent(): Runs {
    if (runs) return runs;
    throw new WindowseatError("setup", "No model is set. Set WINDOWSEAT_MODEL, and start the server again.");
  }

  return new Hono()
    .use(only("operator"))
    .get("/overview", async (c) => {
      const { thread, chats: listed } = readQuery(c, overviewQuerySchema);
      const { handoffs } = await host.listHandoffs({});
      const [browser] = thread ? (await host.listBrowsers({ threadId: thread })).browsers : [];
      const { threads } = await host.listThreads({ limit: OVERVIEW_ROWS });
      const allChats = (await runs?.list()) ?? [];
      const named = [thread ?? "", ...[...handoffs, ...threads].map((each) => each.thread)];
      const roots = new Set(named.map(rootThreadOf));
      const chats = allChats.filter((chat, place) => place < listed || roots.has(chat.thread));
      const overview: Overview = {
        modelLabel: runs?.modelLabel,
        sandboxLevel: await host.sandboxLevel(),
        thread,
        browser,
        chats,
        hasMoreChats: chats.length < allChats.length,
        recentThreads: threads.map((each) => each.thread),
        handoffs,
        calling: host.running.threads,
        linkBase: linkBase(),
        defaultUser: chatUserId,
        now: Date.now(),
      };
      return c.json(overviewSchema.parse(overview));
    })
    .get("/chat", async (c) => c.json(await agent().read(readQuery(c, threadSchema).thread)))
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
    .post("/browser/forget", async (c) =>
      c.json(
        await host.eraseBrowser({ ...(await readBody(c, OPERATIONS.eraseBrowser.input)), by: c.get("holder").name }),
      ),
    );
}
