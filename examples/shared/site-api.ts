import type { z } from "zod";

/** Opens the demo sites' own APIs to `verify` and eval.yaml. The agent's browser is never given it. */
export const API_KEY = "demo-api-key";

export async function readApi<Shape>(url: string, schema: z.ZodType<Shape>): Promise<Shape> {
  const headers = { authorization: `Bearer ${API_KEY}` };
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(10_000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return schema.parse(await response.json());
}
