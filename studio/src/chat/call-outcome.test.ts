import { expect, test } from "vitest";
import { outcomeOfCall } from "./call-outcome.ts";

test.each([
  ["browser_handoff", { endings: ["expired", "handed_back"] }, [], "done"],
  ["browser_handoff", { endings: ["declined"] }, [{ endings: ["handed_back"] }], "declined"],
  ["browser_handoff", {}, [{}, { endings: ["expired", "handed_back"] }], "expired"],
  ["browser_handoff", {}, [{}], "with_person"],
  ["browser_snapshot", { endings: ["declined"] }, [], "done"],
  ["browser_run", { isError: true, isHeld: true }, [], "held"],
  ["browser_run", { isError: true }, [], "failed"],
])("%s with %j, and then %j, is %s", (tool, result, later, outcome) => {
  expect(outcomeOfCall(tool, result, later)).toBe(outcome);
});
