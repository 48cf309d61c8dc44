export { unpackedSize } from "./archive.ts";
export { readWorkbook, type Sheet } from "./workbook.ts";
