import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matchesGlob } from "./glob.ts";

const over = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 8 });

test("a glob matches what its regular expression would", async () => {
  const agrees = (glob, text) => {
    expect(matchesGlob(glob, text)).toBe(new RegExp(`^${glob.replaceAll("*", ".*")}$`).test(text));
  };
  await fc.assert(fc.property(over("a", "b", "/", "*"), over("a", "b", "/"), agrees), { seed: 1, numRuns: 3000 });
});
