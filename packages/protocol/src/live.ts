import { z } from "zod";

/** A position as fractions of the frame's width and height, so that no scale or pixel ratio can skew it. */
const position = { x: z.number().min(0).max(1), y: z.number().min(0).max(1) };

/** As in the DevTools protocol: Alt 1, Control 2, Meta 4, Shift 8. */
const modifiers = z.int().min(0).max(15).default(0);

/** What a viewer sends, as JSON. */
export const liveInputSchema = z.discriminatedUnion("type", [
  /** The last frame is drawn. The next one waits for this, so a slow link drops frames and never queues them. */
  z.object({ type: z.literal("ack") }),
  z.object({
    type: z.literal("mouse"),
    action: z.enum(["down", "up", "move"]),
    ...position,
    button: z.enum(["none", "left", "middle", "right"]).default("none"),
    clickCount: z.int().min(0).max(3).default(0),
    modifiers,
  }),
  z.object({ type: z.literal("wheel"), ...position, deltaX: z.number(), deltaY: z.number(), modifiers }),
  z.object({
    type: z.literal("key"),
    action: z.enum(["down", "up"]),
    key: z.string().max(32),
    code: z.string().max(32),
    keyCode: z.int().min(0).max(255),
    modifiers,
  }),
  z.object({ type: z.literal("text"), text: z.string().max(100_000) }),
]);
export type LiveInput = z.infer<typeof liveInputSchema>;

/** What a viewer is sent as JSON. Frames come beside these, as binary JPEG messages. */
export const liveEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("page"), url: z.string(), title: z.string() }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({ type: z.literal("ended"), state: z.enum(["handed_back", "declined", "expired"]) }),
]);
export type LiveEvent = z.infer<typeof liveEventSchema>;

/** The socket's side of a live view. */
export interface Viewer {
  frame(jpeg: Uint8Array): void;
  event(event: LiveEvent): void;
  /** The view is over. If the handoff is still open, the browser was lost and connecting again restarts it. */
  close(): void;
}

/** The window's side of a live view. */
export interface LiveView {
  input(input: LiveInput): void;
  close(): void;
}
