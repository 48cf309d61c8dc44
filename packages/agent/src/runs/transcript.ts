import { AIMessage, HumanMessage, ToolMessage, type BaseMessage } from "@langchain/core/messages";
import { toolResultSchema, type ChatMessage } from "@windowseat/protocol";
import { detailsOf } from "../job/history.ts";
import { imageOf } from "../result-messages.ts";

const runSchema = toolResultSchema.pick({ run: true });

/** The messages as Studio shows them. */
export function transcriptOf(messages: BaseMessage[]): ChatMessage[] {
  return messages.flatMap((message, index): ChatMessage[] => {
    const shared = { id: message.id ?? `message-${index}`, text: message.text };
    if (HumanMessage.isInstance(message)) return [{ ...shared, role: "user" }];
    if (ToolMessage.isInstance(message)) {
      const { tool_call_id: toolCallId, status } = message;
      const { code, reason, endedHandoffs } = detailsOf(message);
      const isHeld =
        reason === "human_only" || runSchema.safeParse(message.artifact).data?.run?.status === "needs_person";
      const details = { code, ...(isHeld && { isHeld }), endings: endedHandoffs?.map(({ state }) => state) };
      return [
        { ...shared, role: "tool", toolCallId, isError: status === "error", ...details, image: imageOf(message) },
      ];
    }
    if (!AIMessage.isInstance(message)) return [];
    const toolCalls = (message.tool_calls ?? []).map(({ id = "", name, args }) => ({ id, name, input: args }));
    return [{ ...shared, role: "assistant", toolCalls }];
  });
}
