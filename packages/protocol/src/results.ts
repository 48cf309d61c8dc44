import { z } from "zod";
import { asWindowseatError, errorCodeSchema } from "./errors.ts";
import { handoffRequestSchema } from "./handoff.ts";

/**
 * Says what a result's text holds from the offset `at` on, so that it can be dropped once it is out of date:
 * `page` is a fresh view, `changes` builds on the last `page`, and `excerpt` is a search or a later part.
 */
export const viewArtifactSchema = z.object({
  type: z.literal("browser_view"),
  shows: z.enum(["page", "changes", "excerpt"]),
  at: z.int(),
  url: z.string(),
  /** Files that arrived since the last result, by the names that `download` takes. */
  downloads: z.array(z.string()).optional(),
});
export type ViewArtifact = z.infer<typeof viewArtifactSchema>;

export const toolResultSchema = z.object({
  text: z.string(),
  isError: z.boolean(),
  code: errorCodeSchema.optional(),
  image: z.object({ mimeType: z.string(), data: z.string() }).optional(),
  artifact: z.discriminatedUnion("type", [viewArtifactSchema, handoffRequestSchema]).optional(),
});
export type ToolResult = z.infer<typeof toolResultSchema>;

export function errorResult(error: unknown): ToolResult {
  const { code, message } = asWindowseatError(error);
  return { text: `Error (${code}): ${message}`, isError: true, code };
}
