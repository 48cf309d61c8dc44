import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { csvTable } from "./csv-table.ts";
import { namesIn, readRows } from "./read-rows.ts";
import { workbookTable } from "./workbook-table.ts";

const WANTED = { required: ["first_name", "code"], optional: [], given: [] };
const rowsOf = (text, wanted = WANTED) =>
  readRows(csvTable(text, "rows.csv", namesIn(wanted)), "rows.csv", wanted).rows;
const read = (text, wanted) => rowsOf(text, wanted).map(({ params }) => params);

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

test("a row of units and a row without a required value are named, and a default may be left empty", () => {
  const wanted = { ...WANTED, optional: ["fee"] };
  const rows = rowsOf("first_name,code,fee\n(text),,$\nAnn,1,\n ,2,5\n(Bo),(3),(4)", wanted);
  expect(rows.map(({ number, fault }) => [number, fault])).toEqual([
    [2, "It looks like a row of units."],
    [3, undefined],
    [4, "It has no value for first_name."],
    [5, undefined],
  ]);
});

async function readWorkbook(sheets, sheet?) {
  const bytes = new Uint8Array(await writeExcelFile(sheets).toBuffer());
  return readRows(await workbookTable(bytes, "rows.xlsx", namesIn(WANTED), sheet), "rows.xlsx", WANTED).rows;
}

test("a workbook's table is found under its title and among its sheets, with values as they are shown", async () => {
  const data = [["Guests"], [], [null, "First name", "Code"], [null, "Ann", { value: 7, format: "000" }]];
  const [notes, may] = [
    { sheet: "Notes", data: [["Code of conduct"]] },
    { sheet: "May", data },
  ];
  expect(await readWorkbook([notes, may])).toMatchObject([{ number: 4, params: { first_name: "Ann", code: "007" } }]);
  const both = [may, { sheet: "June", data }];
  await expect(readWorkbook(both)).rejects.toThrow('on the sheets "May", "June". Name one with --sheet');
  expect(await readWorkbook(both, "June")).toHaveLength(1);
  await expect(readWorkbook(both, "July")).rejects.toThrow('no sheet "July"');
  await expect(workbookTable(new Uint8Array(9), "rows.xlsx", [])).rejects.toThrow("Save it as .xlsx");
});
