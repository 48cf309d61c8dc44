import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { outputKindSchema, valueNameSchema } from "./outputs.ts";

/** A position as fractions of the frame's width and height, so that no scale or pixel ratio can skew it. */
const position = { x: z.number().min(0).max(1), y: z.number().min(0).max(1) };

/** As in the DevTools protocol: Alt 1, Control 2, Meta 4, Shift 8. */
const modifiers = z.int().min(0).max(15).default(0);

const side = z.int().min(200).max(4000);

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
  /** Pasted or finished text. It takes the place of a composition that is under way. */
  z.object({ type: z.literal("text"), text: z.string().max(LIMITS.pasteChars) }),
  /** What an input method has composed so far. Empty text cancels it. */
  z.object({ type: z.literal("compose"), text: z.string().max(1000) }),
  /** For the field of the last `focus` event, where that has a picker. In the format of an input's `value`. */
  z.object({ type: z.literal("pick"), value: z.string().max(100) }),
  z.object({ type: z.literal("navigate"), to: z.enum(["back", "forward", "reload"]) }),
  z.object({ type: z.literal("tab"), index: z.int().min(0), close: z.boolean().default(false) }),
  /** Lays the page out for a small screen, in CSS pixels, until hand-back. Without `size` it is put back. */
  z.object({
    type: z.literal("resize"),
    size: z.object({ width: side, height: side, pixelRatio: z.number().min(0.5).max(5) }).optional(),
  }),
  /** Answers the prompt of that id. `text` is for a dialog, `files` for a chooser, `login` for a server's challenge. */
  z.object({
    type: z.literal("answer"),
    id: z.string(),
    accept: z.boolean(),
    text: z.string().max(10_000).optional(),
    files: z
      .array(z.object({ name: z.string().max(255), mimeType: z.string().max(255), base64: z.base64() }))
      .max(LIMITS.uploadFiles)
      .optional(),
    login: z.object({ username: z.string().max(1000), password: z.string().max(1000) }).optional(),
  }),
  /**
   * In a demonstration: records a `read` step of what is at this position, as the output `name`. Without `name`, it only
   * asks what would be read. Without `kind`, a field gives its value and anything else its text.
   */
  z.object({
    type: z.literal("read"),
    ...position,
    name: valueNameSchema.optional(),
    kind: outputKindSchema.optional(),
  }),
  /** Right after a `read` of a list or a table: the control here leads to its next page. It is not pressed. */
  z.object({ type: z.literal("pager"), ...position }),
  /** Asks for the selected text, as Control+C does. */
  z.object({ type: z.literal("copy") }),
  /** A random id that a viewer gives on each of its connections, by which it keeps control when it reconnects. */
  z.object({ type: z.literal("hello"), viewer: z.string().min(1).max(100) }),
  /** Takes control from another viewer. */
  z.object({ type: z.literal("control") }),
]);
export type LiveInput = z.infer<typeof liveInputSchema>;

/** What the browser would ask in a window of its own, which no frame shows. `origin` is who asks. */
export const promptSchema = z.intersection(
  z.object({ id: z.string(), origin: z.string() }),
  z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["alert", "confirm", "prompt", "beforeunload"]), message: z.string(), text: z.string() }),
    z.object({ kind: z.literal("files"), multiple: z.boolean() }),
    z.object({ kind: z.literal("login"), realm: z.string() }),
  ]),
);
export type Prompt = z.infer<typeof promptSchema>;

/** `type` is an input's, "textarea" for anything of several lines. `value` is given only where there is a picker. */
export const focusedFieldSchema = z.object({ type: z.string(), inputMode: z.string(), value: z.string().optional() });
export type FocusedField = z.infer<typeof focusedFieldSchema>;

/** What a viewer is sent as JSON. Frames come beside these, as binary JPEG messages. */
export const liveEventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("page"),
    url: z.string(),
    title: z.string(),
    loading: z.boolean(),
    /** The titles of the window's tabs. A popup becomes current by itself. */
    tabs: z.array(z.string()),
    current: z.int(),
  }),
  /** The first viewer of a handoff has control, until another asks for it. The others' input reaches no page. */
  z.object({ type: z.literal("control"), yours: z.boolean() }),
  /** The prompt that waits now, if one does. */
  z.object({ type: z.literal("prompt"), prompt: promptSchema.optional() }),
  /** After a click or a Tab: the field that has the focus, if one does. */
  z.object({ type: z.literal("focus"), field: focusedFieldSchema.optional() }),
  /** Answers `read` and `pager`. `sample` has the first of `count` lines, and `box` is in fractions of the frame. */
  z.object({
    type: z.literal("pointed"),
    recorded: z.enum(["read", "pager"]).optional(),
    name: z.string().optional(),
    kind: outputKindSchema,
    columns: z.array(z.string()).optional(),
    count: z.int(),
    sample: z.array(z.string()),
    box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  }),
  /** For the person's own clipboard. Only the viewer in control is sent it, and nothing keeps it. */
  z.object({ type: z.literal("copied"), text: z.string() }),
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
