import type { Point } from "../../src/reader-api.ts";
import { isArea, wasRead } from "../keys.ts";
import { closest, isInside } from "../tree.ts";
import { readDocument } from "../walk.ts";

export interface Drop {
  onto: Element;
  /** From the corner of an area. A drop on an item goes to its middle. */
  at?: Point;
}

/** Where a drag of `source` ends: the innermost element there that a snapshot would give an id. */
export function dropAt({ x, y }: Point, source: Element): Drop | undefined {
  readDocument({}, undefined);
  // Libraries move the source itself, or a copy of it, along under the mouse.
  const isCarried = (element: Element): boolean =>
    isInside(element, source) ||
    closest(element, (above) => above.classList[0] === source.classList[0] && above.localName === source.localName)
      ?.textContent === source.textContent;
  const under = document.elementsFromPoint(x, y).find((element) => !isCarried(element)) ?? null;
  const onto = closest(under, (above) => above !== source && wasRead(above));
  if (!onto || !isArea(onto)) return onto && { onto };
  const box = onto.getBoundingClientRect();
  return { onto, at: { x: Math.round(x - box.x), y: Math.round(y - box.y) } };
}
