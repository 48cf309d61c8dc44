import { AIMessage, BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { ToolRunnableConfig } from "@langchain/core/tools";
import { isProcedureTool, isToolName } from "@windowseat/protocol";
import { z } from "zod";

interface BrowserCall {
  id: string;
  isHandoff: boolean;
}

/** Where a call stands among the browser calls of its message. */
export interface Turn extends BrowserCall {
  /** The same for every call of the message, and for its replay after a pause. */
  key: string;
  earlier: BrowserCall[];
}

const messagesSchema = z.array(z.custom<BaseMessage>((message) => BaseMessage.isInstance(message)));
const stateSchema = z.union([messagesSchema, z.object({ messages: messagesSchema }).transform((all) => all.messages)]);

/** The messages that a tool node gave the call. There are none if no tool node made it. */
export function messagesOf(config: ToolRunnableConfig): BaseMessage[] {
  return stateSchema.safeParse("state" in config ? config.state : undefined).data ?? [];
}

/** Undefined when the call is its message's only one, or when no tool node made it. */
export function turnOf(config: ToolRunnableConfig): Turn | undefined {
  const messages = messagesOf(config);
  const message = messages.findLast((each) => AIMessage.isInstance(each));
  if (!message) return undefined;
  // A review step may have answered some of the calls, which then never start.
  const answers = messages.slice(messages.lastIndexOf(message)).filter((each) => ToolMessage.isInstance(each));
  const calls = (message.tool_calls ?? []).flatMap(({ id, name }) =>
    id && (isToolName(name) || isProcedureTool(name)) && !answers.some((answer) => answer.tool_call_id === id)
      ? [{ id, isHandoff: name === "browser_handoff" }]
      : [],
  );
  const own = calls.find(({ id }) => id === config.toolCall?.id);
  if (!own || calls.length === 1) return undefined;
  const { thread_id, checkpoint_map } = config.configurable ?? {};
  return {
    key: JSON.stringify([thread_id, checkpoint_map, message.id, calls]),
    ...own,
    earlier: calls.slice(0, calls.indexOf(own)),
  };
}
