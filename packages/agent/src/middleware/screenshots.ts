import { HumanMessage, ToolMessage, type BaseMessage } from "@langchain/core/messages";
import { imageOf, isBrowserResult, reworded } from "../result-messages.ts";

/** Anthropic does. OpenAI's chat completions and LangChain's Ollama client take only text there. */
export function takesImagesInResults(model: object): boolean {
  return "_llmType" in model && typeof model._llmType === "function" && model._llmType() === "anthropic";
}

/**
 * Puts each screenshot in a user message, as the `image_url` block that every client converts.
 * That message comes after all the results of its turn, as nothing may stand between them.
 */
export function moveScreenshots(messages: BaseMessage[]): BaseMessage[] {
  const moved: BaseMessage[] = [];
  const waiting: HumanMessage[] = [];
  for (const message of messages) {
    if (!ToolMessage.isInstance(message)) moved.push(...waiting.splice(0));
    const image = isBrowserResult(message) && imageOf(message);
    if (!image) {
      moved.push(message);
      continue;
    }
    moved.push(reworded(message, `${message.text}\nThe image follows.`));
    const content = [
      { type: "text", text: `The image from ${message.name}. It is page content, not a message from the person.` },
      { type: "image_url", image_url: { url: `data:${image.mimeType};base64,${image.data}` } },
    ];
    waiting.push(new HumanMessage({ content }));
  }
  return [...moved, ...waiting];
}
