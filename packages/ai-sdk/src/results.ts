// A result as the AI SDK's model is sent it. The page is a part of its own, so that it can be left out later.
import { viewArtifactSchema, type ToolResult } from "@windowseat/protocol";
import { DROPPED_VIEW, IMAGE_CHARS, viewsToDrop, type SeenView } from "@windowseat/runtime";
import type { ModelMessage, ToolResultPart } from "ai";

type Output = ToolResultPart["output"];
type Part = Extract<Output, { type: "content" }>["value"][number];
type View = SeenView & { part: Part };

const PAUSED =
  "The browser is waiting for the person, and the application has the link for them. " +
  "When you go on, call browser_snapshot first: it says how the handoff ended.";

/** A handoff's link is a key to a signed-in window, so only the application gets it. */
export function modelOutputOf({ text, isError, image, artifact }: ToolResult): Output {
  if (artifact?.type === "browser_handoff") return { type: "text", value: isError ? `${text}\n${PAUSED}` : PAUSED };
  if (!artifact) return { type: isError ? "error-text" : "text", value: text };
  const [lead, view] = image ? [text, undefined] : [text.slice(0, artifact.at), text.slice(artifact.at)];
  const shown: Part = image
    ? { type: "file", mediaType: image.mimeType, data: { type: "data", data: image.data } }
    : { type: "text", text: view ?? "" };
  const marked = { ...shown, providerOptions: { windowseat: { shows: artifact.shows } } };
  return { type: "content", value: lead ? [{ type: "text", text: lead }, marked] : [marked] };
}

function viewOf(part: Part): View[] {
  const shows = viewArtifactSchema.shape.shows.safeParse(part.providerOptions?.windowseat?.shows).data;
  if (!shows) return [];
  return [
    part.type === "text" ? { part, shows, chars: part.text.length } : { part, shows: "image", chars: IMAGE_CHARS },
  ];
}

const partsOf = (result: object): Part[] => {
  const { output }: Partial<ToolResultPart> = result;
  return output?.type === "content" ? output.value : [];
};

/** Leaves out pages and screenshots that later ones replace. What each result says was done stays. */
export function dropSuperseded(messages: ModelMessage[]): ModelMessage[] {
  const history = messages.flatMap((message): (View | "turn")[] =>
    message.role === "tool"
      ? message.content.flatMap(partsOf).flatMap(viewOf)
      : message.role === "assistant"
        ? ["turn"]
        : [],
  );
  const dropped = new Set(viewsToDrop(history).map(({ part }) => part));
  const kept = (part: Part): Part => (dropped.has(part) ? { type: "text", text: DROPPED_VIEW } : part);
  return messages.map((message) => {
    if (message.role !== "tool") return message;
    const content = message.content.map((result) =>
      result.type === "tool-result" && result.output.type === "content"
        ? { ...result, output: { ...result.output, value: result.output.value.map(kept) } }
        : result,
    );
    return { ...message, content };
  });
}
