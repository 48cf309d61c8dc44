import { styleOf } from "./tree.ts";

const TOOLTIPS = "[role=tooltip], [class~=tooltip], [class$=-tooltip], [class*='-tooltip ']";

/** An element that only has a tooltip is often given the same class, and does not float. */
export function isTooltip(element: Element): boolean {
  return element.matches(TOOLTIPS) && /^(fixed|absolute)$/.test(styleOf(element).position);
}

export function tooltipAround(element: Element): Element | null {
  const tooltip = element.closest(TOOLTIPS);
  return tooltip && isTooltip(tooltip) ? tooltip : null;
}
