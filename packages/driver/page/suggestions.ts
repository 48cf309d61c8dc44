import { filledField } from "./fields.ts";
import { activeElement, closest, elementAt, isInside } from "./tree.ts";

const WIDEST_GAP = 24;

/** The field that was last filled, if it still has the focus and a list that hangs from it lies over the target. */
export function fieldWhoseListCovers(target: Element): Element | undefined {
  const field = filledField();
  if (!(field instanceof HTMLInputElement) || activeElement() !== field || isInside(field, target)) return undefined;
  const { x, y, width, height } = target.getBoundingClientRect();
  const own = field.getBoundingClientRect();
  const hangsFromField = (list: Element): boolean => {
    if (isInside(target, list) || isInside(field, list)) return false;
    if (!/fixed|absolute/.test(getComputedStyle(list).position)) return false;
    const { top, bottom, left, right } = list.getBoundingClientRect();
    const gap = Math.min(Math.abs(top - own.bottom), Math.abs(bottom - own.top));
    return gap <= WIDEST_GAP && left < own.right && right > own.left;
  };
  return closest(elementAt(x + width / 2, y + height / 2), hangsFromField) && field;
}
