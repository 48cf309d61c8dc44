import type { Params } from "@windowseat/protocol";

/** `{{name}}` is a parameter, `{{row.Due date}}` is a cell, and `{{{{` stands for two braces that are only text. */
const PIECE = /\{\{\{\{|\{\{\s*([\p{L}_][\p{L}\p{M}\p{N}_-]*(?:\.[^{}]*[^{}\s])?)\s*\}\}/gu;

export function asText(text: string): string {
  return text.replaceAll("{{", "{{{{");
}

export function paramsIn(template: string): string[] {
  return [...template.matchAll(PIECE)].flatMap(([, name]) => name ?? []);
}

/** A template as its texts and its parameters, in their order. */
export function piecesOf(template: string): ({ text: string } | { param: string })[] {
  // Splitting puts what the pattern captured, which is nothing for two plain braces, between the texts.
  const parts: (string | undefined)[] = template.split(PIECE);
  const pieces = parts.map((part, index) => (index % 2 === 1 && part ? { param: part } : { text: part ?? "{{" }));
  return pieces.filter(({ text }) => text !== "");
}

/** One pass, so that a value which looks like a parameter stays as it is. */
export function filledIn(template: string, params: Params, encode = (value: string): string => value): string {
  return template.replace(PIECE, (piece, name: string | undefined) =>
    name === undefined ? "{{" : Object.hasOwn(params, name) ? encode(params[name] ?? "") : piece,
  );
}

/** The same shape, with each of its texts changed. `key` is the field that holds the text, or its list. */
export function mapTexts<T>(value: T, change: (text: string, key: string) => string): T {
  return JSON.parse(JSON.stringify(value), (key, field: unknown) => {
    if (Array.isArray(field)) return field.map((item) => (typeof item === "string" ? change(item, key) : item));
    return typeof field === "string" && !/^\d+$/.test(key) ? change(field, key) : field;
  });
}
