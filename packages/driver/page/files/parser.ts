// The entry of the script that turns a file into lines. It runs in a blank tab, inside Chromium's sandbox and the jail.
import { readWorkbook, unpackedSize } from "@windowseat/spreadsheet";
import Papa from "papaparse";
import type { FileFormat, Parsed, ParseRequest } from "../../src/files/parser-api.ts";
import { legible } from "../text.ts";
import { linesOfDocx } from "./docx.ts";
import { linesOfPdf } from "./pdf.ts";
import { linesOfTable } from "./table.ts";

type Bytes = Uint8Array<ArrayBuffer>;

const NOT_UTF_8 = "(The file is not UTF-8, so \ufffd stands for each letter that could not be read.)";

/** Unlike `TextDecoder`, this follows a byte order mark, which a spreadsheet's "Unicode text" has. */
function textOf(bytes: Bytes): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : "");
    reader.readAsText(new Blob([bytes]));
  });
}

async function* linesOfText(bytes: Bytes, toLines: (text: string) => string[]): AsyncGenerator<string> {
  const text = (await textOf(bytes)).replace(/\r\n?/g, "\n");
  if (text.includes("\ufffd")) yield NOT_UTF_8;
  yield* toLines(text);
}

async function* linesOfWorkbook(bytes: Bytes): AsyncGenerator<string> {
  for (const { name, rows } of await readWorkbook(bytes.buffer))
    yield* [`# ${name}`, ...linesOfTable(rows.map(({ cells }) => cells.map(({ shown }) => shown)))];
}

const READERS: Record<FileFormat, (bytes: Bytes) => AsyncIterable<string>> = {
  pdf: linesOfPdf,
  docx: linesOfDocx,
  xlsx: linesOfWorkbook,
  csv: (bytes) => linesOfText(bytes, (text) => linesOfTable(Papa.parse<string[]>(text, { skipEmptyLines: true }).data)),
  text: (bytes) => linesOfText(bytes, (text) => text.trimEnd().split("\n")),
};

async function parse({ format, base64, mostUnpackedBytes, mostChars }: ParseRequest): Promise<Parsed> {
  try {
    const bytes = Uint8Array.fromBase64(base64);
    if ((format === "xlsx" || format === "docx") && unpackedSize(bytes) > mostUnpackedBytes)
      return { fault: "unpacks_too_large", detail: "" };
    let text = "";
    for await (const line of READERS[format](bytes)) {
      text += `${legible(line)}\n`;
      if (text.length > mostChars) return { text: text.slice(0, mostChars).toWellFormed(), cut: true };
    }
    return { text, cut: false };
  } catch (error) {
    const { name, message } = Object(error);
    return { fault: name === "PasswordException" ? "password" : "damaged", detail: String(message).slice(0, 200) };
  }
}

Object.assign(globalThis, { parse });
