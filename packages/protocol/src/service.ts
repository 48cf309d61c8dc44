import { z } from "zod";
import type { SandboxLevel } from "./chromium.ts";
import type { Definition } from "./definition.ts";
import { handoffSchema, type Handoff, type HandoffEnding } from "./handoff.ts";
import { LIMITS } from "./limits.ts";
import type { LiveView, Viewer } from "./live.ts";
import type { ToolResult } from "./results.ts";
import type { ToolName } from "./tools.ts";

/** Half of a surrogate pair has no UTF-8 form, so two ids that differ in one would be stored as the same. */
export const callerIdSchema = z
  .string()
  .min(1)
  .max(LIMITS.idChars)
  .refine((id) => id.isWellFormed(), "expected well-formed Unicode");

export const callerSchema = z.object({ threadId: callerIdSchema, userId: callerIdSchema.optional() });
export type Caller = z.infer<typeof callerSchema>;

export const browserInfoSchema = z.object({
  id: z.string(),
  name: z.string(),
  scope: z.enum(["thread", "user"]),
  owner: z.string(),
  state: z.enum(["running", "stopped"]),
  threads: z.array(z.string()),
});
export type BrowserInfo = z.infer<typeof browserInfoSchema>;

export const serviceEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("browser"), id: z.string(), state: z.enum(["running", "stopped", "erased"]) }),
  /** Sent when a handoff opens and when it ends. */
  z.object({ type: z.literal("handoff"), handoff: handoffSchema }),
  z.object({ type: z.literal("call"), thread: z.string(), tool: z.string(), isError: z.boolean() }),
]);
export type ServiceEvent = z.infer<typeof serviceEventSchema>;

export interface CallOptions {
  /** A call with the same id on the same thread acts at most once. */
  callId?: string;
  signal?: AbortSignal;
}

/** What an agent needs of a pool, whether that runs in this process or behind a server. */
export interface BrowserService {
  /** Never rejects: a failure, malformed input included, is a result. */
  call(caller: Caller, tool: ToolName, input: unknown, options?: CallOptions): Promise<ToolResult>;
  /** The handoff once it has ended, or as it stands after `waitSeconds` (default 0). */
  handoff(id: string, waitSeconds?: number, signal?: AbortSignal): Promise<Handoff>;
  /** Ends an open handoff. One that has ended stays as it ended. */
  endHandoff(id: string, ending: HandoffEnding): Promise<Handoff>;
  download(caller: Caller, name: string): Promise<Uint8Array>;
  /** Saves and stops whatever this process started. */
  close(): Promise<void>;
}

/** A pool in this process: what a server needs on top of `BrowserService`. */
export interface BrowserHost extends BrowserService {
  readonly definition: Definition;
  sandboxLevel(): Promise<SandboxLevel>;
  browsers(): Promise<BrowserInfo[]>;
  eraseBrowser(id: string): Promise<void>;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: ServiceEvent) => void): () => void;
  /** The handoff, open or ended, whose link is `/handoff/TOKEN`. Rejects with `not_found` for any other token. */
  handoffOfLink(token: string): Promise<Handoff>;
  /** Shows the window of an open handoff, and starts its browser if need be. Rejects with `handoff_ended`. */
  openLiveView(handoffId: string, viewer: Viewer): Promise<LiveView>;
  /** Gives the address at which this process listens: links point there, and pages can never reach it. */
  servedAt(url: string): void;
}
