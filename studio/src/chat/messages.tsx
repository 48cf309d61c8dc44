import type { Chat } from "@windowseat/protocol";
import { Fragment, type VNode } from "preact";
import { Icon } from "../icon.tsx";
import { lookOf, type Look } from "../outcomes.ts";
import { outcomeOfCall, type Result } from "./call-outcome.ts";
import { describeCall, namesIn } from "./describe-call.ts";
import { Markdown } from "./markdown.tsx";

function ToolCall({
  words,
  input,
  result,
  look,
  running,
}: {
  words: string;
  input: unknown;
  result?: Result;
  look?: Look;
  running: boolean;
}): VNode {
  return (
    <details class={`call ${look?.tone ?? ""}`}>
      <summary>
        {look ? <Icon name={look.icon} /> : running ? <span class="spinner" /> : <Icon name="clock" />}
        <span class="call-words">
          {look?.label && `${look.label}: `}
          {words}
        </span>
        <Icon name="chevron" />
      </summary>
      <h2>Input</h2>
      <pre>{JSON.stringify(input)}</pre>
      {result && <h2>What the model was shown</h2>}
      {result && <pre tabIndex={0}>{result.text}</pre>}
      {result?.image && <img alt="The screenshot" src={`data:${result.image.mimeType};base64,${result.image.data}`} />}
    </details>
  );
}

export function Messages({ chat: { messages, status } }: { chat: Chat }): VNode {
  const names = new Map<string, string>();
  const shown = messages.map((message, index) => {
    if (message.role === "tool") {
      for (const [id, name] of namesIn(message.text)) names.set(id, name);
      return null;
    }
    if (message.role === "user") {
      return (
        <p key={message.id} class="from-user">
          {message.text}
        </p>
      );
    }
    // Some providers use a call's id again in a later turn, so its result is the first that follows it.
    const results = messages.slice(index).filter((later) => later.role === "tool");
    return (
      <Fragment key={message.id}>
        {message.text && <Markdown text={message.text} />}
        {message.toolCalls.map(({ id, name, input }) => {
          const place = results.findIndex(({ toolCallId }) => toolCallId === id);
          const result = results[place];
          const look =
            result && lookOf({ outcome: outcomeOfCall(name, result, results.slice(place + 1)), code: result.code });
          return (
            <ToolCall
              key={id}
              words={describeCall(name, input, names)}
              input={input}
              result={result}
              look={look}
              running={status === "running"}
            />
          );
        })}
      </Fragment>
    );
  });
  return <>{shown}</>;
}
