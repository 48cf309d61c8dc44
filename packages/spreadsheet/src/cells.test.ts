import { expect, test } from "vitest";
import { numberCell } from "./cells.ts";

test.for([
  [0.1 + 0.2, "General", "0.3", "0.3"],
  [447_700_900_123, "General", "447700900123", "447700900123"],
  [1234, "00000", "01234", "01234"],
  [5_550_123, "000-0000", "555-0123", "555-0123"],
  [12.5, "0.00", "12.50", "12.50"],
  [0.15, "0%", "15%", "15%"],
  [1199.996, '"$"#,##0.00', "$1,200.00", "1200.00"],
  [-1200, "#,##0;(#,##0)", "(1,200)", "-1200"],
  [0, '#,##0;-#,##0;"-"', "-", "0"],
  [47_514, "dd/mm/yy", "2030-01-31", "2030-01-31"],
  [47_514.770_833_3, "m/d/yy h:mm", "2030-01-31T18:30", "2030-01-31T18:30"],
  [0.770_833_33, "h:mm AM/PM", "18:30", "18:30"],
  [1.5, "[h]:mm", "36:00", "36:00"],
])("%s in the format %s is shown as %s and typed as %s", ([value, pattern, shown, plain]) => {
  expect(numberCell(value, pattern)).toEqual({ shown, plain });
});

test("a workbook that counts from 1904 gives the same date", () => {
  expect(numberCell(47_514 - 1462, "d-mmm", 1904).plain).toBe("2030-01-31");
});
