import { messageOf, type Prompt } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../notice.tsx";
import { Origin, OriginWarnings, siteOf } from "./origin.tsx";
import { acceptingAnswer } from "./prompt-answer.ts";
import { PromptFields } from "./prompt-fields.tsx";
import type { Live } from "./use-live.ts";

const WORDS: Record<Prompt["kind"], { asks: string; accept: string; refuse?: string }> = {
  alert: { asks: "says", accept: "OK" },
  confirm: { asks: "asks", accept: "OK", refuse: "Cancel" },
  prompt: { asks: "asks", accept: "OK", refuse: "Cancel" },
  beforeunload: { asks: "has unsaved changes", accept: "Leave", refuse: "Stay" },
  files: { asks: "asks for a file", accept: "Send", refuse: "Cancel" },
  login: { asks: "asks you to sign in", accept: "Sign in", refuse: "Cancel" },
};

/** What the far browser would ask in a window of its own. It covers only the picture, so Hand back stays in reach. */
export function PagePrompt({ prompt, live }: { prompt: Prompt; live: Live }): VNode {
  const dialog = useRef<HTMLDivElement>(null);
  const heading = useId();
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState("");
  const { asks, accept, refuse } = WORDS[prompt.kind];
  const site = siteOf(prompt.origin);
  const dismiss = (): void => live.send({ type: "answer", id: prompt.id, accept: false });

  useLayoutEffect(() => {
    // Never a button, which a key that was meant for the page would press.
    const first = dialog.current?.querySelector<HTMLInputElement>("input:not([type=file])");
    (first ?? dialog.current)?.focus();
    first?.select();
  }, []);

  function submit(form: HTMLFormElement): void {
    live.update({ problem: undefined });
    setProblem("");
    setSending(true);
    acceptingAnswer(prompt, new FormData(form)).then(live.send, (error: unknown) => {
      setProblem(messageOf(error));
      setSending(false);
    });
  }

  const busy = sending && !live.problem;
  return (
    <div
      ref={dialog}
      class="live-panel page-prompt"
      role="dialog"
      aria-labelledby={heading}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && !event.isComposing && dismiss()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <p id={heading}>
          {site ? <Origin site={site} /> : "The page"} {asks} {site && <OriginWarnings site={site} />}
        </p>
        <PromptFields prompt={prompt} />
        {problem && <Problem>{problem}</Problem>}
        <div class="panel-buttons">
          {refuse && (
            <button class="button" type="button" onClick={dismiss}>
              {refuse}
            </button>
          )}
          <button class="button primary" disabled={busy}>
            {busy && prompt.kind === "files" ? "Sending" : accept}
          </button>
        </div>
      </form>
    </div>
  );
}
