// Runs inside QuickJS, so a slow regular expression stalls only its own script.
import type { Link } from "./messages.ts";
import { ask, chainOf, errorHere, state, strict } from "./guest-bridge.ts";

type Test = (actual: unknown, expected: unknown) => boolean;

const DEFAULT_TIMEOUT_MS = 5000;
const POLL_MS = 80;

const squeezed = (value: unknown): string => String(value).replace(/\s+/g, " ").trim();
const shown = (value: unknown): string =>
  (value instanceof RegExp ? String(value) : (JSON.stringify(value) ?? "undefined")).slice(0, 300);
const sorted = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const equal: Test = (actual, expected) => JSON.stringify(actual, sorted) === JSON.stringify(expected, sorted);
const isTrue: Test = (actual) => actual === true;
const isText: Test = (actual, expected) =>
  expected instanceof RegExp ? expected.test(squeezed(actual)) : squeezed(actual) === squeezed(expected);
const hasText: Test = (actual, expected) =>
  expected instanceof RegExp ? expected.test(squeezed(actual)) : squeezed(actual).includes(squeezed(expected));

function texts(test: Test, whole: boolean): Test {
  return (actual, expected) => {
    const found = Array.isArray(actual) ? actual : [];
    if (!Array.isArray(expected)) return found.length === 1 && test(found[0], expected);
    return whole
      ? found.length === expected.length && expected.every((one, i) => test(found[i], one))
      : expected.every((one) => found.some((text) => test(text, one)));
  };
}

/** What each matcher reads, and the test that this must pass. */
const ON_PAGE: Record<string, [read: string, test: Test]> = {
  toBeVisible: ["isVisible", isTrue],
  toBeHidden: ["isHidden", isTrue],
  toBeEnabled: ["isEnabled", isTrue],
  toBeDisabled: ["isDisabled", isTrue],
  toBeChecked: ["isChecked", isTrue],
  toBeEditable: ["isEditable", isTrue],
  toBeAttached: ["count", (count) => count !== 0],
  toBeEmpty: ["innerText", (text) => squeezed(text) === ""],
  toHaveCount: ["count", equal],
  toHaveText: ["allInnerTexts", texts(isText, true)],
  toContainText: ["allInnerTexts", texts(hasText, false)],
  toHaveValue: ["inputValue", isText],
  toHaveAttribute: [
    "getAttribute",
    (actual, expected) => actual !== null && (expected === undefined || isText(actual, expected)),
  ],
  toHaveClass: ["getAttribute", isText],
  toHaveTitle: ["title", isText],
  toHaveURL: [
    "urlMatches",
    (actual, expected) => (expected instanceof RegExp ? expected.test(state.url) : actual === true),
  ],
};

const ON_VALUES: Record<string, Test> = {
  toBe: Object.is,
  toEqual: equal,
  toStrictEqual: equal,
  toBeTruthy: (actual) => Boolean(actual),
  toBeFalsy: (actual) => !actual,
  toBeNull: (actual) => actual === null,
  toBeDefined: (actual) => actual !== undefined,
  toBeUndefined: (actual) => actual === undefined,
  toContain: (actual, expected) =>
    Array.isArray(actual) ? actual.includes(expected) : String(actual).includes(String(expected)),
  toMatch: hasText,
  toHaveLength: (actual, expected) => Object(actual).length === expected,
  toBeGreaterThan: (actual, expected) => Number(actual) > Number(expected),
  toBeGreaterThanOrEqual: (actual, expected) => Number(actual) >= Number(expected),
  toBeLessThan: (actual, expected) => Number(actual) < Number(expected),
  toBeLessThanOrEqual: (actual, expected) => Number(actual) <= Number(expected),
};

export function timeoutOf(options: unknown, otherwise = DEFAULT_TIMEOUT_MS): number {
  return Number(Object(options).timeout) || otherwise;
}

export function pause(): Promise<unknown> {
  return ask([], "waitForTimeout", [POLL_MS]);
}

/** Tells the driver of an assertion that held, for the record. */
export async function held(chain: Link[], assertion: object, options: unknown, timeout?: number): Promise<void> {
  await ask(chain, "held", [{ ...assertion, timeout: Number(Object(options).timeout) || timeout }]);
}

function matchers(subject: unknown, wanted: boolean): object {
  const chain = chainOf(subject);
  const complaint = (name: string, expected: unknown, actual: unknown): string =>
    `expect(…).${wanted ? "" : "not."}${name}(${expected === undefined ? "" : shown(expected)}) failed: got ${shown(actual)}.`;
  const onValue = ([name, test]: [string, Test]): [string, unknown] => [
    name,
    (expected: unknown) => {
      if (test(subject, expected) !== wanted) throw errorHere()("expect_failed", complaint(name, expected, subject));
    },
  ];
  const onPage = ([name, [read, test]]: [string, [string, Test]]): [string, unknown] => [
    name,
    async (...args: unknown[]) => {
      const failure = errorHere();
      const options = args.at(-1)?.constructor === Object ? args.pop() : undefined;
      const readArgs =
        name === "toHaveClass"
          ? ["class"]
          : name === "toHaveAttribute"
            ? [args.shift()]
            : name === "toHaveURL"
              ? [String(args[0])]
              : [];
      const holds = name === "toBeChecked" && Object(options).checked === false ? !wanted : wanted;
      for (const patienceEnds = Date.now() + timeoutOf(options); ; await pause()) {
        const actual = await ask(chain ?? [], read, readArgs, failure);
        if (test(actual, args[0]) === holds) {
          const expected = [...(name === "toHaveAttribute" ? readArgs : []), ...args].filter(
            (one) => one !== undefined,
          );
          return held(chain ?? [], { matcher: name, args: expected, not: !holds }, options);
        }
        if (Date.now() > patienceEnds)
          throw failure("expect_failed", complaint(name, args[0], name === "toHaveURL" ? state.url : actual));
      }
    },
  ];
  return Object.fromEntries(chain ? Object.entries(ON_PAGE).map(onPage) : Object.entries(ON_VALUES).map(onValue));
}

export function expect(subject: unknown): object {
  return strict("expect(…)", { ...matchers(subject, true), not: strict("expect(…).not", matchers(subject, false)) });
}
