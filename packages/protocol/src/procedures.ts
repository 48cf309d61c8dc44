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
  intent: z.string(),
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
  /** `outcome`: the page showed other evidence than was taught. `repair`: a repaired step was held back. */
  kind: z.enum(["outcome", "repair"]),
  /** The texts that the page showed, or the requests that were held back. */
  shown: z.array(z.string()),
  /** What later runs will do once it is accepted, as in `take "Thank you" as proof of success`. */
  proposal: z.string(),
  /** The SHA-256 of the file that ran. The review cannot be accepted for any other. */
  fileHash: z.string(),
  acceptedAt: z.string().optional(),
});
export type Review = z.infer<typeof reviewSchema>;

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

/** A run in plain words, for a model or a person. */
export function describeRun(run: ProcedureRun): string {
  const { name, steps, stop, submitted, adaptations, savedVersion, review } = run;
  const repairs = adaptations.map(
    ({ step, from, to, confidence, reason }) =>
      `Step ${step} was adapted from ${from} to ${to} (${confidence}: ${reason}).`,
  );
  const saved = savedVersion === undefined ? [] : [`That is saved as version ${savedVersion}.`];
  const proof = review?.acceptedAt ? "a person accepted the outcome" : "its conditions held";
  if (!stop) return [`The procedure ${name} did its ${steps} steps, and ${proof}.`, ...repairs, ...saved].join("\n");
  const nearest = stop.candidates.map(({ target, confidence }) => `${target}: ${confidence}`).join("; ");
  return [
    `The procedure ${name} stopped at step ${stop.step} of ${steps}${stop.intent && ` (${stop.intent})`}, on ${stop.url}.`,
    stop.message,
    nearest && `The nearest were ${nearest}.`,
    submitted ? "Something may have been submitted, so look before running it again." : "Nothing was submitted.",
    review && !review.acceptedAt && `If a person accepts this run, later ones will ${review.proposal}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const procedureInfoSchema = z.object({
  name: z.string(),
  /** Set, with the rest left empty, if its file cannot be read. */
  error: z.string().optional(),
  description: z.string().optional(),
  version: z.int(),
  site: z.string(),
  params: z.array(
    z.object({
      name: z.string(),
      example: z.string().optional(),
      default: z.string().optional(),
      /** It takes an array: of objects if it has `columns`, and otherwise of strings. */
      list: z.boolean().optional(),
      columns: z.array(z.string()).optional(),
    }),
  ),
  /** What a run that succeeds has in its `outputs`. */
  outputs: z.array(outputInfoSchema),
  /** `repairs` counts the kept runs in which the step had to be adapted, or stopped the run. */
  steps: z.array(z.object({ intent: z.string(), repairs: z.int() })),
  /** The last 50, newest first. */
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
