import { randomUUID } from "node:crypto";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, AIMessageChunk, HumanMessage, ToolMessage, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import { errandFor, idOf, run, type Errand, type Move } from "./errands.ts";

const MAX_CALLS = 30;
const ABILITIES =
  'I am a scripted stand-in for a model, and know three errands at Bistro Lune: "Book a table for two on Friday" ' +
  '(any day, up to eight people), "Cancel my booking" and "Cancel my subscription". Set WINDOWSEAT_MODEL for a real model.';

const LOOK: Move = { say: "", call: { name: "browser_snapshot", args: {} } };
const HAND_OFF: Move = {
  say: "The site wants you to sign in.",
  call: { name: "browser_handoff", args: { reason: "Please sign in to Bistro Lune, then hand the browser back." } },
};

function moveAfter(result: ToolMessage, errand: Errand): Move {
  const { text } = result;
  if (result.name === "browser_handoff" && /\((declined|expired)\)/.test(text)) {
    return { say: "You were not signed in, so I changed nothing. Ask again when you are ready." };
  }
  if (result.status === "error") return { say: `I had to stop. The browser said:\n\n${text}` };
  if (result.artifact?.shows !== "page") return LOOK;
  if (text.includes("Loading…")) return run("", { op: "wait", gone: "Loading…" });
  const refuseCookies = idOf(text, "Only necessary");
  if (refuseCookies !== undefined) return run("", { op: "click", id: refuseCookies });
  if (/# (Sign in|Enter your code)/.test(text)) return HAND_OFF;
  return errand(text) ?? { say: "I do not know this page, so I stopped." };
}

function nextMove(messages: BaseMessage[], siteUrl: string): Move {
  const asked = messages.findLastIndex((message) => HumanMessage.isInstance(message));
  const errand = errandFor(messages[asked]?.text ?? "");
  if (!errand) return { say: ABILITIES };
  const results = messages.slice(asked).filter((message) => ToolMessage.isInstance(message));
  if (results.length >= MAX_CALLS) return { say: "I am getting nowhere, so I stopped." };
  const last = results.at(-1);
  return last ? moveAfter(last, errand) : run("I'll open Bistro Lune's site.", { op: "goto", url: siteUrl });
}

/** A stand-in for a model, so that the demo runs with no key. It knows the site's wording, and reads every id from results. */
export class ScriptedModel extends BaseChatModel {
  readonly siteUrl: string;

  constructor(siteUrl: string) {
    super({});
    this.siteUrl = siteUrl;
  }

  _llmType(): string {
    return "scripted";
  }

  override bindTools(): this {
    return this;
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const { say, call } = nextMove(messages, this.siteUrl);
    const message = new AIMessage({ content: say, tool_calls: call ? [{ ...call, id: randomUUID() }] : [] });
    return { generations: [{ text: say, message }] };
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    _options: unknown,
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const { say, call } = nextMove(messages, this.siteUrl);
    const pieces = say.split(/(?<= )/).map((content) => new AIMessageChunk({ content }));
    if (call) {
      const toolCall = { name: call.name, args: JSON.stringify(call.args), id: randomUUID(), index: 0 };
      pieces.push(new AIMessageChunk({ content: "", tool_call_chunks: [toolCall] }));
    }
    for (const message of pieces) {
      const chunk = new ChatGenerationChunk({ text: message.text, message });
      yield chunk;
      await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }
}
