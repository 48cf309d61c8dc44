// What a person can do with an element that has no role to say so.
import type { Listening } from "../src/reader-api.ts";

export type Affordance = "clickable" | "draggable" | "dropzone" | "hoverable";

const listeners = new WeakMap<Element, Listening[]>();
/** Attributes by which handlers that are delegated to the document find their elements. */
const WIRED = ["data-action", "data-toggle", "data-bs-toggle", "jsaction"];

export function noteListeners(element: Element, kinds: Listening[]): void {
  listeners.set(element, kinds);
}

export function hasListeners(element: Element): boolean {
  return listeners.has(element);
}

export function listensFor(element: Element, kind: Listening): boolean {
  return listeners.get(element)?.includes(kind) ?? false;
}

export interface Surroundings {
  cursor: string;
  parentCursor: string;
  /** A list above it has the handler, and this is one of its items. */
  item: "clickable" | "draggable" | undefined;
  revealsOnHover: boolean;
}

/** Whether the look of an element invites a click, and not just a listener that may be there for its children. */
export function invitesClick({ cursor, parentCursor, item }: Surroundings): boolean {
  return item === "clickable" || (cursor === "pointer" && parentCursor !== "pointer");
}

export function affordanceOf(element: Element, around: Surroundings): Affordance | undefined {
  if (element.localName === "body" || element.localName === "html") return undefined;
  const grabbed = around.cursor !== around.parentCursor && /^(grab|move|all-scroll|\w+-resize)$/.test(around.cursor);
  if (grabbed || around.item === "draggable" || element.getAttribute("draggable") === "true") return "draggable";
  if (invitesClick(around)) return "clickable";
  if (listensFor(element, "drop")) return "dropzone";
  if (listensFor(element, "drag")) return "draggable";
  if (
    listensFor(element, "click") ||
    WIRED.some((name) => element.hasAttribute(name)) ||
    element.getAttribute("tabindex") === "0"
  )
    return "clickable";
  return around.revealsOnHover || listensFor(element, "hover") ? "hoverable" : undefined;
}
