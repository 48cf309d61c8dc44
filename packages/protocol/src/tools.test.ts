import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { parseToolInput, TOOLS } from "./tools.ts";

test("the definitions are short, and use nothing that a provider refuses", () => {
  const sent = JSON.stringify(
    Object.entries(TOOLS).map(([name, { description, parameters }]) => ({
      name,
      description,
      inputSchema: parameters,
    })),
  );
  expect(countTokens(sent)).toBeLessThanOrEqual(1200);
  expect(sent).not.toMatch(/"(oneOf|anyOf|allOf|\$ref|const|additionalProperties)"|"type":\[/);
});

test("nulls, ids as strings and numbers as text are taken as they were meant", () => {
  const input = { actions: [{ op: "fill", id: "7", value: 42, url: null }], code: null };
  expect(parseToolInput(TOOLS.browser_run, input)).toEqual({ actions: [{ op: "fill", id: 7, value: "42" }] });
});

test.each([
  [{}, "give either actions or code"],
  [{ actions: [{ op: "tap", id: 1 }] }, "actions[0].op: expected an op: goto, back"],
  [{ actions: [{ op: "click" }] }, "actions[0]: give id, or role and name, or x and y"],
  [{ actions: [{ op: "fill", id: 1, text: "a" }] }, "actions[0].value: expected a string"],
  [{ actions: [{ op: "click", id: "e12" }] }, "expected the number of an element"],
  [{ actions: Array.from({ length: 101 }, () => ({ op: "back" })) }, "<=100 items"],
  [{ code: "x".repeat(100_001) }, "<=100000 characters"],
])("a malformed run is refused with its cause (%#)", (input, cause) => {
  expect(() => parseToolInput(TOOLS.browser_run, input)).toThrow(cause);
});
