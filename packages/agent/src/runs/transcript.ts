import { AIMessage, HumanMessage, ToolMessage, type BaseMessage } from "@langchain/core/messages";
import type { ChatMessage } from "@windowseat/protocol";
import { imageOf } from "../result-messages.ts";

/** The messages as Studio shows them. */
export function transcriptOf(messages: BaseMessage[]): ChatMessage[] {
  return messages.flatMap((message, index): ChatMessage[] => {
    const shared = { id: message.id ?? `message-${index}`, text: message.text };
    if (HumanMessage.isInstance(message)) return [{ ...shared, role: "user" }];
    if (ToolMessage.isInstance(message)) {
      const { tool_call_id: toolCallId, status } = message;
      return [{ ...shared, role: "tool", toolCallId, isError: status === "error", image: imageOf(message) }];
    }
    if (!AIMessage.isInstance(message)) return [];
    const toolCalls = (message.tool_calls ?? []).map(({ id = "", name, args }) => ({ id, name, input: args }));
    return [{ ...shared, role: "assistant", toolCalls }];
  });
}
