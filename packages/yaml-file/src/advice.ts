import type { YAMLError } from "yaml";

const QUOTES = "Put the value in quotes.";

const BY_CODE: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "Indent it with spaces.",
  DUPLICATE_KEY: "Take out one of the two.",
  BAD_INDENT: "Line it up with the lines that it belongs with.",
  BAD_DQ_ESCAPE: "Write the backslash twice, or use single quotes.",
  MULTIPLE_DOCS: "Take out the line with ---.",
  BAD_SCALAR_START: QUOTES,
};

const countOf = (line: string, mark: string): number => line.split(mark).length - 1;

/** For what a chat or a word processor leaves in a line, whatever fault that causes. */
export function adviceOnPaste(line: string): string | undefined {
  if (line.startsWith("```")) return "Take out the lines with ```.";
  return /^[\s-]*\u00a0|:\u00a0/.test(line) ? "Replace its no-break spaces with plain ones." : undefined;
}

/** What to do about a line that is not YAML. `next` is the line after it, whose indent can be the real cause. */
export function adviceOnSyntax({ code }: YAMLError, line: string, next: string): string {
  const value = /^[\s-]*[\w-]+:\s+(.*)/.exec(line)?.[1] ?? "";
  if (code === "TAB_AS_INDENT" || code === "DUPLICATE_KEY" || code === "BAD_DQ_ESCAPE") return BY_CODE[code] ?? "";
  if (/^["']/.test(value) && countOf(value, value.charAt(0)) === 1) return "Close its quotes.";
  if (/^["']/.test(value) && !/["']$/.test(value.trim())) return "Put the whole value in one pair of quotes.";
  if (countOf(line, "{") > countOf(line, "}")) return "Close its { with }.";
  if (countOf(line, "[") > countOf(line, "]")) return "Close its [ with ].";
  if (value.startsWith("{{") || /^[^"'{[].*:(\s|$)/.test(value)) return QUOTES;
  if (/^[\s-]*[\w-]+(:\S|\s+[^:]*$)/.test(line)) return "Put a colon and a space after its key.";
  const isOutOfLine = code === "BLOCK_AS_IMPLICIT_KEY" || code === "MULTILINE_IMPLICIT_KEY";
  if (code === "MISSING_CHAR") return BY_CODE.BAD_INDENT ?? "";
  if (isOutOfLine && next.trim()) return "Line up this line and the next with the lines that they belong with.";
  return BY_CODE[code] ?? "Check its indent and its punctuation.";
}

/** The parser notices a quote or a brace that was left open only on a later line. Lines count from 1. */
export function lineAtFault(source: string[], noticedAt: number): number {
  const opensValue = /^[\s-]*[\w-]+:\s+("[^"]*|'[^']*|\{[^}]+|\[[^\]]+)$/;
  const isClosedLater = (index: number): boolean => /^[^"'{[]*["'}\]]\s*$/.test(source[index + 1] ?? "");
  const open = source
    .slice(0, noticedAt)
    .findLastIndex((line, index) => opensValue.test(line) && !isClosedLater(index));
  return open < 0 ? noticedAt : open + 1;
}
