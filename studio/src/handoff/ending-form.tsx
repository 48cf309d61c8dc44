import { messageOf, type HandoffEnding } from "@windowseat/protocol";
import type { Ref, VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../notice.tsx";

export function EndingForm({
  footerRef,
  declinable,
  noted,
  onEnd,
}: {
  footerRef: Ref<HTMLElement>;
  declinable: boolean;
  /** False where no agent would read a note. */
  noted: boolean;
  onEnd: (ending: HandoffEnding) => Promise<void>;
}): VNode {
  const [note, setNote] = useState("");
  const [ending, setEnding] = useState(false);
  const [problem, setProblem] = useState("");

  function end(state: HandoffEnding["state"]): void {
    setEnding(true);
    onEnd({ state, note: note.trim() || undefined }).catch((error: unknown) => {
      setProblem(messageOf(error));
      setEnding(false);
    });
  }

  // Not a form: a password typed here by mistake must not reach the agent by Enter.
  return (
    <footer class="ending" ref={footerRef}>
      {problem && <Problem>{problem}</Problem>}
      {noted && (
        <input
          aria-label="Note for the agent"
          placeholder={innerWidth < 560 ? "Note" : "Note for the agent (optional)"}
          autocomplete="off"
          maxLength={2000}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      )}
      {declinable && (
        <button class="button" disabled={ending} onClick={() => end("declined")}>
          Decline
        </button>
      )}
      <button class="button primary" disabled={ending} onClick={() => end("handed_back")}>
        Hand back
      </button>
    </footer>
  );
}
