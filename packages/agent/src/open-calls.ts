import { AIMessage, ToolMessage, type BaseMessage } from "@langchain/core/messages";

const NO_RESULT =
  "Error (outcome_unknown): The run was stopped, or a new message came, before this call had a result. " +
  "It may or may not have taken effect, so check before you repeat it.";

/** Gives a result to each tool call that has none, since providers refuse such a history. */
export function answerOpenCalls(messages: BaseMessage[]): BaseMessage[] {
  const answered: BaseMessage[] = [];
  let open: ToolMessage[] = [];
  for (const message of messages) {
    if (ToolMessage.isInstance(message)) {
      open = open.filter(({ tool_call_id }) => tool_call_id !== message.tool_call_id);
    } else {
      answered.push(...open);
      open = (AIMessage.isInstance(message) ? (message.tool_calls ?? []) : []).flatMap(({ id, name }) =>
        id ? [new ToolMessage({ tool_call_id: id, name, status: "error", content: NO_RESULT })] : [],
      );
    }
    answered.push(message);
  }
  return [...answered, ...open];
}
