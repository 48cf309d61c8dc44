// A procedure as its file holds it. Every scalar is read as text, so that 007 stays 007; this says which are not text.
import { LIMITS, meaningSchema, procedureNameSchema, valueNameSchema } from "@windowseat/protocol";
import { flag, list, numeric, whole } from "@windowseat/yaml-file";
import { z } from "zod";

export const FORMAT = 2;
export const DEFAULT_WAIT_SECONDS = 30;
export const LONGEST_WAIT_SECONDS = 300;

const targetSchema = z.strictObject({
  ...meaningSchema.omit({ subject: true }).shape,
  role: z.string().toLowerCase(),
  name: z.string().default(""),
  /** Texts that its row must have. */
  row: list.optional(),
  /** Words that must stand somewhere in its row. */
  rowHas: list.optional(),
  beside: list.optional(),
  options: list.optional(),
  hooks: list.optional(),
  alarming: flag.optional(),
  nameless: flag.optional(),
  /** As in `2 of 3`, among the controls that fit the rest of the target. */
  nth: z
    .string()
    .regex(/^[1-9]\d* of \d+$/, "expected a position, as in 2 of 3")
    .optional(),
});
export type Target = z.output<typeof targetSchema>;

const conditionSchema = z.strictObject({
  /** One of these requests goes out, and none of them is refused. */
  sends: list.optional(),
  url: z.string().optional(),
  text: z.string().optional(),
  /** The target leaves the page. */
  leaves: flag.optional(),
});
export type Condition = z.output<typeof conditionSchema>;

const requestSchema = z.strictObject({
  /** A method and a path. An address on another host than the page's has its origin too. */
  to: z.string().regex(/^\S+ \S/, "expected a method and a path, as in POST /book"),
  /** Each value is text, a checksum, or `*` for any. */
  fields: z.record(z.string(), z.string()).optional(),
  /** Its body was binary or too large, so no request can be told to be the same. */
  unreadable: flag.optional(),
});
export type TaughtRequest = z.output<typeof requestSchema>;

const common = {
  intent: z.string().optional(),
  until: conditionSchema.optional(),
  /** What the step sent when it was taught. After a repair, it may send nothing else. */
  requests: z.array(requestSchema).optional(),
  /** Its repair tried to send more than that, so it is held to `requests` in every run. */
  guarded: flag.optional(),
  /** It is never repaired. */
  pinned: flag.optional(),
  /** What `teach` could not make sure of. */
  warning: z.string().optional(),
  /** Done only if its target is there as written. */
  optional: flag.optional(),
  /** Left out when the page does not ask for a login. */
  signIn: flag.optional(),
};
const target = targetSchema;
const op = <const Op extends string>(...names: [Op, ...Op[]]): z.ZodLiteral<Op> => z.literal(names);

const readSchema = z
  .strictObject({
    ...common,
    op: op("read"),
    target,
    as: valueNameSchema,
    columns: list.pipe(z.array(z.string()).min(1)).optional(),
    part: z
      .union(
        [z.string().min(1), z.record(z.string(), z.string().min(1))],
        "expected a CSS selector, or one for each column",
      )
      .optional(),
    next: target.optional(),
    pages: whole.pipe(z.int().min(1).max(LIMITS.readPages)).optional(),
    /** The words that the page shows when it has nothing to list. */
    empty: z.string().trim().min(1).optional(),
  })
  .refine((step) => !step.columns || step.target.role === "table", {
    path: ["columns"],
    error: "only a target of role table has columns",
  })
  .refine((step) => !step.part || step.target.role === "list", {
    path: ["part"],
    error: "only a target of role list has parts",
  })
  .refine((step) => !step.next || /^(list|table)$/.test(step.target.role), {
    path: ["next"],
    error: "only a list or a table has pages",
  })
  .refine((step) => !step.until && !step.requests, "a read has no until or requests, so put an expect step before it");
export type ReadStep = z.output<typeof readSchema>;

const actingSchemas = [
  z.strictObject({ ...common, op: op("goto"), url: z.string().min(1) }),
  z.strictObject({ ...common, op: op("back", "forward", "reload") }),
  z
    .strictObject({
      ...common,
      op: op("click", "dblclick", "hover"),
      target: target.optional(),
      x: numeric.optional(),
      y: numeric.optional(),
      button: z.enum(["left", "right", "middle"]).optional(),
      modifiers: z.array(z.enum(["Alt", "Control", "ControlOrMeta", "Meta", "Shift"])).optional(),
    })
    .refine((step) => step.target ?? (step.x !== undefined && step.y !== undefined), "give a target, or x and y"),
  z
    .strictObject({
      ...common,
      op: op("fill", "type"),
      target,
      value: z.string().optional(),
      secret: z.string().regex(/^\w+$/).optional(),
    })
    .refine((step) => (step.value === undefined) !== (step.secret === undefined), "give either value or secret"),
  z.strictObject({ ...common, op: op("press"), target: target.optional(), key: z.string().min(1) }),
  z.strictObject({ ...common, op: op("select"), target, values: list }),
  z.strictObject({ ...common, op: op("check"), target, checked: z.string().default("true") }),
  z.strictObject({
    ...common,
    op: op("drag"),
    target,
    to: target,
    x: numeric.optional(),
    y: numeric.optional(),
  }),
  z.strictObject({
    ...common,
    op: op("scroll"),
    target: target.optional(),
    direction: z.enum(["up", "down", "left", "right"]).default("down"),
  }),
  z.strictObject({ ...common, op: op("upload"), target, files: list }),
  z.strictObject({ ...common, op: op("dialog"), accept: flag.default(true), text: z.string().optional() }),
  z.strictObject({
    ...common,
    op: op("tab"),
    index: whole.optional(),
    url: z.string().optional(),
    close: flag.optional(),
  }),
  z
    .strictObject({
      ...common,
      op: op("wait", "expect"),
      text: z.string().optional(),
      gone: z.string().optional(),
      url: z.string().optional(),
      seconds: whole.pipe(z.number().min(1).max(LONGEST_WAIT_SECONDS)).optional(),
    })
    .refine((step) => Boolean(step.text || step.gone || step.url), "give text, gone or url"),
  z.strictObject({
    ...common,
    op: op("handoff"),
    target: target.optional(),
    reason: z.string().trim().min(1).max(2000),
  }),
] as const;

/** A step that does something to the page, or waits for it. */
export type ActingStep = z.output<(typeof actingSchemas)[number]>;
/** A step that a run takes by itself, unlike `each` and `call`, which stand for other steps. */
export type ProcedureStep = ActingStep | ReadStep;

const callSchema = z.strictObject({
  intent: common.intent,
  signIn: common.signIn,
  op: op("call"),
  procedure: procedureNameSchema,
  params: z.record(z.string(), z.string()).optional(),
  /** Those of its outputs that become the caller's. */
  outputs: list.optional(),
});
export type CallStep = z.output<typeof callSchema>;

const OPS =
  "goto, back, forward, reload, click, dblclick, hover, fill, type, press, select, check, drag, scroll, upload, dialog, tab, wait, expect, handoff, read";
const repeatedSchema = z.discriminatedUnion("op", [...actingSchemas, readSchema, callSchema], {
  error: `expected an op: ${OPS} or call (to repeat within an each, call another procedure)`,
});

const eachSchema = z.strictObject({
  intent: common.intent,
  op: op("each"),
  in: valueNameSchema,
  as: valueNameSchema,
  steps: z.array(repeatedSchema).min(1).max(500),
});
export type EachStep = z.output<typeof eachSchema>;

const stepSchema = z.discriminatedUnion("op", [...actingSchemas, readSchema, callSchema, eachSchema], {
  error: `expected an op: ${OPS}, call or each`,
});
export type FileStep = z.output<typeof stepSchema>;

const emptyAs = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((given) => given || {}, schema);

/** Format 2 only added keys, so a file of format 1 is read as it is. */
export const procedureSchema = z.strictObject({
  format: z.literal(["1", "2"], `expected ${FORMAT}`).transform(Number),
  version: whole.default(1),
  description: z.string().optional(),
  confidence: numeric.pipe(z.number().gt(0).max(1)).optional(),
  retries: whole.pipe(z.int().max(10)).optional(),
  /** With `review`, a run's repairs are written only once a person accepts them. */
  repairs: z.enum(["save", "review"]).optional(),
  params: emptyAs(
    z.record(
      valueNameSchema,
      emptyAs(
        z.strictObject({
          example: z.string().optional(),
          default: z.string().optional(),
          list: flag.optional(),
          columns: list.optional(),
        }),
      ),
    ),
  ),
  steps: z.array(stepSchema).min(1).max(500),
});
export type Procedure = z.output<typeof procedureSchema>;

export function targetOf(step: FileStep | undefined): Target | undefined {
  return step && "target" in step ? step.target : undefined;
}

export function describeTarget({ role, name, row, rowHas }: Pick<Target, "role" | "name" | "row" | "rowHas">): string {
  const [subject] = [...(rowHas ?? []), ...(row ?? [])];
  return `${name ? `${role} ${JSON.stringify(name)}` : `the ${role}`}${subject ? ` in the row of ${JSON.stringify(subject)}` : ""}`;
}

export type TargetKey = "target" | "to" | "next";

export function targetAt(step: ProcedureStep, key: TargetKey): Target | undefined {
  if (key === "to") return step.op === "drag" ? step.to : undefined;
  if (key === "next") return step.op === "read" ? step.next : undefined;
  return targetOf(step);
}
