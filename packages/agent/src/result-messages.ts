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

/** A copy with a line from a middleware ahead of it, where it stays when the page is dropped. */
export function withRemark(result: ToolMessage, remark: string): ToolMessage {
  const { id, name, tool_call_id, status, response_metadata, artifact, content } = result;
  const lead = `${remark}\n`;
  return new ToolMessage({
    id,
    name,
    tool_call_id,
    status,
    response_metadata,
    content: typeof content === "string" ? lead + content : [{ type: "text", text: lead }, ...content],
    artifact: typeof artifact?.at === "number" ? { ...artifact, at: artifact.at + lead.length } : artifact,
  });
}
