// Whether text can be told from what is behind it.
import { overlaps } from "./sight.ts";
import { childElementsOf, closest, parentOf, styleOf } from "./tree.ts";

const parsed = new Map<string, number[]>();

function channels(colour: string): number[] {
  if (parsed.size > 1000) parsed.clear();
  if (!parsed.has(colour))
    parsed.set(colour, colour.startsWith("rgb") ? (colour.match(/[\d.]+/g) ?? []).map(Number) : []);
  return parsed.get(colour) ?? [];
}

interface Backdrop {
  painter: Element;
  /** Empty where it is unknown. */
  colour: number[];
}

let backdrops = new Map<Element, Backdrop>();

/** To be called whenever the page may have changed. */
export function forgetBackdrops(): void {
  backdrops = new Map();
}

function backdropOf(element: Element): Backdrop {
  let backdrop = backdrops.get(element);
  if (backdrop) return backdrop;
  const style = styleOf(element);
  const { backgroundColor } = style;
  const parent = parentOf(element);
  if (backgroundColor !== "rgba(0, 0, 0, 0)") {
    backdrop = { painter: element, colour: backgroundColor.startsWith("rgb(") ? channels(backgroundColor) : [] };
  } else if (parent) backdrop = backdropOf(parent);
  // A frame shows its parent through, and a dark scheme has a dark canvas.
  else
    backdrop = { painter: element, colour: self === top && !style.colorScheme.includes("dark") ? [255, 255, 255] : [] };
  backdrops.set(element, backdrop);
  return backdrop;
}

/** White text on a white page is readable after all where a picture or a panel lies between the two. */
function mayHaveLayerBehind(element: Element, painter: Element): boolean {
  const rect = element.getBoundingClientRect();
  for (
    let inner = element, outer = parentOf(element);
    outer && inner !== painter;
    inner = outer, outer = parentOf(outer)
  ) {
    const layers = outer.childElementCount > 50 ? [] : childElementsOf(outer);
    const behind = (layer: Element): boolean => {
      const bounds = layer.getBoundingClientRect();
      return (
        layer !== inner &&
        overlaps(rect, bounds) &&
        (getComputedStyle(layer).display !== "inline" || !layer.textContent)
      );
    };
    if (layers.some(behind)) return true;
    if (
      [inner, outer].some((box) =>
        ["::before", "::after"].some((pseudo) => getComputedStyle(box, pseudo).position === "absolute"),
      )
    )
      return true;
  }
  return false;
}

/** Whether the text directly in an element can be read. */
export function isLegible(element: Element, style: CSSStyleDeclaration, display: string): boolean {
  if (parseFloat(style.fontSize) < 2 || (display !== "inline" && parseFloat(style.textIndent) < -500)) return false;
  const [red = NaN, green = NaN, blue = NaN, alpha = 1] = channels(style.webkitTextFillColor);
  const { painter, colour } = backdropOf(element);
  const distance =
    Math.abs(red - (colour[0] ?? NaN)) + Math.abs(green - (colour[1] ?? NaN)) + Math.abs(blue - (colour[2] ?? NaN));
  if (alpha >= 0.03 && !(distance < 10)) return true;
  if (element instanceof SVGElement || style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) > 0)
    return true;
  const pictured = closest(element, (box) => box === painter || styleOf(box).backgroundImage !== "none") ?? painter;
  if (alpha < 0.03) return styleOf(pictured).backgroundClip === "text";
  return styleOf(pictured).backgroundImage !== "none" || mayHaveLayerBehind(element, painter);
}
