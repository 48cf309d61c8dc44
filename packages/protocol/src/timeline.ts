// What happened in a thread, for a person to look back on.
import { z } from "zod";
import { errorCodeSchema } from "./errors.ts";

export const entryOutcomeSchema = z.enum([
  "done",
  "failed",
  /** The call did not run. */
  "refused",
  /** The call stopped at something that only a person may do. */
  "held",
  /** A person was given the window, or took it. */
  "with_person",
  "declined",
  "expired",
  "running",
  /** The server stopped in the middle of the call. */
  "cut_off",
]);
export type EntryOutcome = z.infer<typeof entryOutcomeSchema>;

export const timelineEntrySchema = z.object({
  id: z.int(),
  /** A tool's name, or else "take_over", "handoff_end", "job_end", "program" or "erase". */
  tool: z.string(),
  at: z.string(),
  ms: z.number(),
  outcome: entryOutcomeSchema,
  /** In plain words. A call that only reads has one too. */
  steps: z.array(z.object({ did: z.string(), error: z.string().optional(), ms: z.number() })),
  /** The host of the page that it ended on. */
  site: z.string().optional(),
  /** What the model was shown, and its size by OpenAI's o200k tokenizer. */
  shown: z.string(),
  tokens: z.int(),
  isError: z.boolean(),
  code: errorCodeSchema.optional(),
  hasThumbnail: z.boolean(),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

/** How a thread's last action, handoff or job ended. */
export const threadOutcomeSchema = z.enum(["done", "failed", "waiting", "running"]);
export type ThreadOutcome = z.infer<typeof threadOutcomeSchema>;

/** A thread that has no entry since the upgrade to this release has no outcome and no sites. */
export const threadInfoSchema = z.object({
  thread: z.string(),
  userId: z.string().optional(),
  browserId: z.string(),
  usedAt: z.string(),
  outcome: threadOutcomeSchema.optional(),
  /** The step that decided the outcome, in plain words. */
  did: z.string().optional(),
  /** When something last failed in it, whatever came after. */
  failedAt: z.string().optional(),
  /** The last 20 hosts that it was on, the latest first. */
  sites: z.array(z.string()),
});
export type ThreadInfo = z.infer<typeof threadInfoSchema>;

const part = z.string().min(1).max(512).optional();
const time = z.iso.datetime({ offset: true }).optional();

export const threadFilterSchema = z.strictObject({
  id: part.describe("A part of the thread's id."),
  user: part.describe("A part of the user's id."),
  site: part.describe("A part of a host that it was on."),
  outcome: z.enum([...threadOutcomeSchema.options, "ever_failed"]).optional(),
  since: time.describe("It was last used at this time or later."),
  until: time.describe("It was last used before this time."),
});
export type ThreadFilter = z.infer<typeof threadFilterSchema>;
