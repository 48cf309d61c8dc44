import { errorBodySchema, WindowseatError } from "@windowseat/protocol";
import type { z } from "zod";

const ANSWER_MS = 60_000;

interface RequestOptions {
  body?: object;
  apiKey?: string;
  patienceMs?: number;
}

function unreachable(): never {
  throw new WindowseatError("unreachable", "The server cannot be reached. Check that it is running, and try again.");
}

/** One request, a POST if it has a body. Rejects with the server's own error. */
export async function send(url: string, { body, apiKey, patienceMs = ANSWER_MS }: RequestOptions): Promise<Response> {
  const response = await fetch(url, {
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    signal: AbortSignal.timeout(patienceMs),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).catch(unreachable);
  if (response.ok) return response;
  const { code, message } =
    errorBodySchema.safeParse(await response.json().catch(unreachable)).data?.error ?? unreachable();
  throw new WindowseatError(code, message);
}

export async function request<Schema extends z.ZodType>(
  url: string,
  schema: Schema,
  options: RequestOptions = {},
): Promise<z.output<Schema>> {
  return schema.parse(await (await send(url, options)).json().catch(unreachable));
}
