// The page can change between aiming and pressing. The press itself is the last moment to check, and to take it back.
import { reach } from "./aim.ts";
import { elementAt } from "./tree.ts";

const PRESS_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];
/** Should the driver never lift it, a guard must not go on swallowing a person's clicks. */
const LONGEST_GUARD_MS = 5000;

let lift: AbortController | undefined;
let outcome: "hit" | "missed" | "unseen" = "unseen";

export function guard(currentTarget: () => Element | undefined): void {
  unguard();
  lift = new AbortController();
  outcome = "unseen";
  const judge = (event: Event): void => {
    if (!event.isTrusted || !(event instanceof MouseEvent)) return;
    if (outcome === "unseen") {
      const target = currentTarget();
      outcome = target && reach(elementAt(event.clientX, event.clientY), target) > 0 ? "hit" : "missed";
    }
    if (outcome === "hit") return unguard();
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const signal = AbortSignal.any([lift.signal, AbortSignal.timeout(LONGEST_GUARD_MS)]);
  for (const type of PRESS_EVENTS) addEventListener(type, judge, { capture: true, signal });
}

export function pressed(): typeof outcome {
  return outcome;
}

export function unguard(): void {
  lift?.abort();
}
