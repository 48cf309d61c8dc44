// Pages hide checkboxes, radios and file inputs and style their labels instead, or lay them unseen over a stand-in.
import { labelsOf } from "./labels.ts";
import { DRAWN, place, type Clips } from "./sight.ts";
import { isField, isFileInput, isToggle } from "./states.ts";
import { styleOf } from "./tree.ts";

function isDrawn(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 2 && height > 2 && element.checkVisibility(DRAWN);
}

export function isOftenRestyled(element: Element): boolean {
  return isToggle(element) || isFileInput(element);
}

/** Whether a transparent element is a field that takes the clicks for what is drawn beneath it. */
export function isOverlaidField(element: Element): boolean {
  if (!isField(element) || (isOftenRestyled(element) && labelsOf(element).some(isDrawn))) return false;
  const { width, height } = element.getBoundingClientRect();
  const overlays =
    isOftenRestyled(element) || element instanceof HTMLSelectElement || element.getAttribute("role") === "combobox";
  return overlays && width > 0 && height > 2;
}

export function isInSight(field: Element, clips: Clips): boolean {
  const style = styleOf(field);
  return isDrawn(field) && place(field, style, style.display, clips).inReach;
}
