// The list of tasks, as eval.yaml holds it.
import { callerIdSchema } from "@windowseat/protocol";
import { flag, list, numeric, readYaml, whole } from "@windowseat/yaml-file";
import { z } from "zod";

const FORMAT = 1;
const VARIABLE = /\$\{([A-Z_][A-Z\d_]*)\}/g;

const filled = z.string().trim().min(1, "it is empty");
const texts = list.pipe(z.array(filled).min(1, "it is empty"));
const withVariables = filled.transform((text, context) =>
  text.replace(VARIABLE, (_, name: string) => {
    if (!process.env[name]) context.addIssue(`the variable ${name} is not set`);
    return process.env[name] ?? "";
  }),
);
const withUnit = (unit: RegExp): z.ZodType<number, string> =>
  z
    .string()
    .transform((text) => text.replace(unit, ""))
    .pipe(numeric);
const percent = withUnit(/%$/).pipe(
  z
    .number()
    .min(0)
    .max(100)
    .refine((share) => share === 0 || share >= 1, "expected a percentage, such as 85"),
);
const seconds = withUnit(/s$/).pipe(z.number().positive().max(86_400));
const runs = whole.pipe(z.int().min(1).max(1000));

const requestSchema = withVariables.transform((line, context) => {
  const [, method = "GET", url = ""] = /^(?:([a-z]+)\s+)?(https?:\/\/.+)$/i.exec(line) ?? [];
  if (!URL.canParse(url)) context.addIssue("expected a method and an address, as in GET http://localhost:3000/orders");
  return { method: method.toUpperCase(), url };
});

const probeSchema = z
  .strictObject({
    request: requestSchema.optional(),
    headers: z.record(z.string(), withVariables).optional(),
    body: withVariables.optional(),
    status: whole.pipe(z.int().min(100).max(599)).optional(),
    text: texts.optional(),
    json: z.unknown().optional(),
    command: filled.optional(),
    answer: texts.optional(),
  })
  .refine(
    ({ request, command, answer }) => [request, command, answer].filter(Boolean).length === 1,
    'expected one of request, command or answer, and a "- " before each of several',
  )
  .refine(
    (probe) => probe.request !== undefined || Object.keys(probe).length === 1,
    "headers, body, status, text and json go with request",
  );
export type Probe = z.output<typeof probeSchema>;

/** One needs no list around it. */
const probes = z.preprocess(
  (given) => (given === undefined || Array.isArray(given) ? given : [given]),
  z.array(probeSchema).min(1, "it is empty"),
);

const taskSchema = z.strictObject({
  id: filled.max(200),
  message: withVariables,
  user: callerIdSchema.optional(),
  runs: runs.optional(),
  timeoutSeconds: seconds.optional(),
  setup: probes.refine((all) => all.every(({ answer }) => !answer), "there is no answer yet").optional(),
  check: probes,
  /** The task is to leave something as it is. */
  holdsBefore: flag.optional(),
});

const suiteSchema = z.strictObject({
  format: whole.optional(),
  runs: runs.default(3),
  timeoutSeconds: seconds.optional(),
  thresholds: z
    .strictObject({ success: percent.optional(), escalations: percent.optional(), seconds: seconds.optional() })
    .optional(),
  tasks: z.array(taskSchema).min(1, "it is empty"),
});

/** A task without a check is for a model to judge. */
export type Task = Omit<z.output<typeof taskSchema>, "check"> & { check?: Probe[] };
export type Suite = Omit<z.output<typeof suiteSchema>, "tasks"> & { tasks: Task[] };

export function readSuite(yaml: string, file: string): Suite {
  const { data, refuseAt } = readYaml(yaml, file, suiteSchema, FORMAT);
  const ids = new Set<string>();
  for (const [index, { id }] of data.tasks.entries()) {
    if (ids.has(id)) refuseAt(["tasks", index, "id"], `an earlier task also has the id ${JSON.stringify(id)}`);
    ids.add(id);
  }
  return data;
}
