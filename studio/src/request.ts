import { errorBodySchema, WindowseatError } from "@windowseat/protocol";
import type { z } from "zod";

const ANSWER_MS = 60_000;

/** One JSON request, a POST if it has a body. Rejects with the server's own error. */
export async function request<Schema extends z.ZodType>(
  url: string,
  schema: Schema,
  { body, apiKey }: { body?: object; apiKey?: string } = {},
): Promise<z.output<Schema>> {
  const response = await fetch(url, {
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    signal: AbortSignal.timeout(ANSWER_MS),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return schema.parse(answer);
  const refusal = errorBodySchema.safeParse(answer).data?.error;
  if (refusal) throw new WindowseatError(refusal.code, refusal.message);
  throw new WindowseatError("unreachable", "The server cannot be reached. Check that it is running, and try again.");
}
