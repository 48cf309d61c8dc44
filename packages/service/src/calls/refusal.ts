import { errorResult, type Caller, type ErrorCode, type ToolResult } from "@windowseat/protocol";
import type { Parts } from "../parts.ts";
import { threadFor } from "../store/records.ts";
import { refusalEntry } from "../timeline/entries.ts";
import { findThread } from "./access.ts";

/** With these, the call is not this thread's or this process's, or the store cannot take an entry. */
const UNRECORDED = new Set<ErrorCode | undefined>([
  "wrong_user",
  "browser_locked",
  "browser_lost",
  "store_unavailable",
  "storage_failed",
  "wrong_key",
  "damaged",
]);

/** Answers a call that never reached its window, and puts it into the timeline. */
export async function refuse(parts: Parts, call: Caller & { tool: string }, error: unknown): Promise<ToolResult> {
  const result = errorResult(error);
  async function record(): Promise<void> {
    const [thread, entry] = [await findThread(parts, call), refusalEntry(call.tool, result)];
    if (!thread) return parts.timeline.noteEarly(threadFor(parts.definition, call), entry);
    using _ = await parts.store.lease(thread.browserId);
    await parts.timeline.note(thread, entry);
  }
  // The caller needs the first reason, and not why that could not be written down.
  if (!UNRECORDED.has(result.code)) await record().catch(() => {});
  return result;
}
