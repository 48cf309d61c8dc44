// Whether a sighted person could see an element, by scrolling if need be.
import { listensFor } from "./listeners.ts";
import { closest, parentOf, styleOf } from "./tree.ts";

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What an element's ancestors leave visible: to content in the flow, to absolute content and to fixed content. */
export interface Clips {
  flow: Bounds;
  absolute: Bounds;
  fixed: Bounds;
}

export interface Placement {
  rect: DOMRect;
  inReach: boolean;
  scrolls: boolean;
  fixed?: boolean;
  inner: Clips;
}

export const DRAWN = { opacityProperty: true, visibilityProperty: true };

const NOTHING: Bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

export function pageClips(): Clips {
  const page = document.scrollingElement ?? document.documentElement;
  const locked = [document.documentElement, document.body].some(
    (root) => root && /hidden|clip/.test(getComputedStyle(root).overflowX),
  );
  const rightToLeft = getComputedStyle(document.body ?? page).direction === "rtl";
  const width = locked ? innerWidth : Math.max(page.scrollWidth, innerWidth);
  const left = (rightToLeft ? innerWidth - width : 0) - scrollX;
  const flow = { left, right: left + width, top: -scrollY, bottom: Infinity };
  return { flow, absolute: flow, fixed: { left: 0, top: 0, right: innerWidth, bottom: innerHeight } };
}

export function coversView({ width, height }: DOMRect): boolean {
  return width >= innerWidth * 0.9 && height >= innerHeight * 0.9;
}

export function overlaps(rect: Bounds, clip: Bounds): boolean {
  const across = (from: number, to: number, low: number, high: number): boolean =>
    high - low > 1.5 && (from === to ? from >= low && from <= high : to > low && from < high);
  return across(rect.left, rect.right, clip.left, clip.right) && across(rect.top, rect.bottom, clip.top, clip.bottom);
}

/** Whether anything that is directly in the element is left after its own clipping. */
export function hasRoom({ inner: { flow } }: Placement): boolean {
  return flow.right - flow.left > 1.5 && flow.bottom - flow.top > 1.5;
}

function isCutAway(style: CSSStyleDeclaration, positioned: boolean): boolean {
  if (positioned && style.clip !== "auto") {
    const [top = NaN, right = NaN, bottom = NaN, left = NaN] = style.clip.slice(5).split(",").map(parseFloat);
    if (bottom - top <= 1 || right - left <= 1) return true;
  }
  return /^(inset\(([5-9]\d|100)%\)|inset\(.*\b100%|circle\(0(px|%)?[ )]|polygon\((0(px|%)? ?,? ?)+\))/.test(
    style.clipPath,
  );
}

/** The bounds, along each axis, to which an element holds its content. Scrolling brings all of it within reach. */
function contentBounds(element: Element, style: CSSStyleDeclaration, rect: DOMRect, outer: Bounds): [Bounds, boolean] {
  const byWheel = listensFor(element, "wheel");
  const moves = (overflow: string): boolean => /auto|scroll/.test(overflow) || (byWheel && overflow === "hidden");
  const scrollsX = moves(style.overflowX) && element.scrollWidth > element.clientWidth + 2 && rect.width > 1;
  const scrollsY = moves(style.overflowY) && element.scrollHeight > element.clientHeight + 2 && rect.height > 1;
  const bounds = { ...outer };
  if (scrollsX) Object.assign(bounds, { left: rect.left - element.scrollWidth, right: Infinity });
  else if (style.overflowX !== "visible")
    Object.assign(bounds, { left: Math.max(outer.left, rect.left), right: Math.min(outer.right, rect.right) });
  if (scrollsY) Object.assign(bounds, { top: rect.top - element.scrollHeight, bottom: Infinity });
  else if (style.overflowY !== "visible")
    Object.assign(bounds, { top: Math.max(outer.top, rect.top), bottom: Math.min(outer.bottom, rect.bottom) });
  return [bounds, scrollsX || scrollsY];
}

export function place(element: Element, style: CSSStyleDeclaration, display: string, clips: Clips): Placement {
  const rect = element.getBoundingClientRect();
  if (display === "contents") return { rect, inReach: clips.flow !== NOTHING, scrolls: false, inner: clips };
  const { position } = style;
  const floats = position === "absolute" || position === "fixed";
  const onTop = floats && element.matches(":modal, :popover-open");
  const page = onTop ? pageClips() : clips;
  // Under a transform, a fixed element has a parent to be offset from, and scrolls with it.
  const fixed = position === "fixed" && !(element instanceof HTMLElement && element.offsetParent);
  const outer = fixed ? page.fixed : floats ? page.absolute : page.flow;
  if (display === "inline" && position === "static")
    return { rect, inReach: overlaps(rect, outer), scrolls: false, inner: clips };

  const isTransformed = (): boolean => style.transform !== "none" || style.scale !== "none";
  const isShrunk = rect.width * rect.height < 4 && isTransformed() && element.scrollWidth * element.clientHeight > 4;
  if (isShrunk || isCutAway(style, floats)) {
    return { rect, inReach: false, scrolls: false, inner: { flow: NOTHING, absolute: NOTHING, fixed: NOTHING } };
  }
  const inReach = overlaps(rect, outer);
  // The overflow of the root and the body belongs to the viewport, unless the root has an overflow of its own.
  const isViewport = (): boolean =>
    element === document.documentElement ||
    (element === document.body && styleOf(document.documentElement).overflow === "visible");
  const holds =
    display !== "inline" && (style.overflowX !== "visible" || style.overflowY !== "visible") && !isViewport();
  const [flow, scrolls] = !holds
    ? [outer, false]
    : inReach
      ? contentBounds(element, style, rect, outer)
      : [NOTHING, false];
  const absolute = position !== "static" || (flow !== page.absolute && isTransformed()) ? flow : page.absolute;
  return {
    rect,
    inReach,
    scrolls,
    fixed,
    inner: { flow, absolute, fixed: page.fixed },
  };
}

export function isTransparent(style: CSSStyleDeclaration): boolean {
  return Number(style.opacity) < 0.03 || style.filter.includes("opacity(0)");
}

/** On a carousel's next slide, say. The Tab key brings such a control into view, and so does a click on its id. */
export function isSlidAside(control: Element, rect: DOMRect): boolean {
  if (!(control instanceof HTMLElement) || control.tabIndex < 0 || control.closest("[inert]")) return false;
  const holder = closest(parentOf(control), (box) => {
    const { overflowX, position } = styleOf(box);
    return position === "fixed" || (overflowX !== "visible" && box.getBoundingClientRect().right <= rect.left);
  });
  if (
    !holder ||
    holder === document.body ||
    holder === document.documentElement ||
    styleOf(holder).overflowX !== "hidden"
  )
    return false;
  const box = holder.getBoundingClientRect();
  return (
    box.width > rect.width / 2 &&
    box.height > rect.height / 2 &&
    box.right <= rect.left &&
    overlaps(box, pageClips().flow)
  );
}
