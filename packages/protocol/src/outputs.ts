import { z } from "zod";

/** For a parameter or an output. */
export const VALUE_NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_-]*$/u;
export const valueNameSchema = z.string().regex(VALUE_NAME, "expected a name of letters, digits, _ and -");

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
  /** `isPart` is set for a code editor that gives only the lines that it draws. */
  | { kind: "value" | "text"; text: string; isPart?: boolean }
  /** An item is null if it lacks the part that was asked for. */
  | { kind: "list"; items: (string | null)[] }
  /** `undrawn` counts the rows that the table says it has, and that are not on the page. */
  | { kind: "table"; columns: string[]; rows: (string | null)[][]; undrawn?: number };

/** A CSS selector for the part to take of each item of a list, or one such selector for each column. */
export type ItemPart = string | Record<string, string>;

/** The key of each column in a table's rows. One without a title is numbered, and so is one whose title repeats. */
export function columnKeys(titles: string[]): string[] {
  const taken = new Set<string>();
  return titles.map((title, index) => {
    const stem = title || `column ${index + 1}`;
    let key = stem;
    for (let copy = 2; taken.has(key); copy++) key = `${stem} ${copy}`;
    taken.add(key);
    return key;
  });
}
