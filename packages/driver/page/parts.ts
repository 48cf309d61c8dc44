// Which part of a target an action is meant for.
import type { Box, Point, Refusal } from "../src/reader-api.ts";
import { listensFor } from "./listeners.ts";
import { isControl } from "./roles.ts";
import { closest, elementAt, isInside, parentOf, rootOf } from "./tree.ts";

/** The body of a shape: what lies at the target's middle, makes up much of it, and listens to the mouse itself. */
export function listeningBodyOf(target: Element): Element | undefined {
  const area = ({ width, height }: Box): number => width * height;
  const whole = target.getBoundingClientRect();
  const hit = elementAt(whole.x + whole.width / 2, whole.y + whole.height / 2);
  const part = closest(hit, (above) => above === target || isControl(above) || listensFor(above, "click"));
  if (!part || isControl(part) || !isInside(parentOf(part), target)) return undefined;
  return area(part.getBoundingClientRect()) >= area(whole) / 3 ? part : undefined;
}

/** Whether the element is in the list's own markup, or in a popup that the list says is its own. */
export function belongsTo(element: Element, list: Element): boolean {
  const popups = `${list.getAttribute("aria-controls") ?? ""} ${list.getAttribute("aria-owns") ?? ""}`
    .split(/\s+/)
    .flatMap((id) => rootOf(list).getElementById(id) ?? []);
  return element !== list && [list, ...popups].some((holder) => isInside(element, holder));
}

/** Refuses a point, measured from the element's top left corner, at which a drop would not land on the element. */
export function checkPoint(element: Element, { x, y }: Point): Refusal | null {
  const { left, top, width, height } = element.getBoundingClientRect();
  const size = `${Math.round(width)} by ${Math.round(height)}`;
  if (x >= width || y >= height)
    return {
      refused: "wrong_target",
      why: `is ${size}, so ${x}, ${y} is outside it`,
      advice: "Measure from its top left corner.",
    };
  if (isInside(elementAt(left + x, top + y), element)) return null;
  const corner = `${Math.round(left)}, ${Math.round(top)}`;
  return {
    refused: "wrong_target",
    why: `is covered or out of view at ${x}, ${y}. It is ${size}, with its corner at ${corner} of the viewport`,
    advice: "Scroll, or give another point.",
  };
}
