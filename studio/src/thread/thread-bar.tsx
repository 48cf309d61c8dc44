import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Problem } from "../notice.tsx";
import { routeTo } from "../shell/use-route.ts";
import { useAction } from "../use-action.ts";
import { exportTest } from "./export-test.ts";
import { Playback } from "./playback.tsx";
import type { ThreadState } from "./thread-state.ts";

const EXPORT = "Export as Playwright test";
const PLAY = "Play back";
const SAVE = "Save as procedure";

export function StatusBadge({ state: { handoff, working, chat } }: { state: ThreadState }): VNode | null {
  if (handoff) return <span class="badge paused">Your turn</span>;
  if (working) return <span class="badge running">Working</span>;
  return chat?.status === "failed" ? <span class="badge failed">Failed</span> : null;
}

interface ThreadBarProps {
  connection: Connection;
  state: ThreadState;
  /** A chat has Stop in its composer, which the panel may hide. */
  stoppable?: boolean;
  children?: ComponentChildren;
}

export function ThreadBar({ connection, state, stoppable = true, children }: ThreadBarProps): VNode {
  const { thread, title, chat, browser, handoff, working } = state;
  const { post, start, pending, problem } = useAction(connection);
  const [isPlaying, setPlaying] = useState(false);
  const user = chat?.userId ?? (browser?.scope === "user" ? browser.owner : undefined);
  return (
    <header class="thread-bar">
      <div class="thread-name">
        <h1 title={title}>{title}</h1>
        {user !== undefined && (
          <span class="badge user" title={`User: ${user}`}>
            <Icon name="person" />
            <span>{user}</span>
          </span>
        )}
      </div>
      <div class="actions">
        {browser && !handoff && !working && (
          <>
            <button class="button shrinks" aria-label={PLAY} title={PLAY} onClick={() => setPlaying(true)}>
              <Icon name="play" />
              <span>{PLAY}</span>
            </button>
            <button
              class="button shrinks"
              aria-label={EXPORT}
              title={EXPORT}
              disabled={pending}
              onClick={() => start(() => exportTest(connection, thread, title))}
            >
              <Icon name="download" />
              <span>{EXPORT}</span>
            </button>
            <a class="button shrinks" aria-label={SAVE} title={SAVE} href={routeTo("save", thread)}>
              <Icon name="repeat" />
              <span>{SAVE}</span>
            </a>
          </>
        )}
        {children}
        {working && stoppable && (
          <button
            class="button"
            disabled={pending}
            onClick={() => post(chat ? "studio/chat/stop" : "studio/thread/stop", { thread })}
          >
            <Icon name="stop" />
            {chat ? "Stop run" : "Stop call"}
          </button>
        )}
        {browser && !handoff && (
          <button class="button" disabled={pending} onClick={() => post("studio/thread/take-over", { thread })}>
            <Icon name="pointer" />
            Take over
          </button>
        )}
      </div>
      {problem && <Problem>{problem}</Problem>}
      {isPlaying && (
        <Playback connection={connection} thread={thread} title={title} onClose={() => setPlaying(false)} />
      )}
    </header>
  );
}
