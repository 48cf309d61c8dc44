import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pick, rank } from "../match/match.ts";
import { checked } from "./distinguish.ts";
import { generalTarget } from "./generalise.ts";

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const twin = fc.record({
  role: fc.constant("button"),
  name: fc.constant("Edit"),
  near: maybe("Labels", "Milestone"),
  heading: maybe("Issue", "Sidebar"),
  id: maybe("edit", "edit-2"),
  form: maybe("POST /a", "POST /b"),
});

test("on the page that it was taught on, a target picks the taught one of its twins, or has a warning", async () => {
  await fc.assert(
    fc.property(fc.array(twin, { maxLength: 3 }), twin, fc.array(twin, { maxLength: 3 }), (before, own, after) => {
      const actedOn = { ...own, twins: { before, after } };
      const { target, warning } = checked(generalTarget(actedOn, {}), actedOn, {});
      const page = [...before, own, ...after].map((each, index) => ({ ...each, index, group: each.form }));
      expect(pick(target, rank({ target, peers: [] }, page), 0.7)?.candidate.index).toBe(before.length);
      expect(warning === undefined).toBe(target.nth === undefined);
    }),
    { seed: 6, numRuns: 400 },
  );
});

test.for([
  ["E-mail address", true],
  ["Please enter your email", true],
  ["Confirm email", false],
  ["Friend's e-mail", false],
])("%j is another wording of Email: %s", ([name, holds]) => {
  const target = { role: "textbox", name: "Email" };
  const field = { role: "textbox", name, placeholder: name, type: "email", index: 0 };
  expect(pick(target, rank({ target, peers: [] }, [field]), 0.7) !== undefined).toBe(holds);
});
