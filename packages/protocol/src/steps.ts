import { z } from "zod";
import { errorReasonSchema } from "./errors.ts";
import { retraceSchema } from "./retrace.ts";

const text = z.string().optional();
const texts = z.array(z.string()).optional();

/** What an element meant, as a person would see it, and the markup that tends to outlast a change of wording. */
export const meaningSchema = z.object({
  role: z.string(),
  name: z.string(),
  /** It has no accessible name, so `name` is the text that it shows, or a hint from its markup. */
  nameless: z.boolean().optional(),
  /** The text on it or just before it, where that is not its name. */
  label: text,
  /** An input's type, or `submit` for a button that sends its form. */
  type: text,
  placeholder: text,
  /** The heading or legend above it. */
  heading: text,
  /** `dialog`, `form`, `navigation`, `banner`, `contentinfo`, `complementary` or `main`. */
  landmark: text,
  /** The texts of the row or card that it belongs to. */
  row: texts,
  /** Those texts of `row` that tell it from the other rows. */
  subject: texts,
  /** The names of other controls of its kind around it, which it is therefore not. */
  beside: texts,
  /** Its `name` attribute. */
  field: text,
  /** The fixed `value` of a button, a radio button or a checkbox. */
  value: text,
  id: text,
  testId: text,
  /** The attributes by which the page's own scripts know it, as in `data-action=save`, that nothing around it shares. */
  hooks: texts,
  autocomplete: text,
  /** Where a link leads, without the page's own origin. */
  href: text,
  /** Where its form goes, as in `POST /bookings`. */
  form: text,
  /** The values of a select's first options. */
  options: texts,
  /** As in `2 of 3`, among the controls of its kind around it. */
  place: text,
  /** The first text in it or around it, other than its name. */
  near: text,
  /** The page draws it in red. */
  alarming: z.boolean().optional(),
});
export type Meaning = z.infer<typeof meaningSchema>;

/** The element that a step acted on, with what `teach` needs in order to check that a target picks it and no other. */
export const actedOnSchema = meaningSchema.extend({
  /** It holds other things and has no name of its own, so `name` is only what it held at the time. */
  area: z.boolean().optional(),
  /** It has no role, and no reading has shown it, as with a part of the page that only has the focus. */
  unlisted: z.boolean().optional(),
  /** The other controls of its role and name, as they stand before and after it. `more` says that some are left out. */
  twins: z
    .object({ before: z.array(meaningSchema), after: z.array(meaningSchema), more: z.boolean().optional() })
    .optional(),
});
export type ActedOn = z.infer<typeof actedOnSchema>;

/** A control on the page now, among which a procedure looks for its target. */
export interface Candidate extends Meaning {
  /** Counts from 0 within one survey of the page. */
  index: number;
  /** The same for the controls of one form. */
  group?: string;
  /** Set in a dialog or an overlay: the same for all of its controls, with the start of its text. */
  overlay?: string;
  /** Whether a modal dialog keeps a person from it. */
  shutOut?: boolean;
  area?: boolean;
  disabled?: boolean;
  /** Its markup says that it leads to the next page. */
  leadsOn?: boolean;
  /** It stands in what the page marks as its pager. */
  inPager?: boolean;
  /** The page says that it opens something. */
  opens?: boolean;
  /** The controls, hidden now, in what its markup says that it opens. */
  reveals?: Meaning[];
}

/** A text, a list or a table on the page now. A text's `name` is its label. */
export interface Region extends Candidate {
  /** The start of what a text says. */
  text?: string;
  /** The short text just before a text, which may be its label or may be other data. */
  before?: string;
  columns?: string[];
}

/** Asks for the regions of one role. `id` and `hooks` bring in a list that has too few items to look like one. */
export interface RegionQuery extends Pick<Meaning, "id" | "hooks"> {
  role: "text" | "list" | "table";
}

/** A page as a procedure sees it. */
export interface Survey {
  url: string;
  /** What a person can read on it. */
  text: string;
  candidates: Candidate[];
  /** Whether a dialog or a veil takes every click. */
  modal: boolean;
  captcha: boolean;
  /** An alert, or what is wrong with a field. */
  complaint?: string;
  /** The browser's own dialog, on which the page waits. */
  dialog?: { type: string; message: string };
}

/** Stands for a field's value that is secret or differs each time, and so is neither kept nor compared. */
export const ANY_VALUE = "*";

/**
 * Stands for a value that is compared but not kept. Its 16 bits of FNV-1a tell two operations apart, and are too few
 * to identify a name or an address. Procedures' files hold these, so the function is part of their format.
 */
export function checksumOf(value: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(value.replaceAll("\r\n", "\n").trim()))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return `~${(((hash >>> 16) ^ hash) & 0xffff).toString(16).padStart(4, "0")}`;
}

export const isChecksum = (value: string): boolean => /^~[\da-f]{4}$/.test(value);

/** A request or a WebSocket message, without the values that it carried. */
export const describedRequestSchema = z.object({
  /** As in `POST https://shop.example/cart`, without its query. A message has the method `WS`. */
  request: z.string(),
  /** A tab's navigation; what a script or a frame asks for; a static file; or any other image, script or style. */
  kind: z.enum(["page", "data", "file", "resource"]),
  /**
   * The fields of its body, and those of its query after a `?`. A value is empty, the name of an operation, a checksum
   * or `*`. This is absent if the body is binary or too large.
   */
  fields: z.record(z.string(), z.string()).optional(),
});
export type DescribedRequest = z.infer<typeof describedRequestSchema>;

/** Decides what a page may send. */
export interface RequestRule {
  lets(sent: DescribedRequest): boolean;
  /** Whether the page may open a new WebSocket. */
  readonly opensSockets: boolean;
}

/** What a step brought about. */
export const effectSchema = z.object({
  /** The address of the current tab afterwards. */
  url: z.string(),
  /** Requests other than GET, as in `POST https://shop.example/cart`, without their query. No status means no answer. */
  sent: z.array(z.object({ request: z.string(), status: z.int().optional() })).default([]),
  /** All that it sent, by any method, up to its first navigation. */
  requests: z.array(describedRequestSchema).optional(),
  /** After a press: the texts that appeared, the most telling first. */
  news: texts,
  /** After a press: whether its target has left the page. */
  targetLeft: z.boolean().optional(),
});
export type Effect = z.infer<typeof effectSchema>;

/** One recorded action, whether a batch, a script, Stagehand, a procedure or a person asked for it. */
export const stepSchema = z.object({
  op: z.string(),
  /** The action's own fields, without ids, file contents or anything typed into a password field. */
  fields: z.record(z.string(), z.unknown()),
  target: actedOnSchema.optional(),
  /** Where a drag ended. */
  to: actedOnSchema.optional(),
  /** What was done, in plain words. A step that failed has this if its input was sent. */
  did: z.string().optional(),
  error: z
    .object({
      code: z.string(),
      message: z.string(),
      /** The message without its advice, where that is meant for a model. */
      problem: z.string().optional(),
      reason: errorReasonSchema.optional(),
    })
    .optional(),
  effect: effectSchema.optional(),
  retrace: retraceSchema.optional(),
  /** The id of the handoff in which a person did it. */
  demonstration: z.string().optional(),
  /** The page on which it began. */
  url: z.string(),
  at: z.number(),
  ms: z.number(),
});
export type RecordedStep = z.infer<typeof stepSchema>;
