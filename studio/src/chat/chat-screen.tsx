import { chatSchema } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { HandoffCard } from "../handoff/handoff-card.tsx";
import { Busy, Notice, Problem } from "../notice.tsx";
import { useRemote } from "../use-remote.ts";
import { Composer } from "./composer.tsx";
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

export function ChatScreen({ connection, thread }: { connection: Connection; thread: string }): VNode {
  const path = `studio/chat?thread=${encodeURIComponent(thread)}`;
  const { value: chat, error } = useRemote(
    connection,
    path,
    chatSchema,
    (event) => event.type === "chat" && event.thread === thread,
  );
  const [draft, dropDraft] = useDraft(connection, thread);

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
  const link = chat.status === "paused" ? chat.handoff?.link : undefined;
  function send(text: string): Promise<void> {
    dropDraft();
    return connection.post("studio/chat/send", { thread, text });
  }

  return (
    <>
      <h1 class="unseen">{chat.title}</h1>
      <div class="scroller">
        <div class="transcript">
          <Messages chat={chat} />
          {writing && <Markdown text={draft.text} />}
          {running && !writing && <Busy label="Working" />}
          {chat.status === "failed" && <Problem>{chat.error ?? "The run failed. Send a message to go on."}</Problem>}
          {link && <HandoffCard key={link} link={link} />}
        </div>
      </div>
      <Composer
        onSend={send}
        onStop={running ? () => connection.post("studio/chat/stop", { thread }) : undefined}
        placeholder="Reply"
        paused={link !== undefined}
      />
    </>
  );
}
