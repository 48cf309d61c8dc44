// Finds the point at which a person's mouse would reach an element, or says what is in the way.
import type { Aim, AimOptions, Point, Refusal, Spot } from "../src/reader-api.ts";
import { isBodyOfShape, lineOf, pointOn } from "./diagrams.ts";
import { listensFor } from "./listeners.ts";
import { hintOf } from "./hints.ts";
import { rowThatReveals } from "./hover-actions.ts";
import { labelsOf } from "./labels.ts";
import { givenName } from "./names.ts";
import { isControl, roleOf } from "./roles.ts";
import { isDisabled, isField, isInert } from "./states.ts";
import { nextFrame } from "./stillness.ts";
import { quoted, shortened, squeezed } from "./text.ts";
import { childElementsOf, closest, elementAt, isInside, parentOf } from "./tree.ts";

const FRACTIONS = [0.5, 0.25, 0.75, 0.06, 0.94];

export const viewport = (): Spot["viewport"] => ({ width: innerWidth, height: innerHeight });

/** An image map's area has no box of its own, only coordinates on its image. */
function areaRects(area: HTMLAreaElement): DOMRect[] {
  const image = [...document.images].find(({ useMap }) => useMap === `#${area.closest("map")?.name}`);
  if (!image) return [];
  const { left, top } = image.getBoundingClientRect();
  const numbers = area.coords.split(/[\s,]+/).map(Number);
  const corners = area.shape.startsWith("circ") ? numbers.slice(0, 2) : numbers;
  const [xs, ys] = [corners.filter((_, i) => i % 2 === 0), corners.filter((_, i) => i % 2 === 1)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [new DOMRect(left + x - 1, top + y - 1, Math.max(...xs) - x + 2, Math.max(...ys) - y + 2)];
}

/** One box for each line of a wrapped link, and those of the children for an element that has none. */
function rectsOf(element: Element): DOMRect[] {
  if (element instanceof HTMLAreaElement) return areaRects(element);
  const line = lineOf(element);
  // Little of a line's box is on the line, and a straight one's box has no area at all.
  if (line) return FRACTIONS.map((share) => pointOn(line, share)).map(({ x, y }) => new DOMRect(x - 2, y - 2, 4, 4));
  const sized = (rects: DOMRectList): DOMRect[] => [...rects].filter(({ width, height }) => width > 1 && height > 1);
  const own = sized(element.getClientRects());
  if (own.length > 0) return own;
  const range = new Range();
  range.selectNodeContents(element);
  return [...sized(range.getClientRects()), ...childElementsOf(element).flatMap(rectsOf)];
}

/** An element's box, or for a line a small one around its middle. */
export function mainRectOf(element: Element): DOMRect {
  return (lineOf(element) && rectsOf(element)[0]) ?? element.getBoundingClientRect();
}

function* pointsIn(rect: DOMRect): Generator<Point> {
  const [left, top] = [Math.max(rect.left, 0), Math.max(rect.top, 0)];
  const [width, height] = [Math.min(rect.right, innerWidth) - left, Math.min(rect.bottom, innerHeight) - top];
  if (width < 1 || height < 1) return;
  for (const down of FRACTIONS)
    for (const across of FRACTIONS) yield { x: left + width * across, y: top + height * down };
}

/** A floating label or a placeholder lies over its field, as part of the same small widget. */
function isDecoration(hit: Element, field: Element): boolean {
  const widget = closest(parentOf(field), (above) => isInside(hit, above));
  if (!isField(field) || !widget || closest(hit, (above) => isControl(above) || above.localName === "label"))
    return false;
  const near = [parentOf(field), parentOf(parentOf(field) ?? field)].includes(widget) && widget !== document.body;
  return near && widget.getBoundingClientRect().height < Math.max(64, field.getBoundingClientRect().height * 1.5);
}

/** 2: a press here reaches the target. 1: it does, but so it does something inside that listens itself. 0: it does not. */
export function reach(hit: Element | null, target: Element, passive = false): 0 | 1 | 2 {
  const surfaces: Element[] = [target, ...labelsOf(target)];
  let quality: 1 | 2 = 2;
  for (let element = hit; element; element = parentOf(element)) {
    if (surfaces.includes(element)) return quality;
    if (passive) continue;
    if (isControl(element)) quality = 1;
    // A row's own button does something else than the row. An item's link is the item.
    if (isControl(element) && squeezed(element.textContent) !== squeezed(target.textContent)) return 0;
    if (listensFor(element, "click") && !isBodyOfShape(element, target)) quality = 1;
  }
  return hit && isDecoration(hit, target) ? 1 : 0;
}

function coverOf(hit: Element, target: Element): string {
  const floats = (element: Element): boolean => /fixed|sticky|absolute/.test(getComputedStyle(element).position);
  const apart = (element: Element): boolean => !isInside(target, element);
  const cover =
    closest(hit, (above) => apart(above) && /dialog/.test(roleOf(above))) ??
    closest(hit, (above) => apart(above) && floats(above)) ??
    hit;
  const says =
    givenName(cover) || shortened(squeezed(cover instanceof HTMLElement ? cover.innerText : ""), 80) || hintOf(cover);
  return `${roleOf(cover) || `a <${cover.localName}>`}${says && ` ${quoted(says)}`}`;
}

function look(target: Element, passive: boolean): Omit<Aim, "scrolled"> | Refusal {
  let fallback: Omit<Aim, "scrolled"> | undefined;
  let cover: Element | undefined;
  for (const rect of [target, ...labelsOf(target)].flatMap(rectsOf).slice(0, 12)) {
    for (const point of pointsIn(rect)) {
      const hit = elementAt(point.x, point.y);
      const quality = reach(hit, target, passive);
      const aim = {
        ...point,
        viewport: viewport(),
        box: { x: rect.x, y: rect.y, width: rect.width, height: rect.height },
      };
      if (quality === 2) return aim;
      if (quality === 1) fallback ??= aim;
      else if (hit && !isInside(target, hit)) cover ??= hit;
    }
  }
  if (fallback) return fallback;
  if (cover) return { refused: "covered", why: `is covered by ${coverOf(cover, target)}` };
  if (isInert(target) || document.querySelector(":modal"))
    return { refused: "covered", why: "is behind a dialog, or otherwise inert" };
  if (getComputedStyle(target).pointerEvents === "none")
    return { refused: "disabled", why: "takes no clicks (pointer-events: none)" };
  return { refused: "not_visible", why: "is not visible" };
}

export async function aim(target: Element, { passive = false, recenter = false }: AimOptions): Promise<Aim | Refusal> {
  if (!passive && isDisabled(target)) return { refused: "disabled", why: "is disabled" };
  let found = look(target, passive);
  if (!("refused" in found) && !recenter) return { ...found, scrolled: false };
  const row = rowThatReveals(target);
  const onRow = row && !row.matches(":hover") ? await aim(row, { passive: true }) : undefined;
  if (onRow) return "refused" in onRow ? onRow : { ...onRow, reveals: true };
  const drawn = [target, ...labelsOf(target)].find(
    (surface) => surface.checkVisibility() && rectsOf(surface).length > 0,
  );
  // The middle is clear of sticky headers and footers; the edges help where something sits in the middle.
  for (const block of ["center", "end", "start"] as const) {
    (drawn ?? parentOf(target))?.scrollIntoView({
      block,
      inline: block === "center" ? "center" : "nearest",
      behavior: "instant",
    });
    const again = look(target, passive);
    if (block === "center" || !("refused" in again)) found = again;
    if (!("refused" in found) || !drawn) break;
  }
  if ("refused" in found) return found;
  await nextFrame();
  return { ...found, scrolled: true };
}

export function throughFrame(frame: Element, spot: Spot, mustHit: boolean): Spot | Refusal {
  const rect = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const laidOut = frame instanceof HTMLElement ? frame : undefined;
  const [scaleX, scaleY] = [rect.width / (laidOut?.offsetWidth || 1), rect.height / (laidOut?.offsetHeight || 1)];
  const [padLeft, padTop] = [parseFloat(style.paddingLeft), parseFloat(style.paddingTop)];
  const width = frame.clientWidth - padLeft - parseFloat(style.paddingRight);
  const height = frame.clientHeight - padTop - parseFloat(style.paddingBottom);
  const x = rect.left + (frame.clientLeft + padLeft + (spot.x / spot.viewport.width) * width) * scaleX;
  const y = rect.top + (frame.clientTop + padTop + (spot.y / spot.viewport.height) * height) * scaleY;
  const hit = mustHit ? elementAt(x, y) : frame;
  if (hit === frame) return { x, y, viewport: viewport() };
  if (!hit || isInside(frame, hit)) return { refused: "not_visible", why: "is in a frame that is out of sight" };
  return { refused: "covered", why: `is covered by ${coverOf(hit, frame)}` };
}
