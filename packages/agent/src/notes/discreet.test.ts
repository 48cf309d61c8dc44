import * as fc from "fast-check";
import { expect, test } from "vitest";
import { discreet } from "./discreet.ts";

test("nothing that was typed stays in a note", async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[!-~]{3,12}$/), fc.string(), fc.string(), (typed, before, after) => {
      expect(discreet(before + typed + after, [typed]) ?? "").not.toContain(typed);
    }),
    { seed: 7 },
  );
});

test.for([
  ["Kettles are under /c/home/kettles-12", "Kettles are under /c/home/kettles-12"],
  ["Use /reset?k=abc then save", "Use /reset… then save"],
  ["Mail ann@inn.example, card 4111 1111 1111 1111", "Mail … card …"],
  ["Open /handoff/9f8a7b6c5d4e3f2a1b0c", "Open /handoff/…"],
  ["PIN: 1234", undefined],
  ["The password field is in a dialog", "The password field is in a dialog"],
])("%s", ([note, kept]) => expect(discreet(note, [])).toBe(kept));
