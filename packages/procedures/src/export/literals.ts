// The only way by which a recorded value reaches the file. Whatever goes in comes out as a literal.
import { chainSchema, type Chain } from "@windowseat/protocol";
import { z } from "zod";

/** Writes a text as an expression. */
export type Quote = (text: string) => string;

const BUILDER =
  /^(locator|getBy(Role|Text|Label|Placeholder|AltText|Title|TestId)|frameLocator|contentFrame|filter|first|last|nth|and|or)$/;
/** Line separators, and what could make a reader see other code than there is. */
const UNSEEN = /[\p{Cc}\p{Cs}\u2028\u2029\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

const regExpSchema = z.object({ $regexp: z.string(), flags: z.string().default("") });
const locatorSchema = z.object({ $locator: chainSchema });

export const spelledOut = (code: string): string =>
  code.replace(UNSEEN, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const string: Quote = (text) => spelledOut(JSON.stringify(text));

/** Throws unless it is a regular expression, whose own text is by the standard a literal for it. */
export function regExp(source: string, flags = ""): string {
  return String(new RegExp(source, flags));
}

export function literal(value: unknown, page = "page", quote = string): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value !== "object" || value === null) return "undefined";
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, page, quote)).join(", ")}]`;
  const pattern = regExpSchema.safeParse(value).data;
  if (pattern) return regExp(pattern.$regexp, pattern.flags);
  const inner = locatorSchema.safeParse(value).data;
  if (inner) return locator(inner.$locator, page, quote);
  const members = Object.entries(value).flatMap(([key, member]) =>
    member === undefined ? [] : `${/^[a-z]+$/i.test(key) ? key : `[${string(key)}]`}: ${literal(member, page, quote)}`,
  );
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

/** Leaves out those at the end that say nothing. */
export function argumentList(values: unknown[], page = "page", quote = string): string {
  const written = values.map((value) => literal(value, page, quote));
  return written.slice(0, written.findLastIndex((code) => code !== "undefined" && code !== "{}") + 1).join(", ");
}

export function locator(chain: Chain, page: string, quote = string): string {
  const calls = chain.map(([method, ...args]) => {
    if (!BUILDER.test(method)) throw new Error("The step names a method that makes no locator.");
    return `.${method}(${argumentList(args, page, quote)})`;
  });
  return page + calls.join("");
}
