// Which elements listen for what. No script can find that out, so the driver tells.
import type { Listening } from "../src/reader-api.ts";

const listeners = new WeakMap<Element, Listening[]>();

export function noteListeners(element: Element, kinds: Listening[]): void {
  listeners.set(element, kinds);
}

export function hasListeners(element: Element): boolean {
  return listeners.has(element);
}

export function listensFor(element: Element, kind: Listening): boolean {
  return listeners.get(element)?.includes(kind) ?? false;
}
