import { z } from "zod";
import { handoffSchema } from "./handoff.ts";
import { chatSummarySchema } from "./runs.ts";
import { browserInfoSchema } from "./service.ts";

/** What Studio shows around a chat. Without a model there is no `modelLabel`. */
export const overviewSchema = z.object({
  modelLabel: z.string().optional(),
  sandboxLevel: z.enum(["jail", "chromium"]),
  chats: z.array(chatSummarySchema),
  browsers: z.array(browserInfoSchema),
  handoffs: z.array(handoffSchema),
});
export type Overview = z.infer<typeof overviewSchema>;

/** What the holder of a link is told. Time is given as a span, since a phone's clock may be wrong. */
export const linkStateSchema = z.discriminatedUnion("state", [
  z.object({
    state: z.literal("open"),
    reason: z.string(),
    pageUrl: z.string(),
    secondsLeft: z.number(),
    takenOver: z.boolean().optional(),
  }),
  z.object({ state: z.enum(["handed_back", "declined", "expired"]) }),
]);
export type LinkState = z.infer<typeof linkStateSchema>;
