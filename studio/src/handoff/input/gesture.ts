import type { Point } from "./capture.ts";

/** A finger that strays no further than this has not moved. */
const SLOP_PIXELS = 10;

export interface GestureEffects {
  mouse(action: "hover" | "down" | "drag" | "up", at: Point): void;
  scroll(at: Point, deltaX: number, deltaY: number): void;
}

/** One touch, from its start to its end: a tap clicks, a swipe scrolls, and a sideways or held one drags. */
export class Gesture {
  readonly #effects: GestureEffects;
  readonly #start: Point;
  #last: Point;
  #state: "undecided" | "scrolling" | "dragging" | "over" = "undecided";

  constructor(start: Point, effects: GestureEffects) {
    this.#effects = effects;
    this.#start = start;
    this.#last = start;
  }

  /** The finger has rested for as long as a long press takes. */
  hold(): void {
    if (this.#state === "undecided") this.#press();
  }

  /** Two fingers scroll in any direction, which is the way to the side of a wide page. */
  addFinger(): void {
    if (this.#state === "undecided") this.#state = "scrolling";
  }

  move(to: Point): void {
    const [across, down] = [to.clientX - this.#last.clientX, to.clientY - this.#last.clientY];
    if (this.#state === "undecided") {
      if (Math.hypot(across, down) <= SLOP_PIXELS) return;
      if (Math.abs(across) > Math.abs(down)) this.#press();
      else this.#state = "scrolling";
    }
    if (this.#state === "dragging") this.#effects.mouse("drag", to);
    // At the start's place, so that the area in which the swipe began is the one that moves.
    if (this.#state === "scrolling") this.#effects.scroll(this.#start, -across, -down);
    this.#last = to;
  }

  lift(): void {
    this.hold();
    this.cancel();
  }

  cancel(): void {
    if (this.#state === "dragging") this.#effects.mouse("up", this.#last);
    this.#state = "over";
  }

  #press(): void {
    this.#state = "dragging";
    this.#effects.mouse("hover", this.#start);
    this.#effects.mouse("down", this.#start);
  }
}
