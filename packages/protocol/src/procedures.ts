import { z } from "zod";
import { errorCodeSchema } from "./errors.ts";
import { handoffRequestSchema } from "./handoff.ts";
import { outputInfoSchema, outputsSchema } from "./outputs.ts";

/** It becomes a file's name. */
export const procedureNameSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$/u, "expected up to 64 letters, digits, - and _, as in book-table");

const scalarSchema = z.union([z.string().max(100_000), z.number().transform(String), z.boolean().transform(String)]);

/** The rows of a list parameter: single values, or objects keyed by its columns. */
export const listParamSchema = z.array(z.union([scalarSchema, z.record(z.string(), scalarSchema)]));

/** A list is carried as its JSON text, which is also how a command line or a CSV cell gives one. */
export const paramsSchema = z.record(
  z.string(),
  z.union([scalarSchema, listParamSchema.transform((rows) => JSON.stringify(rows))], {
    error: "expected a string, or an array for a list",
  }),
);
export type Params = z.output<typeof paramsSchema>;

/** Spreadsheets and people write `First name` for `first_name`. */
export function paramKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/** Where a procedure is taught and run unless another thread is named, so that its login lasts. */
export function procedureThread(name: string): string {
  return `procedure:${name}`;
}

export const adaptationSchema = z.object({
  /** From 1. */
  step: z.int(),
  /** Set if the step belongs to a procedure that was called. */
  procedure: z.string().optional(),
  intent: z.string(),
  /** The intent once the repair is written. */
  newIntent: z.string().optional(),
  /** No target would find the element again, so the file is left as it is. */
  unwritable: z.boolean().optional(),
  /** In plain words, as in `button "Book"`. */
  from: z.string(),
  to: z.string(),
  confidence: z.number(),
  reason: z.string(),
  /** `match` needs no model. */
  by: z.enum(["match", "model"]),
  at: z.string(),
  /** How long the search took. */
  ms: z.number(),
});
export type Adaptation = z.infer<typeof adaptationSchema>;

/** What a run could not decide. A person may accept it, and a model never can. */
export const reviewSchema = z.object({
  /**
   * `outcome`: the page showed other evidence than was taught. `repair`: a repaired step was held back.
   * `unsaved`: the run succeeded, and its file holds repairs for review.
   */
  kind: z.enum(["outcome", "repair", "unsaved"]),
  /** The texts that the page showed, or the requests that were held back. */
  shown: z.array(z.string()),
  /** What later runs will do once it is accepted, as in `take "Thank you" as proof of success`. */
  proposal: z.string(),
  /** The SHA-256 of the file that ran and those that it calls. The review cannot be accepted for any other. */
  fileHash: z.string(),
  acceptedAt: z.string().optional(),
  rejectedAt: z.string().optional(),
});
export type Review = z.infer<typeof reviewSchema>;

export const isPending = (review: Review | undefined): review is Review =>
  review !== undefined && !review.acceptedAt && !review.rejectedAt;

export const procedureRunSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The version that ran. */
  version: z.int(),
  thread: z.string(),
  /**
   * `succeeded` only if every step's condition and every assertion held, or a person accepted the outcome.
   * `unconfirmed` means submitted, not confirmed: the site took the request, and did not show the taught evidence.
   */
  status: z.enum(["succeeded", "unconfirmed", "failed", "needs_person"]),
  at: z.string(),
  ms: z.number(),
  /** How many of its steps are done, of how many. */
  done: z.int(),
  steps: z.int(),
  /** Whether anything may have been submitted. If so, look at the site before running it again. */
  submitted: z.boolean(),
  /** What its `read` steps took, by their names. It is empty unless the run succeeded. */
  outputs: outputsSchema.default({}),
  /** The page on which it ended. */
  url: z.string().default(""),
  /** The files that arrived during the run, by the names that `download` takes. */
  downloads: z.array(z.string()).default([]),
  adaptations: z.array(adaptationSchema),
  /** The version that its adaptations were written back as. */
  savedVersion: z.int().optional(),
  /** Where it stopped, with what it saw there. */
  stop: z
    .object({
      step: z.int(),
      intent: z.string(),
      /** The row or the called procedure that it was in, as in `row 2 of lines`. */
      within: z.string().optional(),
      code: errorCodeSchema,
      message: z.string(),
      url: z.string(),
      candidates: z.array(z.object({ target: z.string(), confidence: z.number() })),
    })
    .optional(),
  review: reviewSchema.optional(),
  /** With `needs_person`. Once it is handed back, the same call goes on where this one stopped. */
  handoff: handoffRequestSchema.optional(),
});
export type ProcedureRun = z.infer<typeof procedureRunSchema>;

const OUTPUT_CHARS_SHOWN = 20_000;

function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).toWellFormed()}… (cut: ${text.length} characters in all)` : text;
}

/** A run in plain words, for a model or a person. */
export function describeRun(run: ProcedureRun, outputChars = OUTPUT_CHARS_SHOWN): string {
  const { name, steps, stop, submitted, adaptations, savedVersion, review, outputs, downloads } = run;
  const repairs = adaptations.map(
    ({ step, procedure, from, to, confidence, reason, unwritable }) =>
      `Step ${step}${procedure ? ` of ${procedure}` : ""} was adapted from ${from} to ${to} (${confidence}: ${reason}).` +
      (unwritable ? " No target would find that again, so correct the step in the file." : ""),
  );
  const saved = savedVersion === undefined || review?.rejectedAt ? [] : [`That is saved as version ${savedVersion}.`];
  const held = isPending(review) ? ["That is not saved until a person accepts it."] : [];
  const proof = review?.kind === "outcome" ? "a person accepted the outcome" : "its conditions held";
  const results = [
    ...(Object.keys(outputs).length > 0 ? [`It read: ${shortened(JSON.stringify(outputs), outputChars)}`] : []),
    ...(downloads.length > 0 ? [`It downloaded ${downloads.map((file) => JSON.stringify(file)).join(", ")}.`] : []),
  ];
  if (!stop)
    return [
      `The procedure ${name} did its ${steps} steps, and ${proof}.`,
      ...repairs,
      ...saved,
      ...held,
      ...results,
    ].join("\n");
  const nearest = stop.candidates.map(({ target, confidence }) => `${target}: ${confidence}`).join("; ");
  return [
    `The procedure ${name} stopped at step ${stop.step} of ${steps}${stop.intent && ` (${stop.intent})`}${stop.within ? `, in ${stop.within}` : ""}, on ${stop.url}.`,
    stop.message,
    nearest && `The nearest were ${nearest}.`,
    submitted ? "Something may have been submitted, so look before running it again." : "Nothing was submitted.",
    isPending(review) && `If a person accepts this run, later ones will ${review.proposal}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const procedureInfoSchema = z.object({
  name: z.string(),
  /** Set, with the rest left empty, if its file cannot be read. */
  error: z.string().optional(),
  /** The line that `error` is about, from 1, and what it says. `yaml` has the whole text. */
  fault: z.object({ line: z.int(), text: z.string() }).optional(),
  description: z.string().optional(),
  version: z.int(),
  site: z.string(),
  params: z.array(
    z.object({
      name: z.string(),
      example: z.string().optional(),
      default: z.string().optional(),
      /** It names a file to upload. */
      file: z.boolean().optional(),
      /** What its step adds to that name, as in `.png`. */
      extension: z.string().optional(),
      /** It takes an array: of objects if it has `columns`, and otherwise of strings. */
      list: z.boolean().optional(),
      columns: z.array(z.string()).optional(),
    }),
  ),
  /** What a run that succeeds has in its `outputs`. */
  outputs: z.array(outputInfoSchema),
  /** In the order of the file, with the steps of an `each` right after it. */
  steps: z.array(
    z.object({
      intent: z.string(),
      op: z.string(),
      /** It stands inside an `each`. */
      repeated: z.boolean().optional(),
      pinned: z.boolean().optional(),
      /** What `teach` could not make sure of. */
      warning: z.string().optional(),
      /** How many of the kept runs succeeded by adapting this step, and how many stopped at it. */
      repairs: z.int(),
      stops: z.int(),
    }),
  ),
  /** Its repairs are written only once a person accepts them. */
  holdsRepairs: z.boolean(),
  /** The ids of the runs whose `review` waits for a person, one for each distinct change. */
  pending: z.array(z.string()),
  /** The last 50, newest first, without their `outputs`. */
  runs: z.array(procedureRunSchema),
  path: z.string(),
  yaml: z.string(),
});
export type ProcedureInfo = z.infer<typeof procedureInfoSchema>;

export const lessonSchema = z.strictObject({
  thread: z.string().min(1),
  /** Only what the person did in this demonstration. Without it, all of the thread's steps. */
  demonstration: z.string().optional(),
  /** Only the steps of these calls. */
  calls: z.array(z.string()).max(10_000).optional(),
  /** Each name with the value that was typed or chosen for it. Without any, every such value becomes a parameter. */
  params: paramsSchema.default({}),
  /** New names for parameters that were named after their fields. With an empty name, the value stays as it was typed. */
  rename: z.record(z.string(), z.string()).default({}),
});
export type Lesson = z.input<typeof lessonSchema>;
