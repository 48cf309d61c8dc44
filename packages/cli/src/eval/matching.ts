import { regExpSourceOf } from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";

export const quoted = (value: unknown): string => shortened(JSON.stringify(value) ?? "missing", 200);

const plain = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

/** Whatever the case and spacing, but a number only whole: 42 is in neither 420 nor 42.5. */
export function hasText(text: string, wanted: string): boolean {
  const escaped = regExpSourceOf(plain(wanted));
  const [before, after] = [/^\d/.test(wanted) ? "(?<!\\d[.,]?)" : "", /\d$/.test(wanted) ? "(?![.,]?\\d)" : ""];
  return new RegExp(before + escaped + after).test(plain(text));
}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Where `actual` first differs from `wanted`, whose scalars are text. An object may have more keys. A list has to be as
 * long, so that a second booking does not pass for one.
 */
export function differenceOf(actual: unknown, wanted: unknown, path = "json"): string | undefined {
  if (Array.isArray(wanted) && Array.isArray(actual)) {
    if (actual.length !== wanted.length) return `${path} has a length of ${actual.length}, not ${wanted.length}`;
    return wanted.map((each, index) => differenceOf(actual[index], each, `${path}[${index}]`)).find(Boolean);
  }
  if (isMap(wanted) && isMap(actual)) {
    return Object.entries(wanted)
      .map(([key, each]) => differenceOf(Object.hasOwn(actual, key) ? actual[key] : undefined, each, `${path}.${key}`))
      .find(Boolean);
  }
  const isSame =
    typeof wanted === "string" &&
    (typeof actual === "number"
      ? wanted !== "" && Number(wanted) === actual
      : wanted === (typeof actual === "boolean" || actual === null ? String(actual) : actual));
  return isSame ? undefined : `${path} is ${quoted(actual)}, not ${quoted(wanted)}`;
}
