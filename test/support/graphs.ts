import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, ToolMessage, type BaseMessage } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { MessagesAnnotation, START, StateGraph, type BaseCheckpointSaver } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { createDeepAgent } from "deepagents";
import { createAgent, type AgentMiddleware } from "langchain";

export type PlannedCall = [name: string, args: Record<string, unknown>];

/** A stand-in model: its nth message makes the plan's nth list of calls, and past the plan it says "Done." */
export class PlannedModel extends BaseChatModel {
  readonly plan: PlannedCall[][];
  /** The messages of each call to it. */
  readonly sent: BaseMessage[][] = [];

  constructor(...plan: PlannedCall[][]) {
    super({});
    this.plan = plan;
  }

  _llmType() {
    return "planned";
  }

  override bindTools() {
    return this;
  }

  async _generate(messages: BaseMessage[]) {
    this.sent.push(messages);
    const turn = messages.filter((message) => AIMessage.isInstance(message)).length;
    const tool_calls = (this.plan[turn] ?? []).map(([name, args], index) => ({ id: `c${turn}_${index}`, name, args }));
    const message = new AIMessage({ content: tool_calls.length > 0 ? "" : "Done.", tool_calls });
    return { generations: [{ text: message.text, message }] };
  }
}

interface Parts {
  browser: { tools(): StructuredToolInterface[]; middleware(): AgentMiddleware };
  model: BaseChatModel;
  checkpointer?: BaseCheckpointSaver;
}

/** The three ways in which people give an agent the browser. */
export const GRAPHS = {
  ToolNode: ({ browser, model, checkpointer }: Parts) =>
    new StateGraph(MessagesAnnotation)
      .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
      .addNode("tools", new ToolNode(browser.tools()))
      .addEdge(START, "model")
      .addConditionalEdges("model", toolsCondition)
      .addEdge("tools", "model")
      .compile({ checkpointer }),
  createAgent: ({ browser, model, checkpointer }: Parts) =>
    createAgent({ model, checkpointer, middleware: [browser.middleware()] }),
  createDeepAgent: ({ browser, model, checkpointer }: Parts) =>
    createDeepAgent({ model, checkpointer, middleware: [browser.middleware()] }),
};

export const ask = (content = "Go ahead.") => ({ messages: [{ role: "user", content }] });

export const resultsOf = ({ messages }: { messages: BaseMessage[] }) =>
  messages.filter((message) => ToolMessage.isInstance(message));
