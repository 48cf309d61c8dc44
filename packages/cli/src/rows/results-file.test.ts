import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvTable } from "./csv-table.ts";
import { resultsText, withoutResults } from "./results-file.ts";

const parsed = (text, delimiter) => Papa.parse(text, { delimiter, skipEmptyLines: true }).data;
const resultOf = (outputs) => ({ row: 2, status: "succeeded", message: "", run: { outputs, url: "", downloads: [] } });

test("no cell becomes a formula or moves to another column, whoever wrote it", async () => {
  const cell = fc.string({ unit: fc.constantFrom("=", "+", "-", "@", "1", "A", " ", ",", ";", '"', "\n", "\t") });
  const holds = (typed, read, delimiter) => {
    const table = { header: ["name"], rows: [{ cells: [typed] }], delimiter };
    const [, cells] = parsed(resultsText(table, ["total"], [resultOf({ total: read })]), delimiter);
    expect([cells[0], cells[4]].map((text) => text.replace(/^'/, ""))).toEqual([typed, read]);
    expect(cells.filter((text) => /^\s*[=+\-@]/.test(text) && !/^[+-][\d,]+$/.test(text))).toEqual([]);
  };
  await fc.assert(fc.property(cell, cell, fc.constantFrom(",", ";", "\t"), holds), { seed: 16, numRuns: 300 });
});

test("a results file reads back as the table that it was made from", async () => {
  const cell = fc.string({ unit: fc.constantFrom("'", "=", "+", "-", "@", "1", "A", " ", ",", '"', "\t") });
  const holds = (typed, title) => {
    const table = { header: ["name", title], rows: [{ number: 2, cells: ["Ann", typed] }], delimiter: "," };
    const text = resultsText(table, ["total"], [resultOf({ total: typed })]).slice(1);
    expect(withoutResults(csvTable(text, "results.csv", ["name"]))).toEqual(table);
  };
  await fc.assert(fc.property(cell, fc.constantFrom("phone", "status", "url"), holds), { seed: 16, numRuns: 300 });
});

test("an added column never takes the name of one that is there, and a negative number stays a number", () => {
  const table = { header: ["Status"], rows: [{ cells: ["-4.50"] }], delimiter: "," };
  expect(parsed(resultsText(table, ["url"], [resultOf({ url: ["a"] })]), ",")).toEqual([
    ["Status", "row", "run_status", "message", "url", "run_url", "downloads"],
    ["-4.50", "2", "succeeded", "", '["a"]', "", ""],
  ]);
});
