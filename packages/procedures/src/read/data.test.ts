import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pickRegion, rankRegions } from "../match/regions.ts";
import { dataOf } from "./data.ts";

const COLUMNS = ["Order", "Total", "Tax"];

test("however a table's columns change, each value is under its own column or nothing is read", async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray([...COLUMNS, "Note", ""]), (columns) => {
      const content = { kind: "table", columns, rows: [columns.map((column) => `in ${column}`)] };
      let data;
      try {
        data = dataOf({ target: { role: "table" }, columns: COLUMNS }, content, 0);
      } catch (error) {
        data = error.code;
      }
      const isAsTaught = String(columns.filter((column) => COLUMNS.includes(column))) === String(COLUMNS);
      expect(data).toEqual(isAsTaught ? [{ Order: "in Order", Total: "in Total", Tax: "in Tax" }] : "expect_failed");
    }),
    { seed: 6, numRuns: 400 },
  );
});

test("among labelled texts in any order, the taught one is read, and with it gone none is", async () => {
  const others = ["Subtotal", "Total tax", "Shipping"];
  const target = { role: "text", name: "Total", hooks: ["body dd"], place: "4 of 4", beside: others, heading: "Bill" };
  await fc.assert(
    fc.property(fc.shuffledSubarray([...others, "Total", "Discount"]), (names) => {
      const candidates = names.map((name, index) => ({
        ...target,
        name,
        index,
        text: "1 €",
        place: `${index + 1} of ${names.length}`,
      }));
      const found = pickRegion(rankRegions({ target }, { text: "Bill", candidates }), undefined);
      expect(found?.candidate.name).toBe(names.includes("Total") ? "Total" : undefined);
    }),
    { seed: 6, numRuns: 400 },
  );
});
