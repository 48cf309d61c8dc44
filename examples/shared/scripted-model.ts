import { randomUUID } from "node:crypto";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel, type BindToolsInput } from "@langchain/core/language_models/chat_models";
import { AIMessage, AIMessageChunk, HumanMessage, ToolMessage, type BaseMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import { SCRIPTED_LABEL, type Script } from "./script.ts";

/** A stand-in for a chat model, so that an example runs with no key. */
export class ScriptedModel extends BaseChatModel {
  readonly #script: Script;
  #canFinish = false;

  constructor(script: Script) {
    super({});
    this.#script = script;
  }

  _llmType(): string {
    return "scripted";
  }

  override bindTools(tools: BindToolsInput[]): ScriptedModel {
    const bound = new ScriptedModel(this.#script);
    bound.#canFinish = tools.some((tool) => "name" in tool && tool.name === "finish");
    return bound;
  }

  #answer(messages: BaseMessage[]): { say: string; calls: ToolCall[] } {
    const asked = messages.findLastIndex((message) => HumanMessage.isInstance(message));
    const results = messages
      .slice(asked)
      .filter((message) => ToolMessage.isInstance(message))
      .map(({ name = "", text }) => ({ name, text }));
    const { say = "", name, args } = this.#script({ task: messages[asked]?.text ?? "", results });
    if (name === "finish" && !this.#canFinish) return { say: String(args.summary), calls: [] };
    return { say, calls: [{ name, args, id: randomUUID() }] };
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const { say, calls } = this.#answer(messages);
    return { generations: [{ text: say, message: new AIMessage({ content: say, tool_calls: calls }) }] };
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    _options: unknown,
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const { say, calls } = this.#answer(messages);
    const words = say.split(/(?<= )/).map((content) => new AIMessageChunk({ content }));
    const chunks = calls.map(({ name, args, id }, index) => ({ name, args: JSON.stringify(args), id, index }));
    for (const message of [...words, new AIMessageChunk({ content: "", tool_call_chunks: chunks })]) {
      const chunk = new ChatGenerationChunk({ text: message.text, message });
      yield chunk;
      await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }
}

export const modelLabel = process.env.WINDOWSEAT_MODEL || SCRIPTED_LABEL;

/** The model that WINDOWSEAT_MODEL names, or else the stand-in. */
export const modelOr = (script: Script): string | ScriptedModel =>
  process.env.WINDOWSEAT_MODEL || new ScriptedModel(script);
