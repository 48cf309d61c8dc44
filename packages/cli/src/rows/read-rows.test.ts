import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readRows } from "./read-rows.ts";

const WANTED = { required: ["first_name", "code"], optional: [], given: [] };
const read = (text, wanted = WANTED) => readRows(text, "rows.csv", wanted).rows.map(({ params }) => params);

test("values come back as typed, whatever the delimiter, the line ends and the rows around them", async () => {
  const cell = fc.string({ unit: fc.constantFrom("0", "7", "é", " ", ",", ";", "\t", '"', "\n", "=") });
  const rows = fc.array(
    fc.tuple(cell, cell).filter((cells) => cells.join("").trim()),
    { minLength: 1 },
  );
  const saving = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    quotes: fc.boolean(),
  });
  const above = fc.constantFrom(
    [],
    [
      ["Guests in May", ""],
      ["", ""],
    ],
  );
  await fc.assert(
    fc.property(rows, saving, above, (values, options, title) => {
      const text = Papa.unparse(
        [...title, [" First Name", "CODE"], ...values.flatMap((row) => [row, ["", ""]])],
        options,
      );
      expect(read(text)).toEqual(values.map(([first_name, code]) => ({ first_name, code })));
    }),
    { seed: 6, numRuns: 200 },
  );
});

test("one column keeps a comma that is in its values", () => {
  expect(read("code\n007\n1,5\n", { ...WANTED, required: ["code"] })).toEqual([{ code: "007" }, { code: "1,5" }]);
});

test.for([
  ["first_name,kode\nAnn,1", 'no column for code. Its header has "first_name", "kode"'],
  ["first_name,code,Code\nAnn,1,2", "two columns for code"],
  ["first_name,code\nLee, Ann,1", "row 2 has more cells"],
  ["first_name,code\nAnn,1\nTotal", "row 3 has 1 of the header's 2 cells"],
  ['first_name,code\n"Ann,1', "row 2: Quoted field unterminated"],
  ["first_name,code\nRen\ufffde,1", "CSV UTF-8"],
  ["first_name,code\nAnn,1\nTotal,", "row 3 looks like a row of totals"],
  ["first_name,code\n", "no rows"],
])("%j is refused", ([text, message]) => expect(() => read(text)).toThrow(message));

test("a default is not used in silence beside a column that may be its own, misspelt", () => {
  const wanted = { ...WANTED, optional: ["nights"] };
  expect(read("first_name,code\nAnn,1", wanted)).toHaveLength(1);
  expect(() => read("first_name,code,nihgts\nAnn,1,2", wanted)).toThrow("no column for nights");
});

test("a space after each comma, as people type it, is no part of a value", () => {
  expect(read("first_name, code\nAnn, 007")).toEqual([{ first_name: "Ann", code: "007" }]);
});
