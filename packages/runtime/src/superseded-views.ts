// Which of the pages and screenshots in a conversation a model no longer needs. Each adapter applies this to its messages.
import type { ViewArtifact } from "@windowseat/protocol";

/** A cut spoils the provider's prompt cache from that point on, so it waits until it saves this much, this seldom. */
export const CUT = { minChars: 16_000, minTurnsApart: 4 };
/** About what a screenshot costs, as characters of text. */
export const IMAGE_CHARS = 5_000;
export const DROPPED_VIEW = "(This view of the page is out of date and left out.)";

export interface SeenView {
  shows: ViewArtifact["shows"] | "image";
  chars: number;
}

/** Those of `seen` that the model can do without, now that it is about to read `fresh`. */
function outOfDate<View extends SeenView>(seen: View[], fresh: View[]): View[] {
  const startsAnew = fresh.find(({ shows }) => shows !== "image")?.shows === "page";
  const base = startsAnew ? Infinity : seen.findLastIndex(({ shows }) => shows === "page");
  const lastImage = [...seen, ...fresh].findLast(({ shows }) => shows === "image");
  return seen.filter((view, index) => index < base || (view.shows === "image" && view !== lastImage));
}

/**
 * `history` has the views in their order, and "turn" for each of the model's messages. It is replayed turn by turn,
 * so that a longer history makes every cut that a shorter one made.
 */
export function viewsToDrop<View extends SeenView>(history: (View | "turn")[]): View[] {
  const dropped: View[] = [];
  let seen: View[] = [];
  let fresh: View[] = [];
  let turnsSinceCut = 0;
  for (const entry of [...history, "turn" as const]) {
    if (entry !== "turn") {
      fresh.push(entry);
      continue;
    }
    const stale = outOfDate(seen, fresh);
    turnsSinceCut += 1;
    if (turnsSinceCut >= CUT.minTurnsApart && stale.reduce((sum, { chars }) => sum + chars, 0) >= CUT.minChars) {
      dropped.push(...stale);
      seen = seen.filter((view) => !stale.includes(view));
      turnsSinceCut = 0;
    }
    seen.push(...fresh);
    fresh = [];
  }
  return dropped;
}
