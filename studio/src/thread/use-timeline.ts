import { messageOf, timelineEntrySchema, type TimelineEntry } from "@windowseat/protocol";
import { useLayoutEffect, useState } from "preact/hooks";
import { z } from "zod";
import type { Connection } from "../connection.ts";
import { useRemote } from "../use-remote.ts";

const pageSchema = z.array(timelineEntrySchema);
const PAGE_ENTRIES = 50;

interface Loaded {
  /** Oldest first. */
  entries: TimelineEntry[];
  hasOlder: boolean;
}

/** Older entries stay only if the newest page joins on to them, so that the list never hides a gap. */
function withNewest(loaded: Loaded | undefined, page: TimelineEntry[]): Loaded {
  const joint = loaded?.entries.findIndex(({ id }) => id === page[0]?.id) ?? -1;
  if (!loaded || joint < 0) return { entries: page, hasOlder: page.length >= PAGE_ENTRIES };
  return { ...loaded, entries: [...loaded.entries.slice(0, joint), ...page] };
}

export function useTimeline(
  connection: Connection,
  thread: string,
): Partial<Loaded> & { problem?: string; loadOlder: () => void } {
  const path = `studio/thread/timeline?thread=${encodeURIComponent(thread)}`;
  const { value: newest, error } = useRemote(connection, path, pageSchema, (event) => {
    if (event.type === "handoff") return event.handoff.thread === thread;
    if (event.type === "browser") return event.state === "erased";
    return event.type === "timeline" && event.thread === thread;
  });
  const [loaded, setLoaded] = useState<Loaded>();
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => newest && setLoaded((last) => withNewest(last, newest)), [newest]);

  function loadOlder(): void {
    const before = loaded?.entries[0]?.id;
    setProblem(undefined);
    connection.get(`${path}&before=${before}`, pageSchema).then(
      (page) =>
        setLoaded((last) =>
          last && last.entries[0]?.id === before
            ? { entries: [...page, ...last.entries], hasOlder: page.length >= PAGE_ENTRIES }
            : last,
        ),
      (thrown: unknown) => setProblem(messageOf(thrown)),
    );
  }
  return { ...loaded, problem: error?.message ?? problem, loadOlder };
}
