import { timelineEntrySchema, type TimelineEntry } from "@windowseat/protocol";
import { z } from "zod";
import type { Connection } from "../connection.ts";

const PAGE_ENTRIES = 50;

export const pageSchema = z.array(timelineEntrySchema);

export const timelinePath = (thread: string): string => `studio/thread/timeline?thread=${encodeURIComponent(thread)}`;

/** An erasure and a call that has not ended come on top of a page's entries. */
export const isFull = (page: TimelineEntry[]): boolean =>
  page.filter(({ id }) => id > 0 && id < Number.MAX_SAFE_INTEGER).length >= PAGE_ENTRIES;

/** Oldest first. */
export async function readWholeTimeline(connection: Connection, thread: string): Promise<TimelineEntry[]> {
  let page = await connection.get(timelinePath(thread), pageSchema);
  const entries = [...page];
  while (isFull(page)) {
    page = await connection.get(`${timelinePath(thread)}&before=${page[0]?.id}`, pageSchema);
    entries.unshift(...page);
  }
  return entries;
}

/** As a data URL, since an `img` cannot send the key. */
export function readPicture(connection: Connection, thread: string, id: number): Promise<string> {
  return connection.get(`studio/thread/thumbnail?thread=${encodeURIComponent(thread)}&entry=${id}`, z.string());
}
