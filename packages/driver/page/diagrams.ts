// A diagram's ports and lines have no words of their own, and are known by the shapes that they touch.
import type { Point } from "../src/reader-api.ts";
import { firstTextOf } from "./names.ts";
import { quoted } from "./text.ts";
import { styleOf } from "./tree.ts";

const MOST_SHAPE_LEVELS = 3;
const LONGEST_SHAPE_TEXT = 80;
/** How far from a shape's middle a part is at its side, as a share of the shape's size. */
const SIDE_OFFSET = 0.35;
/** Anything shorter is a stroke of an icon. */
const SHORTEST_LINE = 24;
/** A line often stops short of its shape, to leave room for an arrowhead. */
const LINE_GAPS = [0, 6, 14];
const MOST_LINE_PARTS = 4;

function areaOf(element: Element): number {
  const { width, height } = element.getBoundingClientRect();
  return width * height;
}

/** The captioned group that a part of a drawing is in. */
function shapeOf(part: Element): { group: Element; caption: string } | undefined {
  let group = part.parentElement;
  for (let level = 0; group?.localName === "g" && level < MOST_SHAPE_LEVELS; level++, group = group.parentElement) {
    if (group.textContent.length > LONGEST_SHAPE_TEXT || group.querySelectorAll("text").length > 3) break;
    const caption = firstTextOf(group);
    if (caption) return { group, caption };
  }
  return undefined;
}

/** A shape's input and output often have the same markup, and differ only in their side. */
function sideOf(part: Element, shape: Element): string | undefined {
  const [inner, outer] = [part.getBoundingClientRect(), shape.getBoundingClientRect()];
  const across = (inner.x + inner.width / 2 - outer.x) / outer.width - 0.5;
  const down = (inner.y + inner.height / 2 - outer.y) / outer.height - 0.5;
  if (Math.abs(across) > SIDE_OFFSET) return across < 0 ? "left" : "right";
  return Math.abs(down) > SIDE_OFFSET ? (down < 0 ? "top" : "bottom") : undefined;
}

/** A drawn shape has its name on a group, and takes the mouse on the part that makes up much of that group. */
export function isBodyOfShape(part: Element, shape: Element | null): boolean {
  if (!(part instanceof SVGGraphicsElement) || !(shape instanceof SVGGElement)) return false;
  return areaOf(part) >= areaOf(shape) / 3;
}

function isOpenLine(element: Element): element is SVGGeometryElement {
  if (!(element instanceof SVGGeometryElement) || !/^(path|line|polyline)$/.test(element.localName)) return false;
  const isFilled = element.localName !== "line" && styleOf(element).fill !== "none";
  if (isFilled || /z\s*$/i.test(element.getAttribute("d") ?? "")) return false;
  const { width, height } = element.getBoundingClientRect();
  return Math.max(width, height) >= SHORTEST_LINE;
}

/** The line that an element is, or that a group draws with a few strokes. */
export function lineOf(element: Element): SVGGeometryElement | undefined {
  if (isOpenLine(element)) return element;
  if (!(element instanceof SVGGElement) || element.childElementCount > MOST_LINE_PARTS) return undefined;
  const parts = [...element.children];
  return parts.every(isOpenLine) ? parts[0] : undefined;
}

/** The point of the viewport that lies at this share of a line's length. */
export function pointOn(line: SVGGeometryElement, share: number): Point {
  const { x, y } = line
    .getPointAtLength(line.getTotalLength() * share)
    .matrixTransform(line.getScreenCTM() ?? undefined);
  return { x, y };
}

/** Some diagrams draw their shapes in HTML, in a layer beside that of their lines. A panel that covers them is further off. */
function htmlCaptionOf(hit: Element, line: SVGElement): string | undefined {
  const layer = line.ownerSVGElement?.parentElement;
  const diagram = layer?.parentElement === document.body ? layer : layer?.parentElement;
  const box = [hit, hit.parentElement].find((each) => each?.textContent.trim());
  if (!(box instanceof HTMLElement) || box.contains(line) || !diagram?.contains(box)) return undefined;
  return box.textContent.length <= LONGEST_SHAPE_TEXT ? firstTextOf(box) : undefined;
}

function captionAtEnd(line: SVGGeometryElement, end: 0 | 1): string | undefined {
  const [tip, before] = [pointOn(line, end), pointOn(line, Math.abs(end - 0.02))];
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const hits = LINE_GAPS.flatMap((gap) =>
    // Where shapes overlap, the line ends at a port of one of them, which is the smallest thing there.
    document
      .elementsFromPoint(tip.x + gap * Math.cos(angle), tip.y + gap * Math.sin(angle))
      .sort((a, b) => areaOf(a) - areaOf(b)),
  ).filter((hit) => !hit.contains(line) && !lineOf(hit));
  const drawn = hits.filter((hit) => line.ownerSVGElement?.contains(hit)).map((hit) => shapeOf(hit)?.caption);
  return drawn.find(Boolean) ?? hits.map((hit) => htmlCaptionOf(hit, line)).find(Boolean);
}

/** Says which shapes a line joins, or which shape a part is on. It is empty for anything else. */
export function placeInDiagram(part: Element): string {
  const line = lineOf(part);
  const [from, to] = line ? [captionAtEnd(line, 0), captionAtEnd(line, 1)] : [];
  if (from ?? to) return [from && `from=${quoted(from)}`, to && `to=${quoted(to)}`].filter(Boolean).join(" ");
  const shape = shapeOf(part);
  const side = shape && sideOf(part, shape.group);
  return shape ? `of=${quoted(shape.caption)}${side ? ` side=${side}` : ""}` : "";
}
