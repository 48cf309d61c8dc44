import { z } from "zod";
import { parseOrThrow } from "./errors.ts";

const httpUrl = z
  .url({ protocol: /^https?$/, error: "expected an http or https URL" })
  .transform((url) => url.replace(/\/+$/, ""));

/** Nothing but a scheme, a host and a port, since each goes into a header and names where a message may go. */
const origin = z
  .string()
  .refine((text) => /^https?:\/\/[\p{L}\p{N}.-]+(:\d+)?\/?$/iu.test(text) && URL.canParse(text), {
    error: "expected an origin such as https://app.example, with no path or wildcard",
  })
  .transform((text) => new URL(text).origin);

const origins = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(origin))
  .transform((list) => [...new Set(list)]);

const environmentSchema = z
  .object({
    WINDOWSEAT_URL: httpUrl.optional(),
    WINDOWSEAT_PUBLIC_URL: httpUrl.optional(),
    WINDOWSEAT_LINK_HOST: z.string().optional(),
    WINDOWSEAT_LINK_PORT: z.coerce.number().int().min(1).max(65_535).optional(),
    WINDOWSEAT_FRAME_ORIGINS: origins.optional(),
    WINDOWSEAT_REDIS_URL: z.string().optional(),
    WINDOWSEAT_POSTGRES_URL: z.string().optional(),
    WINDOWSEAT_NODE_URL: httpUrl.optional(),
    WINDOWSEAT_API_KEY: z.string().optional(),
    WINDOWSEAT_SECRET_KEY: z.string().min(16, "expected at least 16 characters").optional(),
    WINDOWSEAT_DATA_DIR: z.string().default(".windowseat"),
    WINDOWSEAT_PROCEDURES_DIR: z.string().default("procedures"),
    WINDOWSEAT_MAX_BROWSERS: z.coerce.number().int().min(1).optional(),
    WINDOWSEAT_SPARE_BROWSERS: z.coerce.number().int().min(0).default(1),
    WINDOWSEAT_BROWSER_MEMORY_MB: z.coerce.number().int().min(200).default(2048),
    WINDOWSEAT_HANDOFF_SECONDS: z.coerce.number().min(1).max(86_400).optional(),
    WINDOWSEAT_LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(["debug", "info", "warn", "error", "silent"]))
      .default("info"),
    WINDOWSEAT_CHROMIUM: z.string().optional(),
    WINDOWSEAT_MODEL: z.string().optional(),
  })
  .transform((env) => ({
    url: env.WINDOWSEAT_URL,
    publicUrl: env.WINDOWSEAT_PUBLIC_URL,
    linkHost: env.WINDOWSEAT_LINK_HOST,
    linkPort: env.WINDOWSEAT_LINK_PORT,
    frameOrigins: env.WINDOWSEAT_FRAME_ORIGINS,
    redisUrl: env.WINDOWSEAT_REDIS_URL,
    postgresUrl: env.WINDOWSEAT_POSTGRES_URL,
    nodeUrl: env.WINDOWSEAT_NODE_URL,
    apiKey: env.WINDOWSEAT_API_KEY,
    secretKey: env.WINDOWSEAT_SECRET_KEY,
    dataDir: env.WINDOWSEAT_DATA_DIR,
    proceduresDir: env.WINDOWSEAT_PROCEDURES_DIR,
    maxBrowsers: env.WINDOWSEAT_MAX_BROWSERS,
    spareBrowsers: env.WINDOWSEAT_SPARE_BROWSERS,
    browserMemoryMb: env.WINDOWSEAT_BROWSER_MEMORY_MB,
    handoffSeconds: env.WINDOWSEAT_HANDOFF_SECONDS,
    logLevel: env.WINDOWSEAT_LOG_LEVEL,
    chromium: env.WINDOWSEAT_CHROMIUM,
    model: env.WINDOWSEAT_MODEL,
  }));

export type Settings = z.output<typeof environmentSchema>;

/** An empty variable counts as unset, as Compose files and CI settings produce them. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  return parseOrThrow(environmentSchema, given, {
    code: "bad_option",
    subject: "The environment",
    remedy: "Correct the variable, or unset it.",
  });
}
