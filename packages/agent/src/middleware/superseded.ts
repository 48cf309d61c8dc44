import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { viewArtifactSchema } from "@windowseat/protocol";
import { DROPPED_VIEW, IMAGE_CHARS, viewsToDrop, type SeenView } from "@windowseat/runtime";
import { imageOf, isBrowserResult, reworded } from "../result-messages.ts";

interface View extends SeenView {
  index: number;
  /** What stays of the result's text. */
  at: number;
}

function viewOf(message: BaseMessage, index: number): View | undefined {
  if (!isBrowserResult(message)) return undefined;
  const { length } = message.text;
  if (imageOf(message)) return { index, shows: "image", at: length, chars: IMAGE_CHARS };
  const view = viewArtifactSchema.safeParse(message.artifact).data;
  return view && { index, shows: view.shows, at: view.at, chars: length - view.at };
}

/** Leaves out pages and screenshots that later ones replace. What each result says was done stays. */
export function dropSuperseded(messages: BaseMessage[]): BaseMessage[] {
  const history = messages.flatMap((message, index): (View | "turn")[] =>
    AIMessage.isInstance(message) ? ["turn"] : [viewOf(message, index) ?? []].flat(),
  );
  const dropped = new Map(viewsToDrop(history).map((view) => [view.index, view]));
  return messages.map((message, index) => {
    const view = dropped.get(index);
    if (!view || !isBrowserResult(message)) return message;
    const kept = message.text.slice(0, view.at);
    return reworded(message, kept === "" || kept.endsWith("\n") ? kept + DROPPED_VIEW : `${kept}\n${DROPPED_VIEW}`);
  });
}
