import { messageOf } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../icon.tsx";
import { Problem } from "../notice.tsx";

interface ComposerProps {
  onSend: (text: string) => Promise<void>;
  /** Given while a run is going. */
  onStop?: () => Promise<void>;
  placeholder?: string;
  /** A handoff's card is showing. */
  paused?: boolean;
}

export function Composer({
  onSend,
  onStop,
  placeholder = "Ask for something on the web",
  paused,
}: ComposerProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState("");
  const report = (error: unknown): void => setProblem(messageOf(error));
  const ready = text.trim() !== "" && !sending && !onStop;
  useEffect(() => {
    // The page in the card shows a caret of its own, and a password that is meant for it must not land here.
    if (!paused) field.current?.focus();
    else if (!text) field.current?.blur();
  }, [paused]);

  function send(event: Event): void {
    event.preventDefault();
    if (!ready) return;
    setSending(true);
    setProblem("");
    void onSend(text)
      .then(() => setText(""), report)
      .finally(() => setSending(false));
  }

  return (
    <form class="composer" onSubmit={send}>
      {problem && <Problem>{problem}</Problem>}
      <div class="composer-box">
        <textarea
          ref={field}
          aria-label="Message"
          rows={1}
          placeholder={placeholder}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.shiftKey && !event.isComposing) send(event);
          }}
        />
        {onStop ? (
          <button
            key="stop"
            type="button"
            class="button round"
            aria-label="Stop"
            onClick={() => void onStop().catch(report)}
          >
            <Icon name="stop" />
          </button>
        ) : (
          <button key="send" class="button round primary" aria-label="Send" disabled={!ready}>
            <Icon name="send" />
          </button>
        )}
      </div>
    </form>
  );
}
