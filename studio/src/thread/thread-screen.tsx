import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { moment } from "../figures.ts";
import { HandoffCard } from "../handoff/handoff-card.tsx";
import { Notice } from "../notice.tsx";
import { WaitingHandoff } from "../shell/inbox.tsx";
import { routeTo } from "../shell/use-route.ts";
import { ThreadBar } from "./thread-bar.tsx";
import type { ThreadState } from "./thread-state.ts";
import { Timeline } from "./timeline.tsx";
import { useTimeline } from "./use-timeline.ts";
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

function Missing({ connection, state }: ThreadScreenProps): VNode {
  const erasure = useTimeline(connection, state.thread).entries?.find(({ tool }) => tool === "erase");
  return (
    <Notice icon={erasure ? "trash" : "alert"} title={erasure ? "This thread was erased" : "There is no such thread"}>
      {erasure ? (
        <p class="step">
          {erasure.steps[0]?.did}, {moment(erasure.at)}.
        </p>
      ) : (
        <p>It has not used a browser yet, or its browser's logins and steps were forgotten.</p>
      )}
      <a href="#threads">See all threads</a>
    </Notice>
  );
}

export function ThreadScreen(props: ThreadScreenProps): VNode {
  const { connection, state } = props;
  if (!state.browser) return <Missing {...props} />;
  return (
    <>
      <ThreadBar connection={connection} state={state}>
        {state.chat && (
          <a class="button" href={routeTo("chat", state.thread)}>
            Open chat
          </a>
        )}
      </ThreadBar>
      <div class={state.handoff && !state.heldElsewhere ? "thread held" : "thread"}>
        <div class="thread-window">
          <Window {...props} />
        </div>
        <Timeline connection={connection} thread={state.thread} working={state.calling} />
      </div>
    </>
  );
}
