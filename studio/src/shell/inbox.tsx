import type { Handoff, Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { Icon } from "../icon.tsx";
import { Notice } from "../notice.tsx";
import { threadState, type ThreadState } from "../thread/thread-state.ts";
import { Countdown } from "./countdown.tsx";

export function WaitingHandoff({ handoff, state, now }: { handoff: Handoff; state: ThreadState; now: number }): VNode {
  const { reason, takenOver, recording, pageUrl, expiresAt, link, userId } = handoff;
  const origin = URL.parse(pageUrl)?.origin;
  return (
    <article class="tile">
      <div class="tile-words">
        <h2>{state.title}</h2>
        {takenOver || recording ? (
          <p>
            {recording
              ? "A procedure is being taught. What you do in this window is recorded."
              : "A person took the browser over."}
          </p>
        ) : (
          <p>
            <span class="muted">The agent says:</span> <q>{reason}</q>
          </p>
        )}
        <p class="facts">
          {userId !== undefined && (
            <span>
              <Icon name="person" />
              {userId}
            </span>
          )}
          {origin?.startsWith("http") && (
            <span>
              <Icon name="globe" />
              {origin}
            </span>
          )}
          <span>
            <Icon name="clock" />
            <Countdown until={expiresAt} now={now} /> left
          </span>
          {state.heldElsewhere && <span>In another process</span>}
        </p>
      </div>
      <div class="actions">
        {state.heldElsewhere ? (
          <a class="button primary" href={link} target="_blank" rel="noreferrer">
            Open in a new tab
            <Icon name="open" />
          </a>
        ) : (
          <a class="button primary" href={state.href}>
            Open
          </a>
        )}
      </div>
    </article>
  );
}

export function Inbox({ overview }: { overview: Overview }): VNode {
  if (overview.handoffs.length === 0) {
    return (
      <Notice icon="inbox" title="Nothing is waiting for you">
        <p>When an agent needs a person, to sign in for example, its request shows here and in this tab's title.</p>
      </Notice>
    );
  }
  return (
    <div class="page">
      <h1>Inbox</h1>
      <p class="muted">These agents wait until a person hands the browser back.</p>
      {overview.handoffs.map((handoff) => (
        <WaitingHandoff
          key={handoff.id}
          handoff={handoff}
          state={threadState(overview, handoff.thread)}
          now={overview.now}
        />
      ))}
    </div>
  );
}
