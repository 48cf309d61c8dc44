import { LIMITS, megabytes, type Prompt } from "@windowseat/protocol";
import type { VNode } from "preact";

const ANSWER_CHARS = 10_000;

/** Set apart, so that a page cannot pass its words off as ours. */
function PagesWords({ text }: { text: string }): VNode | null {
  if (!text.trim()) return null;
  return (
    <blockquote dir="auto" tabIndex={0}>
      {text}
    </blockquote>
  );
}

export function PromptFields({ prompt }: { prompt: Prompt }): VNode {
  if (prompt.kind === "beforeunload") return <p>Leave this page? What you entered may be lost.</p>;
  if (prompt.kind === "files") {
    return (
      <label>
        {prompt.multiple ? "Files" : "File"} to send, up to {megabytes(LIMITS.uploadBytes)}
        <input type="file" name="files" multiple={prompt.multiple} required />
      </label>
    );
  }
  if (prompt.kind === "login") {
    return (
      <>
        <PagesWords text={prompt.realm} />
        <label>
          User name
          <input name="username" maxLength={1000} autocomplete="off" autocapitalize="off" spellcheck={false} />
        </label>
        <label>
          Password
          <input name="password" type="password" maxLength={1000} autocomplete="off" />
        </label>
      </>
    );
  }
  return (
    <>
      <PagesWords text={prompt.message} />
      {prompt.kind === "prompt" && (
        <input
          name="text"
          aria-label="Your answer to the page"
          autocomplete="off"
          maxLength={ANSWER_CHARS}
          defaultValue={prompt.text.slice(0, ANSWER_CHARS)}
        />
      )}
    </>
  );
}
