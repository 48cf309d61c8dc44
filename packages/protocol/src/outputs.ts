import { z } from "zod";

/** A control's `value` and a `text` are strings, a `list` is strings, and a `table` is rows keyed by their columns. */
export const outputKindSchema = z.enum(["value", "text", "list", "table"]);
export type OutputKind = z.infer<typeof outputKindSchema>;

export const outputSchema = z.union([z.string(), z.array(z.string()), z.array(z.record(z.string(), z.string()))]);
export type ProcedureOutput = z.infer<typeof outputSchema>;

export const outputsSchema = z.record(z.string(), outputSchema);
export type Outputs = z.infer<typeof outputsSchema>;

export const outputInfoSchema = z.object({
  name: z.string(),
  kind: outputKindSchema,
  /** The keys of a table's rows, where the file names them. */
  columns: z.array(z.string()).optional(),
});
export type OutputInfo = z.infer<typeof outputInfoSchema>;

/** What an element holds, as the page gives it and before a procedure has checked it. */
export type Content =
  | { kind: "value" | "text"; text: string }
  /** An item is null if it lacks the part that was asked for. */
  | { kind: "list"; items: (string | null)[] }
  | { kind: "table"; columns: string[]; rows: (string | null)[][] };

/** A CSS selector for the part to take of each item of a list, or one such selector for each column. */
export type ItemPart = string | Record<string, string>;
