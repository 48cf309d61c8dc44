// A replay scrolls to each target by itself. A scroll is a step of the job only if the page answered it, as by
// loading more rows or by enabling a button.
import { areaUnder, SCREENFUL } from "../scrolling.ts";

export interface Scroll {
  /** Undefined for the page. */
  area: Element | undefined;
  direction: "up" | "down" | "left" | "right";
  screenfuls: number;
}

let current: { area: Element; horizontal: boolean; from: number; changes: MutationObserver } | undefined;
let wasAnswered = false;
let ended: Scroll[] = [];

const offsetOf = (area: Element, horizontal: boolean): number => (horizontal ? area.scrollLeft : area.scrollTop);

function end(): void {
  if (!current) return;
  const { area, horizontal, from, changes } = current;
  changes.disconnect();
  current = undefined;
  const distance = offsetOf(area, horizontal) - from;
  if (!wasAnswered || distance === 0) return;
  ended.push({
    area: area === document.scrollingElement ? undefined : area,
    direction: horizontal ? (distance > 0 ? "right" : "left") : distance > 0 ? "down" : "up",
    screenfuls: Math.ceil(Math.abs(distance) / (SCREENFUL * (horizontal ? area.clientWidth : area.clientHeight))),
  });
}

/** Where each area last came to rest. The wheel's event can come after the area has already moved. */
const restingAt = new WeakMap<Element, { x: number; y: number }>();

export function onScrollEnd({ target }: Event): void {
  const area = target instanceof Element ? target : document.scrollingElement;
  if (area) restingAt.set(area, { x: area.scrollLeft, y: area.scrollTop });
}

export function onWheel({ clientX: x, clientY: y, deltaX, deltaY }: WheelEvent): void {
  const horizontal = Math.abs(deltaX) > Math.abs(deltaY);
  const area = areaUnder({ x, y }, horizontal);
  if (current?.area === area && current.horizontal === horizontal) return;
  end();
  wasAnswered = false;
  const changes = new MutationObserver(() => (wasAnswered = true));
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "aria-disabled", "hidden"],
  });
  current = { area, horizontal, from: restingAt.get(area)?.[horizontal ? "x" : "y"] ?? 0, changes };
}

/** The scrolls since the last step. */
export function takeScrolls(): Scroll[] {
  end();
  const taken = ended;
  ended = [];
  return taken;
}
