import { WindowseatError } from "@windowseat/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { failureFields } from "./failure-fields.ts";

const logged = (error) => JSON.stringify(failureFields(error, ["the-key"]));

test("what a page, a person or a library wrote stays out of a logged failure", async () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom('"', "`", "\n", " ", "a", "\\") }), (noise) => {
    const text = `${noise}PRIVATE${noise}PRIVATE`;
    const errors = [
      text,
      new Error(`${text}\n    at PRIVATE (file:///a:1:1)`),
      new WindowseatError("no_match", `There is no ${JSON.stringify(text)}.`),
      new WindowseatError("setup", `It failed (${text}).`, { cause: new Error(text) }),
      new WindowseatError("blocked", "See https://a.example/handoff/PRIVATE or redis://:PRIVATE@a, with the-key."),
    ];
    expect(errors.map(logged).join()).not.toMatch(/PRIVATE|the-key/);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a logged failure keeps its code, its remedy and where it came from", () => {
  const cause = Object.assign(new Error("no space"), { code: "ENOSPC" });
  expect(failureFields(new WindowseatError("storage_failed", "Free some room.", { cause }), [])).toMatchObject({
    code: "storage_failed",
    error: "Free some room.",
    cause: { name: "Error", code: "ENOSPC", at: expect.arrayContaining([expect.stringContaining("failure-fields")]) },
  });
});
