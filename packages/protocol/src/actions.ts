import { z } from "zod";
import { messageOf } from "./errors.ts";
import { paramsSchema, procedureNameSchema } from "./procedures.ts";

export const elementIdSchema = z.union([z.int().min(0), z.string().regex(/^\d+$/).transform(Number)], {
  error: "expected the number of an element in the snapshot",
});

/** Models send a number where a field wants digits. */
const text = z.union([z.string(), z.number().transform(String)], { error: "expected a string" });

const target = { id: elementIdSchema.optional(), role: z.string().optional(), name: z.string().optional() };

export interface Target {
  id?: number;
  role?: string;
  name?: string;
}

export function hasTarget({ id, role, name }: Target): boolean {
  return id !== undefined || role !== undefined || name !== undefined;
}

const NEEDS_TARGET = "give id, or role and name";

const file = z
  .strictObject({ name: z.string().min(1).max(255), text: z.string().optional(), base64: z.base64().optional() })
  .refine((given) => given.text === undefined || given.base64 === undefined, "give text or base64, not both");

const instruction = z.string().trim().min(1).max(2000);

/** The tool's definition asks for text, since not every provider takes an object of any shape. */
const jsonSchema = z.union([z.string(), z.looseObject({})]).transform((given, context) => {
  try {
    const json = typeof given === "string" ? given : JSON.stringify(given);
    if (json.length > 20_000) throw new Error("it is over 20,000 characters");
    const schema = z.record(z.string(), z.unknown()).parse(JSON.parse(json));
    z.fromJSONSchema(schema, { registry: z.registry() });
    return schema;
  } catch (error) {
    const why = error instanceof z.ZodError ? "it is no object" : messageOf(error);
    context.addIssue(`expected a JSON Schema, but ${why}`);
    return z.NEVER;
  }
});

/** Like a schema, they may come as text. */
const params = z.preprocess((given, context) => {
  try {
    return typeof given === "string" ? JSON.parse(given || "{}") : given;
  } catch {
    context.addIssue('expected a JSON object, as in {"name": "Ann"}');
    return z.NEVER;
  }
}, paramsSchema);

const pageOps = [
  z.strictObject({ op: z.literal("goto"), url: z.string().min(1) }),
  z.strictObject({ op: z.enum(["back", "forward", "reload"]) }),
  z
    .strictObject({
      op: z.enum(["click", "dblclick", "hover"]),
      ...target,
      x: z.number().optional(),
      y: z.number().optional(),
      button: z.enum(["left", "right", "middle"]).optional(),
      modifiers: z.array(z.enum(["Alt", "Control", "ControlOrMeta", "Meta", "Shift"])).optional(),
    })
    .refine(
      (given) => hasTarget(given) || (given.x !== undefined && given.y !== undefined),
      `${NEEDS_TARGET}, or x and y`,
    ),
  z.strictObject({ op: z.literal("fill"), ...target, value: text }).refine(hasTarget, NEEDS_TARGET),
  z.strictObject({ op: z.literal("type"), ...target, text }),
  z.strictObject({ op: z.literal("press"), ...target, key: z.string().min(1) }),
  z
    .strictObject({
      op: z.literal("select"),
      ...target,
      values: z.union([z.array(text), text.transform((one) => [one])], { error: "expected a list of options" }),
    })
    .refine(hasTarget, NEEDS_TARGET),
  z
    .strictObject({ op: z.literal("check"), ...target, checked: z.boolean().default(true) })
    .refine(hasTarget, NEEDS_TARGET),
  z.strictObject({ op: z.literal("drag"), ...target, to: elementIdSchema }).refine(hasTarget, NEEDS_TARGET),
  z.strictObject({
    op: z.literal("scroll"),
    ...target,
    direction: z.enum(["up", "down", "left", "right"]).default("down"),
  }),
  z.strictObject({ op: z.literal("upload"), ...target, files: z.array(file).max(50) }).refine(hasTarget, NEEDS_TARGET),
  z.strictObject({ op: z.literal("dialog"), accept: z.boolean().default(true), text: text.optional() }),
  z.strictObject({
    op: z.literal("tab"),
    index: z.int().min(0).optional(),
    url: z.string().min(1).optional(),
    close: z.boolean().optional(),
  }),
  z
    .strictObject({
      op: z.enum(["wait", "expect"]),
      text: text.optional(),
      gone: text.optional(),
      url: z.string().max(2000).optional(),
    })
    .refine((given) => Boolean(given.text || given.gone || given.url), "give text, gone or url"),
  z.strictObject({ op: z.literal("act"), instruction }),
  z.strictObject({ op: z.literal("extract"), instruction, schema: jsonSchema.optional() }),
] as const;

const ops = [
  ...pageOps,
  z.strictObject({ op: z.literal("procedure"), name: procedureNameSchema, params: params.default({}) }),
] as const;

export const OPS = ops.flatMap(({ shape }) => ("options" in shape.op ? shape.op.options : [shape.op.value]));

export const actionSchema = z.discriminatedUnion("op", ops, { error: `expected an op: ${OPS.join(", ")}` });

export type Action = z.output<typeof actionSchema>;
export type ActionOf<Op extends Action["op"]> = Action & { op: Op };

/** An action that is one step, which a procedure is not. */
export const pageActionSchema = z.discriminatedUnion("op", pageOps);
export type PageAction = z.output<typeof pageActionSchema>;
