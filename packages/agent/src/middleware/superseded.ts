import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { viewArtifactSchema, type ViewArtifact } from "@windowseat/protocol";
import { imageOf, isBrowserResult, reworded } from "../result-messages.ts";

/** A cut spoils the provider's prompt cache from that point on, so it waits until it saves this much, this seldom. */
export const CUT = { minChars: 16_000, minTurnsApart: 4 };

/** About what a screenshot costs, as characters of text. */
const IMAGE_CHARS = 5_000;
const DROPPED = "(This view of the page is out of date and left out.)";

interface View {
  index: number;
  shows: ViewArtifact["shows"] | "image";
  /** What stays of the result's text. */
  at: number;
  chars: number;
}

function viewOf(message: BaseMessage, index: number): View | undefined {
  if (!isBrowserResult(message)) return undefined;
  const { length } = message.text;
  if (imageOf(message)) return { index, shows: "image", at: length, chars: IMAGE_CHARS };
  const view = viewArtifactSchema.safeParse(message.artifact).data;
  return view && { index, shows: view.shows, at: view.at, chars: length - view.at };
}

/** Those of `seen` that the model can do without, now that it is about to read `fresh`. */
function outOfDate(seen: View[], fresh: View[]): View[] {
  const startsAnew = fresh.find(({ shows }) => shows !== "image")?.shows === "page";
  const base = startsAnew ? Infinity : (seen.findLast(({ shows }) => shows === "page")?.index ?? -1);
  const lastImage = [...seen, ...fresh].findLast(({ shows }) => shows === "image");
  return seen.filter((view) => view.index < base || (view.shows === "image" && view !== lastImage));
}

/** Replays the history turn by turn, so that a longer history makes every cut that a shorter one made. */
function viewsToDrop(messages: BaseMessage[]): View[] {
  const dropped: View[] = [];
  let seen: View[] = [];
  let fresh: View[] = [];
  let turnsSinceCut = 0;
  const beforeModelCall = (): void => {
    const stale = outOfDate(seen, fresh);
    turnsSinceCut += 1;
    if (turnsSinceCut >= CUT.minTurnsApart && stale.reduce((sum, { chars }) => sum + chars, 0) >= CUT.minChars) {
      dropped.push(...stale);
      seen = seen.filter((view) => !stale.includes(view));
      turnsSinceCut = 0;
    }
    seen.push(...fresh);
    fresh = [];
  };
  for (const [index, message] of messages.entries()) {
    if (AIMessage.isInstance(message)) beforeModelCall();
    const view = viewOf(message, index);
    if (view) fresh.push(view);
  }
  beforeModelCall();
  return dropped;
}

/** Leaves out pages and screenshots that later ones replace. What each result says was done stays. */
export function dropSuperseded(messages: BaseMessage[]): BaseMessage[] {
  const dropped = new Map(viewsToDrop(messages).map((view) => [view.index, view]));
  return messages.map((message, index) => {
    const view = dropped.get(index);
    if (!view || !isBrowserResult(message)) return message;
    const kept = message.text.slice(0, view.at);
    return reworded(message, kept === "" || kept.endsWith("\n") ? kept + DROPPED : `${kept}\n${DROPPED}`);
  });
}
