import { z } from "zod";
import { errorCodeSchema } from "./errors.ts";
import { handoffRequestSchema, handoffSchema } from "./handoff.ts";
import type { NotesChoice, SiteNotes } from "./notes.ts";
import { outcomeSchema } from "./outcome.ts";

export const chatMessageSchema = z.discriminatedUnion("role", [
  z.object({ role: z.literal("user"), id: z.string(), text: z.string() }),
  z.object({
    role: z.literal("assistant"),
    id: z.string(),
    text: z.string(),
    toolCalls: z.array(z.object({ id: z.string(), name: z.string(), input: z.unknown() })),
  }),
  z.object({
    role: z.literal("tool"),
    id: z.string(),
    toolCallId: z.string(),
    text: z.string(),
    isError: z.boolean(),
    code: errorCodeSchema.optional(),
    /** The call stopped at something that only a person may do. */
    isHeld: z.boolean().optional(),
    /** How the handoffs ended that this result tells of, oldest first. */
    endings: z.array(handoffSchema.shape.state).optional(),
    image: z.object({ mimeType: z.string(), data: z.string() }).optional(),
  }),
]);
export type ChatMessage = z.infer<typeof chatMessageSchema>;

export const chatSummarySchema = z.object({
  thread: z.string(),
  userId: z.string().optional(),
  /** The start of the first message. */
  title: z.string(),
  status: z.enum(["idle", "running", "paused", "failed"]),
  /** Why the last run failed, and what to do. */
  error: z.string().optional(),
  updatedAt: z.string(),
});
export type ChatSummary = z.infer<typeof chatSummarySchema>;

export const chatSchema = chatSummarySchema.extend({
  messages: z.array(chatMessageSchema),
  /** The handoff on which the run is paused. */
  handoff: handoffRequestSchema.optional(),
  /** How the last job ended, from an agent that says so. */
  outcome: outcomeSchema.optional(),
});
export type Chat = z.infer<typeof chatSchema>;

export const runEventSchema = z.discriminatedUnion("type", [
  /** More text of the assistant's message that is being written. */
  z.object({ type: z.literal("token"), thread: z.string(), messageId: z.string(), text: z.string() }),
  /** The chat's messages or status changed, and reading it now shows that. */
  z.object({ type: z.literal("chat"), thread: z.string() }),
]);
export type RunEvent = z.infer<typeof runEventSchema>;

/** The agent behind Studio's chat. */
export interface Runs {
  /** What Studio shows as the agent's model. */
  readonly modelLabel: string;
  /** The agent has no store of its own, so its notes are this data folder's alone. */
  readonly isStoreLent: boolean;
  list(): Promise<ChatSummary[]>;
  /** Rejects with `not_found`. */
  read(thread: string): Promise<Chat>;
  /** Starts a run and resolves at once. A handoff on which the thread is paused is declined first. */
  send(thread: string, text: string, userId?: string): Promise<void>;
  /** Goes on with the thread's run if it is paused on a handoff that has ended, and otherwise does nothing. */
  resume(thread: string): Promise<void>;
  /** Cancels the thread's run, and the browser call that it is in. */
  stop(thread: string): Promise<void>;
  /** Stops the chat's run, and deletes the chat with its checkpoints. */
  erase(thread: string): Promise<void>;
  /** Erases the chats that have not changed since `time`, in milliseconds. */
  eraseUnusedSince(time: number): Promise<void>;
  notes(): Promise<SiteNotes[]>;
  deleteNotes(choice: NotesChoice): Promise<void>;
  subscribe(listener: (event: RunEvent) => void): () => void;
  close(): Promise<void>;
}
