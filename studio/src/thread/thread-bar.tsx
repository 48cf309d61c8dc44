import type { ComponentChildren, VNode } from "preact";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Problem } from "../notice.tsx";
import { useAction } from "../use-action.ts";
import type { ThreadState } from "./thread-state.ts";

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
  const { post, pending, problem } = useAction(connection);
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
    </header>
  );
}
