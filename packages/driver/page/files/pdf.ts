import { extractFormFields, extractTextItems, getDocumentProxy, type StructuredTextItem } from "unpdf";
import { squeezed } from "../text.ts";

/** In font sizes. A wider gap than this parts two columns, and a narrower one two words. */
const COLUMN_GAP = 1.2;
const WORD_GAP = 0.15;
const NO_TEXT = "(This page has no text. It may be a scan, which only a person can read.)";

/** A PDF has only pieces of text with their places, so lines and columns are told from the gaps between them. */
function separator(before: StructuredTextItem, item: StructuredTextItem): string {
  const size = Math.max(before.fontSize, item.fontSize);
  if (Math.abs(before.y - item.y) > size / 2) return "\n";
  const gap = Math.max(item.x - before.x - before.width, before.x - item.x - item.width) / size;
  return gap > COLUMN_GAP ? " | " : gap > WORD_GAP ? " " : "";
}

function linesOfPage(items: StructuredTextItem[]): string[] {
  const drawn = items.filter(({ str }) => str.trim());
  const pieces = drawn.map((item, index) => {
    const before = drawn[index - 1];
    return before ? separator(before, item) + item.str : item.str;
  });
  return drawn.length > 0 ? pieces.join("").split("\n").map(squeezed) : [NO_TEXT];
}

export async function* linesOfPdf(bytes: Uint8Array): AsyncGenerator<string> {
  const pdf = await getDocumentProxy(bytes);
  const fields = Map.groupBy(await extractFormFields(pdf), ({ pageNumber }) => pageNumber ?? 1);
  for (let page = 1; page <= pdf.numPages; page++) {
    if (pdf.numPages > 1) yield `# Page ${page} of ${pdf.numPages}`;
    const { items } = await extractTextItems(pdf, { pages: [page] });
    yield* linesOfPage(items.flat());
    for (const { name, value } of fields.get(page) ?? []) if (value) yield squeezed(`${name}: ${value}`);
  }
}
