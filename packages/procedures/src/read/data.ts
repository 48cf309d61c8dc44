// Decides whether what an element holds is the data that a step was taught to read.
import { columnKeys, type Content } from "@windowseat/protocol";
import { describeTarget, type ReadStep } from "../file/format.ts";
import type { Row } from "../file/lists.ts";
import { asText } from "../file/template.ts";
import { isSame } from "../match/words.ts";
import { Doubt, Stop } from "../replay/stop.ts";

type Table = Content & { kind: "table" };

const listed = (texts: string[]): string => texts.map((text) => JSON.stringify(text)).join(", ");
const shifted = (fault: string): Stop =>
  new Stop("expect_failed", `${fault}, so nothing was read. Correct this step in the file, or teach the job again.`);

/** The index of each wanted column. They have to stand in the taught order, with any others between them. */
function indexesOf(wanted: string[], keys: string[], position: number): number[] {
  const indexes = wanted.map((column) => keys.findIndex((key) => isSame(key, column)));
  const missing = wanted.filter((_, at) => indexes[at] === -1);
  const isInOrder = indexes.every((index, at) => index > (indexes[at - 1] ?? -1));
  if (isInOrder) return indexes;
  const fault = missing.length > 0 ? `has no column ${listed(missing)}` : "has its columns in another order";
  throw new Doubt("expect_failed", `The table ${fault}, so nothing was read. Its columns are ${listed(keys)}.`, {
    kind: "repair",
    shown: [],
    proposal: `read the columns ${listed(keys)}`,
    edits: [{ index: position, set: "columns", value: keys.map(asText) }],
  });
}

function recordsOf(step: ReadStep, { columns: titles, rows }: Table, position: number): Row[] {
  const keys = columnKeys(titles);
  const isTitled = titles.some(Boolean);
  const wanted = step.columns ?? keys.filter((_, column) => titles[column] || !isTitled);
  const indexes = indexesOf(wanted, keys, position);
  if (step.part === undefined) {
    const uneven = rows.findIndex((cells) => cells.length !== keys.length || cells.includes(null));
    if (uneven >= 0)
      throw shifted(`Row ${uneven + 1} of the table does not have one cell for each of its ${keys.length} columns`);
  } else {
    const absent = keys.find((_, column) => rows.every((cells) => cells[column] === null));
    if (absent !== undefined && rows.length > 0 && !step.optional)
      throw shifted(`No item of the list has the part ${JSON.stringify(absent)}`);
  }
  return rows.map((cells) => Object.fromEntries(wanted.map((column, at) => [column, cells[indexes[at] ?? -1] ?? ""])));
}

/** @throws {Stop} if the content has shifted. It may be empty. */
export function dataOf(step: ReadStep, content: Content, position: number): string | Row[] {
  if (content.kind === "table") {
    if (content.undrawn && !step.next)
      throw shifted(
        `The table says that it has ${content.undrawn} more rows than it shows, and the step has no "next"`,
      );
    const records = recordsOf(step, content, position);
    return records.every((record) => Object.values(record).every((cell) => cell === "")) ? [] : records;
  }
  if (content.kind !== "list") {
    if (content.isPart) throw shifted(`${describeTarget(step.target)} gives only the lines that it shows`);
    return content.text;
  }
  const lacking = content.items.indexOf(null);
  if (lacking >= 0)
    throw shifted(`Item ${lacking + 1} of ${describeTarget(step.target)} has no part ${JSON.stringify(step.part)}`);
  return content.items.flatMap((item) => item || []);
}

/** A list whose only item says "No results" has no items. */
export function onlySays(content: Content, words: string): boolean {
  const texts =
    content.kind === "table"
      ? content.rows.map((cells) => cells.join(""))
      : content.kind === "list"
        ? content.items
        : [content.text];
  return texts.length === 1 && (texts[0] === null || texts[0] === "" || isSame(texts[0], words));
}
