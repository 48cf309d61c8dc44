import * as fc from "fast-check";
import { expect, test } from "vitest";
import { roundsOf } from "./loops.ts";

const peaks = (prints) => Math.max(...prints.map((_, at) => roundsOf(prints.slice(0, at + 1))));
const pages = fc.uniqueArray(fc.nat(50), { minLength: 1, maxLength: 6 });

test("any cycle is at its second round on its third pass, and not before", async () => {
  await fc.assert(
    fc.property(pages, (cycle) => {
      expect([2, 3, 4].map((passes) => peaks(Array(passes).fill(cycle).flat()))).toEqual([1, 2, 3]);
    }),
    { seed: 7 },
  );
});

test("coming back to a list between new items is no circle", async () => {
  await fc.assert(
    fc.property(pages, pages, (way, items) => {
      expect(peaks(items.flatMap((item) => [...way, `item ${item}`]))).toBeLessThan(2);
    }),
    { seed: 7 },
  );
});
