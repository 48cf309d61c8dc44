import { ToolMessage, type BaseMessage } from "@langchain/core/messages";
import { isToolName } from "@windowseat/protocol";
import { z } from "zod";

const imageBlockSchema = z.object({ type: z.literal("image"), mimeType: z.string(), data: z.string() });

export function isBrowserResult(message: BaseMessage): message is ToolMessage {
  return ToolMessage.isInstance(message) && isToolName(message.name ?? "");
}

export function imageOf({ content }: BaseMessage): { mimeType: string; data: string } | undefined {
  const blocks = typeof content === "string" ? [] : content;
  const image = imageBlockSchema.safeParse(blocks.find(({ type }) => type === "image")).data;
  return image && { mimeType: image.mimeType, data: image.data };
}

/** A copy of the result that says only `text`. */
export function reworded({ id, name, tool_call_id, status, artifact }: ToolMessage, text: string): ToolMessage {
  return new ToolMessage({ id, name, tool_call_id, status, artifact, content: text });
}
