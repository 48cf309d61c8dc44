import { chatSchema, rootThreadOf } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { HandoffCard } from "../handoff/handoff-card.tsx";
import { Icon } from "../icon.tsx";
import { Busy, Notice, Problem } from "../notice.tsx";
import { ThreadBar } from "../thread/thread-bar.tsx";
import type { ThreadState } from "../thread/thread-state.ts";
import { Timeline } from "../thread/timeline.tsx";
import { Watch } from "../thread/watch.tsx";
import { useRemote } from "../use-remote.ts";
import { Composer } from "./composer.tsx";
import { JobOutcome } from "./job-outcome.tsx";
import { Markdown } from "./markdown.tsx";
import { Messages } from "./messages.tsx";

/** The text so far of the message that the model is writing. */
function useDraft(connection: Connection, thread: string): [{ id: string; text: string } | undefined, () => void] {
  const [draft, setDraft] = useState<{ id: string; text: string }>();
  useEffect(
    () =>
      connection.subscribe((event) => {
        if (event.type !== "token" || event.thread !== thread) return;
        setDraft((last) => ({
          id: event.messageId,
          text: (last?.id === event.messageId ? last.text : "") + event.text,
        }));
      }),
    [connection, thread],
  );
  return [draft, () => setDraft(undefined)];
}

export function ChatScreen({ connection, state }: { connection: Connection; state: ThreadState }): VNode {
  const { thread } = state;
  const path = `studio/chat?thread=${encodeURIComponent(thread)}`;
  const { value: chat, error } = useRemote(
    connection,
    path,
    chatSchema,
    // When one branch's handoff ends, the run stays paused on the next one's.
    (event) =>
      (event.type === "chat" && event.thread === thread) ||
      (event.type === "handoff" && rootThreadOf(event.handoff.thread) === thread),
  );
  const [draft, dropDraft] = useDraft(connection, thread);
  // A take-over has its card at once, before the agent's next call pauses the run.
  const link = state.handoff?.link ?? (chat?.status === "paused" ? chat.handoff?.link : undefined);
  // A handoff's card needs the whole width, so the panel steps aside until that is over.
  const [wanted, setWanted] = useState(false);
  const [wantedDuring, setWantedDuring] = useState<string>();
  const panel = link ? wantedDuring === link : wanted;
  const togglePanel = (): void => (link ? setWantedDuring(panel ? undefined : link) : setWanted(!panel));

  if (!chat) {
    return error ? (
      <Notice icon="alert" title="This chat cannot be shown">
        <p>{error.message}</p>
      </Notice>
    ) : (
      <Busy label="Loading" />
    );
  }

  const running = chat.status === "running";
  const writing = running && draft && !chat.messages.some(({ id }) => id === draft.id);
  function send(text: string): Promise<void> {
    dropDraft();
    return connection.post("studio/chat/send", { thread, text });
  }

  return (
    <>
      <ThreadBar connection={connection} state={{ ...state, chat, title: chat.title }} stoppable={panel}>
        <button class="button" aria-pressed={panel} onClick={togglePanel}>
          <Icon name={panel ? "cross" : "window"} />
          {link ? "Timeline" : "Watch"}
        </button>
      </ThreadBar>
      <div class="beside">
        <div class="conversation">
          <div class="scroller">
            <div class="transcript">
              <Messages chat={chat} />
              {writing && <Markdown text={draft.text} />}
              {running && !writing && <Busy label="Working" />}
              {chat.status === "failed" && (
                <Problem>{chat.error ?? "The run failed. Send a message to go on."}</Problem>
              )}
              {chat.status === "idle" && chat.outcome && (
                <JobOutcome connection={connection} outcome={chat.outcome} isHeld={link !== undefined} />
              )}
              {link && <HandoffCard key={link} link={link} />}
            </div>
          </div>
          <Composer
            onSend={send}
            onStop={running ? () => connection.post("studio/chat/stop", { thread }) : undefined}
            placeholder={chat.status === "paused" ? "A message declines the handoff" : "Reply"}
            paused={link !== undefined}
          />
        </div>
        {panel && (
          <div class="thread">
            {!link && (
              <div>
                <Watch connection={connection} state={state} />
              </div>
            )}
            <Timeline connection={connection} thread={thread} working={state.calling} />
          </div>
        )}
      </div>
    </>
  );
}
