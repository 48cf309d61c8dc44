import { z } from "zod";
import { callerIdSchema } from "./caller.ts";

/** A `backend` calls tools for any user, an `operator` uses Studio, and a `user` key calls tools as its one user. */
export const KEY_KINDS = ["backend", "operator", "user"] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

export const USER_KEY_SECONDS = { usual: 60 * 60, most: 24 * 60 * 60 };

export const keyInfoSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(KEY_KINDS),
  userId: z.string().optional(),
  createdAt: z.string(),
  expiresAt: z.string().optional(),
  /** The id of the key that made it, if that was not the server's own. Revoking that one revokes this one too. */
  madeBy: z.string().optional(),
});
export type KeyInfo = z.infer<typeof keyInfoSchema>;

export const newKeySchema = z.strictObject({
  name: z.string().trim().min(1).max(100).describe("Says who holds it, in the timeline and in the list of keys."),
  kind: z.enum(KEY_KINDS),
  userId: callerIdSchema.optional().describe("The user of a key of the kind user."),
  seconds: z.number().positive().max(1e9).optional().describe("How long it lasts. For a user: an hour, at most a day."),
});
