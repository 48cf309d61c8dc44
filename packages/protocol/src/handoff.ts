import { z } from "zod";

/** The value of the `interrupt()`, and the artifact of `browser_handoff`. `expiresAt` is an ISO 8601 time. */
export const handoffRequestSchema = z.object({
  type: z.literal("browser_handoff"),
  id: z.string(),
  reason: z.string(),
  link: z.string(),
  pageUrl: z.string(),
  expiresAt: z.string(),
});
export type HandoffRequest = z.infer<typeof handoffRequestSchema>;

/** A request that may have changed something on a site. It has no query, no body and nothing that was typed. */
export const sentRequestSchema = z.object({
  /** An HTTP method, or "WebSocket" for messages on a socket. */
  method: z.string(),
  url: z.string(),
  /** Absent if no answer was seen. */
  status: z.int().optional(),
  /** How many requests were alike in all of the above. */
  count: z.int(),
  humanOnly: z.boolean(),
});
export type SentRequest = z.infer<typeof sentRequestSchema>;

/** What happened while a person had the window. */
export const handoffDetailsSchema = z.object({
  note: z.string().optional(),
  /** A person took the window without being asked, so `reason` is not the agent's. */
  takenOver: z.boolean().optional(),
  /** A demonstration: the one kind of handoff in which what the person does is recorded. */
  recording: z.boolean().optional(),
  /** What the window sent, oldest first. */
  requests: z.array(sentRequestSchema).optional(),
  /** The browser restarted meanwhile, so the page was loaded again and lost what had been filled in. */
  reloaded: z.boolean().optional(),
  /** Why the person's logins could not be saved at the end. */
  saveError: z.string().optional(),
});

export const handoffSchema = handoffRequestSchema.omit({ type: true }).extend({
  thread: z.string(),
  userId: z.string().optional(),
  state: z.enum(["open", "handed_back", "declined", "expired"]),
  ...handoffDetailsSchema.shape,
});
export type Handoff = z.infer<typeof handoffSchema>;

export const handoffEndingSchema = z.strictObject({
  state: z.enum(["handed_back", "declined"]).default("handed_back"),
  note: z.string().max(2000).optional(),
});
export type HandoffEnding = z.infer<typeof handoffEndingSchema>;

/** What a model is told of a handoff that has ended. */
export const endedHandoffSchema = handoffSchema.pick({ id: true, state: true }).extend(handoffDetailsSchema.shape);
export type EndedHandoff = z.infer<typeof endedHandoffSchema>;

export function requestOf({ id, reason, link, pageUrl, expiresAt }: Handoff): HandoffRequest {
  return { type: "browser_handoff", id, reason, link, pageUrl, expiresAt };
}
