import { z } from "zod";
import { rootThreadOf } from "./branch.ts";
import { LIMITS } from "./limits.ts";

/** Half of a surrogate pair has no UTF-8 form, so two ids that differ in one would be stored as the same. */
export const callerIdSchema = z
  .string()
  .min(1)
  .max(LIMITS.idChars)
  .refine((id) => id.isWellFormed(), "expected well-formed Unicode");

/** The part that names a branch does not count towards the limit, so that any thread can have branches. */
export const threadIdSchema = z.string().superRefine((id, context) => {
  for (const { message } of callerIdSchema.safeParse(rootThreadOf(id)).error?.issues ?? []) context.addIssue(message);
});

export const callerSchema = z.object({ threadId: threadIdSchema, userId: callerIdSchema.optional() });

/** Who makes a call. */
export interface Caller {
  /** Any text of 1 to 512 characters. Each thread has a window of its own. */
  threadId: string;
  /** Under `scope: "user"`, whose logins the thread has. Give only an id that you have verified. */
  userId?: string;
}

/** Whom a browser of this name belongs to. */
export interface Owner {
  name: string;
  scope: "thread" | "user";
  owner: string;
}

/** A caller with no user never shares a browser. */
export function ownerOf({ name, scope }: Omit<Owner, "owner">, { threadId, userId }: Caller): Owner {
  return scope === "user" && userId !== undefined
    ? { name, scope, owner: userId }
    : { name, scope: "thread", owner: rootThreadOf(threadId) };
}
