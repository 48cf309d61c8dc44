import { fractionsOf, modifiersOf, type Capture } from "./capture.ts";

const BUTTONS = ["left", "middle", "right"] as const;
const LINE_PIXELS = 40;

export function captureMouse({ surface, send, signal }: Capture): void {
  const placeOf = (event: MouseEvent): { x: number; y: number; modifiers: number } => ({
    ...fractionsOf(surface, event),
    modifiers: modifiersOf(event),
  });

  function press(action: "down" | "up", event: MouseEvent): void {
    const button = BUTTONS[event.button];
    const clickCount = Math.min(3, Math.max(1, event.detail));
    if (button) send({ type: "mouse", action, button, clickCount, ...placeOf(event) });
  }

  function down(event: MouseEvent): void {
    event.preventDefault();
    surface.focus({ preventScroll: true });
    press("down", event);
    // The person's own menu opens, for its Paste, and swallows the release.
    if (event.button === 2) press("up", event);
  }

  function up(event: MouseEvent): void {
    // On Linux the middle button would paste whatever the person last selected.
    event.preventDefault();
    if (event.button !== 2) press("up", event);
  }

  function move(event: MouseEvent): void {
    const button = event.buttons & 1 ? "left" : "none";
    send({ type: "mouse", action: "move", button, clickCount: 0, ...placeOf(event) });
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = [1, LINE_PIXELS, surface.clientHeight][event.deltaMode] ?? 1;
    send({ type: "wheel", deltaX: event.deltaX * unit, deltaY: event.deltaY * unit, ...placeOf(event) });
  }

  // With the pointer captured, a drag that leaves the view still ends in it.
  surface.addEventListener("pointerdown", ({ pointerId }) => surface.setPointerCapture(pointerId), { signal });
  surface.addEventListener("mousedown", down, { signal });
  surface.addEventListener("mouseup", up, { signal });
  surface.addEventListener("mousemove", move, { signal });
  surface.addEventListener("wheel", wheel, { signal, passive: false });
}
