import type { LiveInput } from "@windowseat/protocol";

/** What the listeners on a live view's surface share. */
export interface Capture {
  surface: HTMLTextAreaElement;
  send: (input: LiveInput) => void;
  signal: AbortSignal;
}

/** A place in the person's own window, in CSS pixels. */
export interface Point {
  clientX: number;
  clientY: number;
}

export function modifiersOf({ altKey, ctrlKey, metaKey, shiftKey }: MouseEvent | KeyboardEvent): number {
  return (altKey ? 1 : 0) | (ctrlKey ? 2 : 0) | (metaKey ? 4 : 0) | (shiftKey ? 8 : 0);
}

const within = (fraction: number): number => Math.min(1, Math.max(0, fraction || 0));

export function fractionsOf(surface: HTMLElement, { clientX, clientY }: Point): { x: number; y: number } {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return { x: within((clientX - left) / width), y: within((clientY - top) / height) };
}
