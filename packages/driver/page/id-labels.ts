import { mainRectOf, reach } from "./aim.ts";
import { labelsOf } from "./labels.ts";
import { elementAt } from "./tree.ts";

let layer: HTMLElement | undefined;

export function clearLabels(): void {
  layer?.remove();
}

function isCovered(element: Element, { x, y, width, height }: DOMRect): boolean {
  const hit = elementAt(x + width / 2, y + height / 2);
  return hit !== null && reach(hit, element, true) === 0;
}

export function drawLabels(labels: [Element, number][]): void {
  clearLabels();
  layer = document.createElement("div");
  const root = layer.attachShadow({ mode: "open" });
  layer.style.cssText = "all: initial; position: absolute; left: 0; top: 0; pointer-events: none";
  for (const [element, id] of labels) {
    const rect = [element, ...labelsOf(element)].map(mainRectOf).find(({ width }) => width > 2);
    if (!rect || isCovered(element, rect)) continue;
    const box = root.appendChild(document.createElement("div"));
    box.style.cssText = `position: absolute; left: ${rect.x + scrollX}px; top: ${rect.y + scrollY}px;
      width: ${rect.width}px; height: ${rect.height}px; outline: 1px solid #d6006f`;
    const tag = box.appendChild(document.createElement("span"));
    tag.textContent = String(id);
    tag.style.cssText = `position: absolute; left: -1px; top: ${rect.y + scrollY < 12 ? 0 : -12}px; padding: 0 2px;
      font: bold 11px/12px sans-serif; color: white; background: #d6006f`;
  }
  document.documentElement.append(layer);
  // A popover is drawn in the top layer, above an open dialog too.
  layer.popover = "manual";
  layer.showPopover();
}
