import { WindowseatError, type Content, type LiveEvent, type LiveInput } from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import { redactAll } from "../guards/secrets.ts";
import type { Point, Pointed } from "../reader-api.ts";
import type { PageDocument } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import type { Recorder } from "./recorder.ts";

type Pointing = LiveInput & { type: "read" | "pager" };

const MOST_LINES_SHOWN = 5;
const LONGEST_LINE_SHOWN = 200;
const NOTHING_THERE = {
  value: "There is no field there whose value can be read. A password is never read.",
  text: "There is no text there that can be read. Point at the words themselves.",
  list: "There is no list there. Point at one of its items.",
  table: "There is no table there. Point at one of its cells, or read it as a list.",
  control: "There is no link or button there. Point at the one that leads to the next page.",
};

async function pointedIn(
  tab: Tab,
  document: PageDocument,
  point: Point,
  kind: keyof typeof NOTHING_THERE | null,
): Promise<Pointed | null> {
  const found = await document.call("pointAt", point, kind);
  if (!found || !("frame" in found)) return found;
  const { x, y } = found.origin;
  const inner = await tab.frames.document((await document.frameIdOf(found.frame)) ?? "");
  const pointed = await pointedIn(tab, inner, { x: point.x - x, y: point.y - y }, kind);
  return pointed && { ...pointed, box: { ...pointed.box, x: pointed.box.x + x, y: pointed.box.y + y } };
}

function linesOf(content: Content): string[] {
  if (content.kind === "table") return content.rows.map((cells) => cells.join(" | "));
  return content.kind === "list" ? content.items.map((item) => item ?? "") : [content.text];
}

/** Finds what a person points at during a demonstration, and records it unless they only ask what it is. */
export async function point(
  window: BrowserWindow,
  recorder: Recorder | undefined,
  input: Pointing,
): Promise<LiveEvent> {
  const tab = window.current;
  if (!recorder || !tab)
    throw new WindowseatError("bad_input", "Only a demonstration records a read. Teach a procedure to make one.");
  const document = await tab.frames.document();
  const { width, height } = await document.call("viewport");
  const kind = input.type === "pager" ? "control" : (input.kind ?? null);
  const found = await pointedIn(tab, document, { x: input.x * width, y: input.y * height }, kind);
  if (!found) throw new WindowseatError("not_found", NOTHING_THERE[kind ?? "text"]);
  const { meaning, part, content, box } = redactAll(window.secrets, found);
  const name = input.type === "read" ? input.name : undefined;
  if (input.type === "pager") recorder.notePager(meaning);
  else if (name) recorder.noteRead(name, meaning, content, part);
  const lines = linesOf(content);
  return {
    type: "pointed",
    recorded: input.type === "pager" ? "pager" : name === undefined ? undefined : "read",
    name,
    kind: content.kind,
    columns: content.kind === "table" ? content.columns : undefined,
    count: lines.length,
    sample: lines.slice(0, MOST_LINES_SHOWN).map((line) => shortened(line, LONGEST_LINE_SHOWN)),
    box: { x: box.x / width, y: box.y / height, width: box.width / width, height: box.height / height },
  };
}
