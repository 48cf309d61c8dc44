import { z } from "zod";
import { handoffSchema } from "./handoff.ts";
import { browserInfoSchema } from "./overview.ts";
import { chatSummarySchema } from "./runs.ts";

/** How many chats and threads an overview lists, unless more chats are asked for. */
export const OVERVIEW_ROWS = 20;

/** What Studio shows around a chat. Without a model there is no `modelLabel`. */
export const overviewSchema = z.object({
  modelLabel: z.string().optional(),
  sandboxLevel: z.enum(["jail", "chromium"]),
  /** The thread that was asked about, which is the one on the screen, and its browser. */
  thread: z.string().optional(),
  browser: browserInfoSchema.omit({ threads: true }).optional(),
  /** The newest, and any others that are on the screen or wait for a person. */
  chats: z.array(chatSummarySchema),
  hasMoreChats: z.boolean(),
  recentThreads: z.array(z.string()),
  handoffs: z.array(handoffSchema),
  /** The threads in which a call is running. */
  calling: z.array(z.string()),
  /** How this server's own links begin. Any other link leads to another process. */
  linkBase: z.string(),
  /** Given only where Studio may chat as any user, which is in `dev`. */
  defaultUser: z.string().optional(),
  /** The server's clock, in milliseconds since 1970. */
  now: z.number(),
});
export type Overview = z.infer<typeof overviewSchema>;

/** A page cannot give a WebSocket a header, so the key follows this, in base64url, as a subprotocol. */
export const KEY_SUBPROTOCOL = "windowseat.key.";

/** What the holder of a link is told. Time is given as a span, since a phone's clock may be wrong. */
export const linkStateSchema = z.discriminatedUnion("state", [
  z.object({
    state: z.literal("open"),
    reason: z.string(),
    pageUrl: z.string(),
    secondsLeft: z.number(),
    takenOver: z.boolean().optional(),
    recording: z.boolean().optional(),
    reloaded: z.boolean().optional(),
  }),
  z.object({ state: z.enum(["handed_back", "declined", "expired"]), unsaved: z.boolean().optional() }),
]);
export type LinkState = z.infer<typeof linkStateSchema>;

/** What a link's page needs to tell the application around it of the ending: the handoff's id, and who may hear. */
export const linkFramingSchema = z.object({ id: z.string(), origins: z.array(z.string()) });
export type LinkFraming = z.infer<typeof linkFramingSchema>;
