import type { Point, Refusal, Spot } from "../src/reader-api.ts";
import { listensFor } from "./listeners.ts";
import { nextFrame } from "./stillness.ts";
import { closest, descendantsOf, elementAt, isFrame } from "./tree.ts";

/** The share of an area by which one step scrolls it. */
export const SCREENFUL = 0.9;

const pageScroller = (): Element => document.scrollingElement ?? document.documentElement;

function room(element: Element, horizontal: boolean): number {
  return horizontal ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
}

function offset(element: Element, horizontal: boolean): number {
  return Math.abs(horizontal ? element.scrollLeft : element.scrollTop);
}

function scrolls(element: Element, horizontal: boolean): boolean {
  if (room(element, horizontal) <= 2) return false;
  if (element === pageScroller()) return true;
  return (
    /auto|scroll/.test(getComputedStyle(element)[horizontal ? "overflowX" : "overflowY"]) ||
    listensFor(element, "wheel")
  );
}

/** What a turn of the wheel at this point scrolls. */
export function areaUnder({ x, y }: Point, horizontal: boolean): Element {
  return closest(elementAt(x, y), (above) => scrolls(above, horizontal)) ?? pageScroller();
}

export function scrollStates(area: Element): string[] {
  if (room(area, false) <= 2) return ["scrollable sideways"];
  return ["scrollable", room(area, false) - offset(area, false) < 2 ? "at end" : ""];
}

/** In an application whose page stands still, scrolling means its largest area. */
function mainScroller(horizontal: boolean): Element {
  const overlay = closest(elementAt(innerWidth / 2, innerHeight / 2), (element) =>
    element.matches("dialog, [aria-modal=true]"),
  );
  if (!overlay && scrolls(pageScroller(), horizontal)) return pageScroller();
  const size = (area: Element): number => area.clientWidth * area.clientHeight;
  const areas = [...(overlay ? [overlay] : []), ...descendantsOf(overlay ?? document.documentElement)];
  return areas.filter((area) => scrolls(area, horizontal)).sort((a, b) => size(b) - size(a))[0] ?? pageScroller();
}

let last: { area: Element; horizontal: boolean; from: number } | undefined;

export function scrollSpot(target: Element | undefined, horizontal: boolean): (Spot & { step: number }) | Refusal {
  const area = target ? (closest(target, (above) => scrolls(above, horizontal)) ?? target) : mainScroller(horizontal);
  const isPage = area === pageScroller();
  if (!isPage) area.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const rect = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : area.getBoundingClientRect();
  const [left, top] = [Math.max(rect.left, 0), Math.max(rect.top, 0)];
  const [width, height] = [Math.min(rect.right, innerWidth) - left, Math.min(rect.bottom, innerHeight) - top];
  last = { area, horizontal, from: offset(area, horizontal) };
  // The wheel turns whatever is under it, so the spot must not be over an area inside this one.
  for (const across of [0.5, 0.03, 0.95]) {
    for (const down of [0.5, 0.03, 0.95]) {
      const [x, y] = [left + width * across, top + height * down];
      const turned = closest(
        elementAt(x, y),
        (under) => under === area || isFrame(under) || scrolls(under, horizontal),
      );
      if ((turned ?? pageScroller()) !== area) continue;
      return {
        x,
        y,
        viewport: { width: innerWidth, height: innerHeight },
        step: Math.round((horizontal ? width : height) * SCREENFUL),
      };
    }
  }
  return { refused: "covered", why: "cannot be scrolled: another area lies over all of it" };
}

export async function scrolled(): Promise<{ moved: boolean; share: number }> {
  if (!last) return { moved: false, share: 0 };
  const { area, horizontal, from } = last;
  let [at, restingFrames] = [from, 0];
  for (let frame = 0; frame < 45 && restingFrames < (at === from ? 6 : 2); frame++) {
    await nextFrame();
    restingFrames = offset(area, horizontal) === at ? restingFrames + 1 : 0;
    at = offset(area, horizontal);
  }
  return { moved: at !== from, share: Math.min(1, at / Math.max(1, room(area, horizontal))) };
}
