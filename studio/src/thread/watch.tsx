import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { LiveView } from "../handoff/live-view.tsx";
import { Icon } from "../icon.tsx";
import type { ThreadState } from "./thread-state.ts";

/** The thread's window as the agent works in it. It takes no input. */
export function Watch({ connection, state }: { connection: Connection; state: ThreadState }): VNode {
  const { thread, browser } = state;
  if (browser?.state !== "running") {
    return (
      <p class="blank">
        <Icon name="window" />
        {browser
          ? "The browser is not running on this server. It shows here when it starts again."
          : "The browser shows here once the agent uses it."}
      </p>
    );
  }
  return (
    <section class="watch" aria-label="Watching">
      <LiveView viewOnly url={`studio/watch?thread=${encodeURIComponent(thread)}`} protocols={connection.subprotocols}>
        <span class="badge running">Live</span>
      </LiveView>
    </section>
  );
}
