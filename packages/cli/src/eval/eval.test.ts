import * as fc from "fast-check";
import { expect, test } from "vitest";
import { differenceOf, hasText } from "./matching.ts";
import { DEFAULT_THRESHOLDS, reportOf } from "./report.ts";
import { readSuite } from "./suite.ts";
import { tableOf } from "./table.ts";
import { readWebVoyager } from "./web-voyager.ts";

const FILE = `thresholds:
  success: 90%
tasks:
  - id: 007
    message: Book a table
    check:
      request: http://127.0.0.1/bookings
      status: 200
`;

test("a file reads the same from Windows, and keeps its texts as they were typed", () => {
  expect(readSuite(FILE.replaceAll("\n", "\r\n"), "eval.yaml")).toEqual({
    runs: 3,
    thresholds: { success: 90 },
    tasks: [
      {
        id: "007",
        message: "Book a table",
        check: [{ request: { method: "GET", url: "http://127.0.0.1/bookings" }, status: 200 }],
      },
    ],
  });
});

test.for([
  ["90%", "0.9", "line 2: success: expected a percentage"],
  ["a table", "table #4", "line 5: a # begins a comment"],
  ["a table", "at ${NO_SUCH_SITE}", "line 5: message: the variable NO_SUCH_SITE is not set"],
  ["status", "staus", 'line 8: "staus" is not known here'],
  ["status: 200", "answer: Booked", "line 6: check: expected one of request, command or answer"],
  [/ {4}check:.*/s, "", "line 4: check is missing"],
  [/$/, "  - { id: 007, message: Again, check: { answer: x } }", 'line 9: an earlier task also has the id "007"'],
])("%s written as %j is refused with its line", ([from, to, fault]) => {
  expect(() => readSuite(FILE.replace(from, to), "eval.yaml")).toThrow(`eval.yaml, ${fault}`);
});

test("a faulty line of WebVoyager's is named", () => {
  expect(() => readWebVoyager('\r\n{"id": "A--0", "ques": "Why?"}', "t.jsonl")).toThrow("t.jsonl, line 2: web");
});

test("JSON matches itself as YAML gives it, with more keys but not with more items", async () => {
  const asText = (value) =>
    JSON.parse(JSON.stringify(value), (_, each) => (each && typeof each === "object" ? each : String(each)));
  await fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(differenceOf({ list: [value], more: 1 }, { list: [asText(value)] })).toBeUndefined();
      expect(differenceOf([value, value], [asText(value)])).toBe("json has a length of 2, not 1");
      expect(differenceOf({}, { value: asText(value) })).toContain("json.value is missing");
    }),
    { seed: 7 },
  );
  expect(differenceOf({ code: "7" }, { code: "007" })).toBe('json.code is "7", not "007"');
});

test("text matches in any case, and a number only whole", () => {
  const answers = ["It is\n42.", "it IS 42, sir", "It is 420", "It is 42.5"];
  expect(answers.map((answer) => hasText(answer, "is 42"))).toEqual([true, true, false, false]);
});

test("thresholds are strict, and a scripted model gets no rate", () => {
  const report = (succeeded, escalated, model = "real", seconds = 1) => {
    const statusOf = (at) => (at < succeeded ? "succeeded" : at < succeeded + escalated ? "escalated" : "failed");
    const results = Array.from({ length: 20 }, (_, at) => ({ status: statusOf(at), steps: 1, tokens: 1, seconds }));
    return reportOf([{ id: "a", results }], { model, thresholds: DEFAULT_THRESHOLDS, wasStopped: false });
  };
  expect([report(18, 2), report(17, 2), report(17, 3), report(20, 0, "real", 30)].map((r) => r.missed.length)).toEqual([
    0, 1, 2, 1,
  ]);
  expect(tableOf(report(18, 2))).toContain("18/20 (90%)");
  const scripted = report(17, 2, "A scripted stand-in");
  expect(tableOf(scripted) + JSON.stringify(scripted)).not.toMatch(/%|Rate/);
});
