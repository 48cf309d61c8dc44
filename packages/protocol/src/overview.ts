// What the service tells those who look after it: its browsers and its events.
import { z } from "zod";
import { handoffSchema } from "./handoff.ts";
import { procedureRunSchema } from "./procedures.ts";

export const browserInfoSchema = z.object({
  id: z.string(),
  name: z.string(),
  scope: z.enum(["thread", "user"]),
  owner: z.string(),
  state: z.enum(["running", "stopped"]),
  threads: z.array(z.string()),
  /** When it will be stopped, while it runs and is idle. An ISO 8601 time. */
  idleUntil: z.string().optional(),
  /** Measured every few seconds, on Linux. */
  memoryBytes: z.number().optional(),
});
export type BrowserInfo = z.infer<typeof browserInfoSchema>;

export const serviceEventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("browser"),
    id: z.string(),
    state: z.enum(["running", "stopped", "erased"]),
    /** It was erased for being past `retentionDays`, and not on request. */
    expired: z.literal(true).optional(),
  }),
  /** Sent when a handoff opens and when it ends, also one of another process on the same data folder. */
  z.object({ type: z.literal("handoff"), handoff: handoffSchema }),
  /** Sent when a call has ended, and when its thumbnail is there. */
  z.object({ type: z.literal("timeline"), thread: z.string() }),
  /** Sent when a procedure has been taught, and with `status` when a run has ended. */
  z.object({ type: z.literal("procedure"), name: z.string(), status: procedureRunSchema.shape.status.optional() }),
  z.object({ type: z.literal("call"), thread: z.string(), tool: z.string(), isError: z.boolean() }),
]);
export type ServiceEvent = z.infer<typeof serviceEventSchema>;
