import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { HandoffCard } from "../handoff/handoff-card.tsx";
import { Notice } from "../notice.tsx";
import { WaitingHandoff } from "../shell/inbox.tsx";
import { ThreadBar } from "./thread-bar.tsx";
import type { ThreadState } from "./thread-state.ts";
import { Timeline } from "./timeline.tsx";
import { Watch } from "./watch.tsx";

interface ThreadScreenProps {
  connection: Connection;
  state: ThreadState;
  now: number;
}

function Window({ connection, state, now }: ThreadScreenProps): VNode {
  const { handoff, heldElsewhere } = state;
  if (!handoff) return <Watch connection={connection} state={state} />;
  if (heldElsewhere) return <WaitingHandoff handoff={handoff} state={state} now={now} />;
  return <HandoffCard key={handoff.link} link={handoff.link} />;
}

export function ThreadScreen(props: ThreadScreenProps): VNode {
  const { connection, state } = props;
  if (!state.browser) {
    return (
      <Notice icon="alert" title="There is no such thread">
        <p>It has not used a browser yet, or its browser's logins and steps were forgotten.</p>
        <a href="#browsers">See all browsers</a>
      </Notice>
    );
  }
  return (
    <>
      <ThreadBar connection={connection} state={state} />
      <div class={state.handoff && !state.heldElsewhere ? "thread held" : "thread"}>
        <div class="thread-window">
          <Window {...props} />
        </div>
        <Timeline connection={connection} thread={state.thread} />
      </div>
    </>
  );
}
