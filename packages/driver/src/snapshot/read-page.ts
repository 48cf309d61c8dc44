import { withDeadline } from "@windowseat/runtime";
import { refusalError } from "../actions/refusals.ts";
import { withoutTellingLists } from "../guards/option-lists.ts";
import { ANCHOR, FRAME, OPEN, type ReadOptions, type Reading } from "../reader-api.ts";
import type { ElementRef, PageDocument } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { Ids } from "./ids.ts";
import { BEHIND_DIALOG, escapeLookalikes } from "./lines.ts";
import { withRunsFolded } from "./runs.ts";
import { revealUnseen } from "./unseen.ts";

const FRAME_MARK = new RegExp(`${FRAME}(\\d+)`, "g");
const FRAME_PATIENCE_MS = 3000;
const DEEPEST_FRAME = 8;

export interface PageReading {
  title: string;
  url: string;
  /** Which document this is a reading of. */
  serial: number;
  lines: string[];
  /** How many of the first lines are a modal dialog; 0 if there is none. */
  modalLines: number;
  /** The line to which the URL's fragment points; -1 if none. */
  anchor: number;
  /** Toasts and their like that have come and gone since the model's last reading. */
  goneMessages: string[];
}

interface PageOptions extends Omit<ReadOptions, "within"> {
  within?: ElementRef;
  /** The reading will be shown to a model, and is not for finding a target. */
  forModel?: boolean;
}

async function readDocument(
  tab: Tab,
  ids: Ids,
  document: PageDocument,
  options: ReadOptions,
  depth: number,
): Promise<Reading> {
  await revealUnseen(document);
  tab.readings++;
  const reading = await document.call("read", options).finally(() => tab.readings--);
  if ("refused" in reading) throw refusalError("That element", reading);
  ids.register(document);
  const inFrames: string[] = [];

  async function readFrame(key: number): Promise<string> {
    const frameId = await document.frameIdOf(key);
    if (!frameId || depth >= DEEPEST_FRAME) return "";
    const {
      front,
      text,
      goneMessages = [],
    } = await readDocument(tab, ids, await tab.frames.document(frameId), { ...options, within: undefined }, depth + 1);
    inFrames.push(...goneMessages);
    return [front, text].filter(Boolean).join("\n");
  }
  async function complete(raw: string): Promise<string> {
    const text = escapeLookalikes(raw).replaceAll(OPEN, `${OPEN}${document.serial}:`);
    const keys = [...text.matchAll(FRAME_MARK)].map(([, key]) => Number(key));
    const read = (key: number): Promise<string> =>
      withDeadline(readFrame(key), FRAME_PATIENCE_MS, "").catch(() => "(This frame is loading, or does not answer.)");
    const frames = await Promise.all(keys.map(read));
    return text.replace(FRAME_MARK, () => {
      const content = frames.shift();
      return content ? `<frame>\n${content}\n</frame>` : "";
    });
  }
  const [front, text] = await Promise.all([complete(reading.front), complete(reading.text)]);
  return { ...reading, front, text, goneMessages: [...(reading.goneMessages ?? []), ...inFrames] };
}

/** Reads a tab with all its frames. */
export async function readPage(
  tab: Tab,
  ids: Ids,
  { within, forModel, ...options }: PageOptions = {},
): Promise<PageReading> {
  const main = await tab.frames.document();
  const {
    title,
    url,
    front,
    text,
    modal,
    goneMessages = [],
  } = await readDocument(
    tab,
    ids,
    within?.document ?? main,
    { ...options, within: within?.key, messages: forModel },
    0,
  );
  const shown = (part: string): string =>
    withoutTellingLists(tab.secrets(), options.allOptions ? part : withRunsFolded(part));
  const [frontLines = [], rest = []] = [front, text].map((part) =>
    part ? (forModel ? shown(part) : part).split("\n") : [],
  );
  const behind = modal && rest.length > 0 ? [BEHIND_DIALOG] : [];
  const marked = [...frontLines, ...behind, ...rest];
  const anchor = marked.findIndex((line) => line.includes(ANCHOR));
  const isMain = (within?.document ?? main) === main && !url.startsWith("chrome-error:");
  return {
    title: isMain ? title : await tab.title(),
    url: isMain ? url : tab.url,
    serial: main.serial,
    lines:
      anchor < 0
        ? marked
        : marked.filter((line) => line !== ANCHOR).map((line) => line.replace(new RegExp(` ?${ANCHOR}`, "g"), "")),
    anchor,
    goneMessages,
    modalLines: modal ? frontLines.length : 0,
  };
}
