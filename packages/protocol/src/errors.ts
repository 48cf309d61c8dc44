import { z } from "zod";

/** Every code that a result or a route can carry, with its HTTP status. Codes are stable. */
export const ERROR_STATUS = {
  bad_option: 400,
  bad_input: 400,
  no_thread: 400,
  unauthorized: 401,
  forbidden: 403,
  wrong_user: 403,
  not_found: 404,
  call_conflict: 409,
  definition_mismatch: 409,
  browser_locked: 409,
  in_handoff: 409,
  handoff_ended: 410,
  too_large: 413,
  stale_id: 422,
  ambiguous: 422,
  covered: 422,
  disabled: 422,
  not_visible: 422,
  wrong_target: 422,
  dialog_open: 422,
  expect_failed: 422,
  navigation_failed: 422,
  blocked: 422,
  refused: 422,
  no_match: 422,
  needs_person: 422,
  script_error: 422,
  cancelled: 499,
  outcome_unknown: 500,
  page_lost: 500,
  browser_lost: 500,
  wrong_key: 500,
  damaged: 500,
  storage_failed: 500,
  setup: 500,
  internal: 500,
  unreachable: 502,
  at_capacity: 503,
  store_unavailable: 503,
  timeout: 504,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const errorCodeSchema = z.enum(
  Object.keys(ERROR_STATUS).filter((code): code is ErrorCode => code in ERROR_STATUS),
);

/** Tells apart the causes of one code, where a program has to act on the difference. */
export const errorReasonSchema = z.enum([
  /** `blocked`: the request is one that `humanOnly` lists. */
  "human_only",
  /** `not_found`: no control of that role and name is on the page. */
  "no_such_control",
  /** `not_found`: the window has no file of that name. */
  "no_such_file",
  /** `cancelled`: the server is shutting down, and nothing ran. */
  "draining",
]);
export type ErrorReason = z.infer<typeof errorReasonSchema>;

export const errorSchema = z.object({
  code: errorCodeSchema,
  message: z.string(),
  reason: errorReasonSchema.optional(),
});
export const errorBodySchema = z.object({ error: errorSchema });

/** The one exception class. Its message says what happened, then what to do next. */
export class WindowseatError extends Error {
  override readonly name = "WindowseatError";
  readonly code: ErrorCode;
  readonly reason: ErrorReason | undefined;
  /** The message without its advice, where that tells a model what to do with its tools and would not help a person. */
  readonly problem: string | undefined;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { reason?: ErrorReason; advice?: string }) {
    const advice = options?.advice;
    super(advice ? `${message}${advice.startsWith("\n") ? "" : " "}${advice}` : message, options);
    this.problem = advice ? message : undefined;
    this.reason = options?.reason;
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function asWindowseatError(error: unknown): WindowseatError {
  return error instanceof WindowseatError ? error : new WindowseatError("internal", messageOf(error), { cause: error });
}

/** Parses input at a boundary. The error names each field at fault, and `remedy` closes it. */
export function parseOrThrow<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  { code = "bad_input", subject, remedy = "" }: { code?: ErrorCode; subject: string; remedy?: string },
): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 5).map(({ path, message }) => {
    const fault = message.replace("Invalid input: ", "").slice(0, 300);
    return path.length > 0 ? `${z.core.toDotPath(path)}: ${fault}` : fault;
  });
  throw new WindowseatError(code, `${subject}: ${faults.join("; ")}. ${remedy}`.trim());
}
