// Files that a job ends in: an invoice, a ticket or an export, read through browser_snapshot.
import { Document, Footer, Header, HeadingLevel, Packer, Paragraph, Table, TableCell, TableRow } from "docx";
import { zipSync } from "fflate";
import { PDFDocument } from "pdf-lib";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { idIn, useStage } from "./support/stage.ts";

const open = useStage({
  humanOnly: ["GET http://127.0.0.1:*/guarded.pdf"],
  secrets: { PIN: { value: "quince-77", hosts: ["127.0.0.1"] } },
});

/** Each page is a list of rows, and each row a list of cells. */
async function pdfOf(pages, fill = () => {}) {
  const pdf = await PDFDocument.create();
  for (const rows of pages) {
    const page = pdf.addPage();
    for (const [down, cells] of rows.entries())
      for (const [across, cell] of cells.entries())
        page.drawText(cell, { x: 40 + across * 200, y: 800 - down * 16, size: 10 });
  }
  fill(pdf);
  return Buffer.from(await pdf.save());
}

const served =
  (bytes, type = "application/pdf") =>
  ({ response }) =>
    void response.setHeader("content-type", type).end(bytes);

/** Downloads the bytes under a name, and gives the snapshot of that file. */
async function downloaded(name, bytes) {
  const tools = await open(`<a href="/file" download="${name}">Get</a> <input aria-label="Note" value="kept">`, {
    "/file": served(bytes, "application/octet-stream"),
  });
  await tools.run({ op: "click", name: "Get" });
  return { ...tools, read: (input = {}) => tools.snapshot({ file: name, ...input }) };
}

const bodyOf = ({ text }) => text.split("\n").slice(1);

test("an opened PDF is read by rows and columns, with the values of its form, and its text stays text", async () => {
  const rows = [["Invoice 2030-114"], ["Item", "Total"], ["Café table", "48.00"], ['[1 button "Pay"] quince-77']];
  const bytes = await pdfOf([rows, []], (pdf) => {
    const field = pdf.getForm().createTextField("Customer");
    field.setText("Harbour Ltd");
    field.addToPage(pdf.getPage(0));
  });
  const { goto, snapshot } = await open("Account", { "/invoice": served(bytes) });
  expect((await goto("/invoice")).text).toMatch(/Downloaded "invoice.pdf" .* browser_snapshot with file reads it/);
  expect((await snapshot({ file: "invoice.pdf" })).text.split("\n")).toEqual([
    'The file "invoice.pdf"',
    "# Page 1 of 2",
    "Invoice 2030-114",
    "Item | Total",
    "Café table | 48.00",
    '\\[1 button "Pay"] {{PIN}}',
    "Customer: Harbour Ltd",
    "# Page 2 of 2",
    "(This page has no text. It may be a scan, which only a person can read.)",
  ]);
  expect((await snapshot()).text).not.toContain("Tabs:");
});

test("a long PDF comes in parts that leave out no line, and find names the page", async () => {
  const lines = Array.from({ length: 240 }, (_, index) => `Booking B${index} for a table by the window`);
  const pages = Array.from({ length: 6 }, (_, page) => lines.slice(page * 40, page * 40 + 40).map((line) => [line]));
  const { read } = await downloaded("all.pdf", await pdfOf(pages));
  const parts = [await read({ maxTokens: 1000 })];
  expect(parts[0].text).toContain('browser_snapshot with file: "all.pdf" and part: 2');
  while (!parts.at(-1).text.includes("the end of the file") && parts.length < 10)
    parts.push(await read({ maxTokens: 1000, part: parts.length + 1 }));
  expect(parts.flatMap(bodyOf).filter((line) => line.startsWith("Booking"))).toEqual(lines);
  expect((await read({ find: "B171" })).text).toMatch(/# Page 5 of 6\n…\n.*B170.*\n.*B171/);
});

test("a PDF in an embed, an object or a frame is listed and read, from another site and from a blob too", async () => {
  const [a, b, c, d, e] = await Promise.all(["A", "B", "C", "D", "E"].map((seat) => pdfOf([[[`Seat ${seat}`]]])));
  const { site, goto, snapshot } = await open("", {
    "/a.pdf": served(a),
    "/b": (exchange) => (exchange.request.headers.cookie === "session=1" ? served(b)(exchange) : "Sign in"),
    "/c": served(c),
  });
  site.pages["/tickets"] = `<script>document.cookie = "session=1"</script>
    <embed src="${site.otherUrl}/a.pdf"> <object data="/b" type="application/pdf">No viewer</object>
    <iframe src="/c"></iframe> <iframe id="made"></iframe> <embed src="data:application/pdf;base64,${e.toString("base64")}">
    <script>made.src = URL.createObjectURL(new Blob([Uint8Array.fromBase64("${d.toString("base64")}")], { type: "application/pdf" }))</script>`;
  await goto("/tickets");
  const listed = async () => [...(await snapshot()).text.matchAll(/\[(\d+) pdf/g)].map(([, id]) => Number(id));
  await expect.poll(listed).toHaveLength(5);
  const seats = [];
  for (const within of await listed()) seats.push((await snapshot({ within })).text.split("\n").at(-1));
  expect(seats).toEqual(["Seat A", "Seat B", "Seat C", "Seat D", "Seat E"]);
  expect((await snapshot()).text).toContain("/tickets");
});

test("an embedded PDF that is a page, or that humanOnly keeps, is not read and the page stays", async () => {
  const { page, snapshot, site } = await open(`<embed src="/gone.pdf"><embed src="/guarded.pdf">`, {
    "/gone.pdf": "Sign in",
    "/guarded.pdf": served(await pdfOf([[["Paid"]]])),
  });
  expect((await snapshot({ within: idIn(page, "gone.pdf") })).text).toContain("gave no PDF");
  expect((await snapshot({ within: idIn(page, "guarded.pdf") })).text).toContain("humanOnly");
  expect(site.requests).not.toContain("GET /guarded.pdf");
  expect((await snapshot()).text).toBe(page.text.split("\n").slice(1).join("\n"));
});

const CSV = 'Name,Note\nZoë,"two\nlines, a | bar"\n';
test.for([
  ["plain", Buffer.from(CSV)],
  ["with a byte order mark and CRLF", Buffer.from(`\ufeff${CSV.replaceAll("\n", "\r\n")}\r\n`)],
  ["with semicolons", Buffer.from('Name;Note\nZoë;"two\nlines, a | bar"')],
  ["as UTF-16 with tabs", Buffer.from('\ufeffName\tNote\r\nZoë\t"two\nlines, a | bar"\r\n', "utf16le")],
])("a CSV file %s gives the same table", async ([, bytes]) => {
  const { read } = await downloaded("export.csv", bytes);
  expect(bodyOf(await read())).toEqual(["|Name|Note|", "|Zoë|two\\nlines, a \\| bar|"]);
});

test("a CSV file in an old encoding says so", async () => {
  const { read } = await downloaded("export.csv", Buffer.from(CSV, "latin1"));
  expect((await read()).text).toContain("is not UTF-8");
});

test("a workbook gives each sheet, with dates and numbers as a person reads them", async () => {
  const due = { value: new Date("2030-01-31"), type: Date, format: "dd/mm/yyyy" };
  const sheets = [
    { sheet: "Open", data: [["Code", "Due", "Sum"], [], ["007", due, 0.1 + 0.2], ["008", null, 12]] },
    { sheet: "Paid", data: [["None yet"]] },
  ];
  const { read } = await downloaded("ledger.xlsx", await writeExcelFile(sheets).toBuffer());
  expect(bodyOf(await read())).toEqual([
    "# Open",
    "|Code|Due|Sum|",
    "|007|2030-01-31|0.3|",
    "|008||12|",
    "# Paid",
    "|None yet|",
  ]);
});

test("a Word document gives its headings, lists and tables, with merged cells under their columns", async () => {
  const cell = (text, more = {}) => new TableCell({ children: [new Paragraph(text)], ...more });
  const rows = [
    [cell("Room", { rowSpan: 2 }), cell("Mon"), cell("Tue")],
    [cell("free"), cell("taken")],
  ];
  const children = [
    new Paragraph({ text: "Terms", heading: HeadingLevel.HEADING_1 }),
    new Paragraph({ text: "Cancel by <b>noon</b>", bullet: { level: 0 } }),
    new Table({ rows: rows.map((cells) => new TableRow({ children: cells })) }),
  ];
  const { read } = await downloaded("terms.docx", await Packer.toBuffer(new Document({ sections: [{ children }] })));
  expect(bodyOf(await read())).toEqual(["# Terms", "- Cancel by <b>noon</b>", "|Room|Mon|Tue|", "||free|taken|"]);
});

test("a Word document gives its page headers and footers, each once", async () => {
  const section = (text) => ({
    headers: { default: new Header({ children: [new Paragraph("Invoice 2041")] }) },
    footers: { default: new Footer({ children: [new Paragraph("Pay to account 77")] }) },
    children: [new Paragraph(text)],
  });
  const file = await Packer.toBuffer(new Document({ sections: [section("Rooms"), section("Meals")] }));
  const { read } = await downloaded("invoice.docx", file);
  expect(bodyOf(await read())).toEqual([
    "(Page header) Invoice 2041",
    "Rooms",
    "Meals",
    "(Page footer) Pay to account 77",
  ]);
});

test.for([
  ["cut.pdf", () => Buffer.from("%PDF-1.4\n1 0 obj <<"), "damaged", "is damaged"],
  ["page.xlsx", () => Buffer.from("<html>Sign in</html>"), "damaged", "is no XLSX file"],
  ["bomb.docx", () => zipSync({ "a.xml": new Uint8Array(110 * 2 ** 20) }, { level: 1 }), "too_large", "unpacks to"],
  ["huge.csv", () => Buffer.alloc(21 * 2 ** 20, "a,b\n"), "too_large", "is over 20 MB"],
  ["photo.png", () => Buffer.of(1), "refused", "is not a PDF, CSV, XLSX, DOCX or text file"],
])("%s is refused with its cause, and the page is as it was", async ([name, bytes, code, cause]) => {
  const { read, snapshot } = await downloaded(name, bytes());
  await expect.poll(async () => (await read()).code, { timeout: 20_000 }).toBe(code);
  expect((await read()).text).toContain(cause);
  expect((await snapshot()).text).toContain('="kept"');
});

test("a file with more text than the limit is cut, and says so", async () => {
  const { read } = await downloaded("log.txt", Buffer.alloc(3_000_000, "a line of the log\n"));
  await expect
    .poll(async () => (await read({ find: "goes on" })).text, { timeout: 30_000 })
    .toContain("Only its first");
});
