import { messageOf, type TimelineEntry } from "@windowseat/protocol";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { useRemote } from "../use-remote.ts";
import { isFull, pageSchema, timelinePath } from "./read-timeline.ts";

interface Loaded {
  /** Oldest first. */
  entries: TimelineEntry[];
  hasOlder: boolean;
}

/** Older entries stay only if the newest page joins on to them, so that the list never hides a gap. */
function withNewest(loaded: Loaded | undefined, page: TimelineEntry[]): Loaded {
  const joint = loaded?.entries.findIndex(({ id }) => id === page[0]?.id) ?? -1;
  if (!loaded || joint < 0) return { entries: page, hasOlder: isFull(page) };
  return { ...loaded, entries: [...loaded.entries.slice(0, joint), ...page] };
}

export function useTimeline(
  connection: Connection,
  thread: string,
  working = false,
): Partial<Loaded> & { problem?: string; loadOlder: () => void } {
  const path = timelinePath(thread);
  const [loaded, setLoaded] = useState<Loaded>();
  const { value: newest, error } = useRemote(connection, path, pageSchema, (event) => {
    // No event tells that a call has begun, or that its process has died.
    if (event.type === "tick") return working !== (loaded?.entries.at(-1)?.outcome === "running");
    if (event.type === "handoff") return event.handoff.thread === thread;
    if (event.type === "browser") return event.state === "erased";
    return event.type === "timeline" && event.thread === thread;
  });
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => newest && setLoaded((last) => withNewest(last, newest)), [newest]);

  function loadOlder(): void {
    const before = loaded?.entries[0]?.id;
    setProblem(undefined);
    connection.get(`${path}&before=${before}`, pageSchema).then(
      (page) =>
        setLoaded((last) =>
          last && last.entries[0]?.id === before
            ? { entries: [...page, ...last.entries], hasOlder: isFull(page) }
            : last,
        ),
      (thrown: unknown) => setProblem(messageOf(thrown)),
    );
  }
  return { ...loaded, problem: error?.message ?? problem, loadOlder };
}
