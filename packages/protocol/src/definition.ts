import { z } from "zod";
import type { DefinitionInput } from "./browser-options.ts";
import { parseOrThrow } from "./errors.ts";
import { parseHostPattern } from "./host-pattern.ts";
import { EXAMPLE_MODEL, isChatModel, type ChatModel } from "./model.ts";
import { parseRequestPattern } from "./request-pattern.ts";

const hostPattern = z.string().refine(parseHostPattern, {
  error: ({ input }) => `${JSON.stringify(input)} is not host, host:port, *.host or * (leave out scheme and path)`,
});

function acceptedByIntl(check: (value: string) => unknown, example: string): z.ZodString {
  const accepted = (value: string): boolean => {
    try {
      return Boolean(check(value));
    } catch {
      return false;
    }
  };
  return z.string().refine(accepted, { error: ({ input }) => `${JSON.stringify(input)} is unknown; try "${example}"` });
}

const requestPattern = z.string().refine(parseRequestPattern, {
  error: ({ input }) =>
    `${JSON.stringify(input)} is not a method and a URL, as in "POST https://shop.example/checkout*"`,
});

const BASE32 = String.raw`[a-z2-7]{8,}=*`;
const TOTP_KEY = new RegExp(`^(${BASE32}|otpauth://totp/.*[?&]secret=${BASE32}(&.*)?)$`, "i");

// No message here may quote its input.
const secret = z
  .strictObject({
    value: z.string().min(1).optional(),
    username: z.string().min(1).optional(),
    totp: z
      .string()
      .refine((key) => TOTP_KEY.test(key.replace(/[\s-]/g, "")), "expected a base32 key or an otpauth://totp/ address")
      .optional(),
    hosts: z.array(hostPattern.refine((host) => host !== "*", "name the hosts; * is not allowed here")).min(1),
  })
  .refine(
    ({ value, totp }) => (value === undefined) !== (totp === undefined),
    "give value or totp (is its environment variable set?)",
  )
  .refine(({ username, value }) => username === undefined || value !== undefined, "username needs a value");

const secretsSchema = z.record(z.string().regex(/^\w+$/), secret);
export type Secrets = z.output<typeof secretsSchema>;

/** A union would not say which field of which secret is at fault. */
const secretsOrFunction = z.custom<NonNullable<DefinitionInput["secrets"]>>().transform((given, context) => {
  if (typeof given === "function") return given;
  const { data, error } = secretsSchema.safeParse(given);
  for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
  return data ?? z.NEVER;
});

export function parseSecrets(given: unknown): Secrets {
  return parseOrThrow(secretsSchema, given, { code: "bad_option", subject: "The answer of the secrets function" });
}

const side = z.int().min(200).max(4000);

const definitionSchema = z.strictObject({
  name: z.string().min(1).max(100).default("default"),
  scope: z.enum(["thread", "user"]).default("thread"),
  idleTtlSeconds: z.number().min(1).max(86_400).default(600),
  allowList: z.array(hostPattern).default(["*"]),
  localhost: z
    .union([z.boolean(), z.array(z.int().min(1).max(65_535))], { error: "expected true or a list of ports" })
    .default(false),
  humanOnly: z.array(requestPattern).default([]),
  secrets: secretsOrFunction.default({}),
  evaluateOn: z.array(hostPattern).default([]),
  debugOn: z.array(hostPattern).optional(),
  model: z
    .custom<ChatModel | string>(
      (given) => isChatModel(given) || (typeof given === "string" && /^[^:]+:.*\S/.test(given)),
      `expected a LangChain chat model, or a name such as "${EXAMPLE_MODEL}"`,
    )
    .optional(),
  retentionDays: z.number().positive().max(36_500).default(30),
  locale: acceptedByIntl((tag) => new Intl.Locale(tag), "en-GB").optional(),
  timeZone: acceptedByIntl((timeZone) => new Intl.DateTimeFormat("en", { timeZone }), "Europe/Paris").optional(),
  viewport: z.strictObject({ width: side, height: side }).default({ width: 1280, height: 720 }),
} satisfies { [Option in keyof Required<DefinitionInput>]: z.ZodType<unknown, DefinitionInput[Option]> });

/** A browser's options with their defaults filled in. */
export type Definition = z.output<typeof definitionSchema>;

export function parseDefinition(options: unknown): Definition {
  return parseOrThrow(definitionSchema, options, {
    code: "bad_option",
    subject: "defineBrowser",
    remedy: `The options are ${Object.keys(definitionSchema.shape).join(", ")} and userId.`,
  });
}

export const policySchema = z.record(z.string(), z.string());

/** What a client declares to a server: each option as text in which the order of a list does not count. */
export type Policy = z.infer<typeof policySchema>;

/** The model is no part of it: a server uses its own. */
export function policyOf({ model: _model, ...definition }: Definition): Policy {
  const unordered = (_: string, value: unknown): unknown =>
    Array.isArray(value) ? [...new Set(value.map(String))].sort() : value;
  // A secret's name and hosts are policy. Its value is the server's own, and never travels.
  const secrets =
    typeof definition.secrets === "function"
      ? "a function of the caller"
      : Object.entries(definition.secrets).flatMap(([name, { hosts }]) => hosts.map((host) => `${name} on ${host}`));
  const declared = Object.entries({ ...definition, secrets }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(declared.map(([option, value]) => [option, JSON.stringify(value, unordered)]));
}
