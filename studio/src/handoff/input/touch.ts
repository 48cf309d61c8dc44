import { fractionsOf, type Capture } from "./capture.ts";
import { Gesture, type GestureEffects } from "./gesture.ts";

const LONG_PRESS_MS = 450;

const MOUSE = {
  hover: { action: "move", button: "none", clickCount: 0 },
  down: { action: "down", button: "left", clickCount: 1 },
  drag: { action: "move", button: "left", clickCount: 0 },
  up: { action: "up", button: "left", clickCount: 1 },
} as const;

/** `pageWidth` gives the far page's width in its own CSS pixels, so that it follows the finger at any scale. */
export function captureTouch({ surface, send, signal }: Capture, pageWidth: () => number): void {
  let gesture: Gesture | undefined;
  let holding: ReturnType<typeof setTimeout> | undefined;

  const effects: GestureEffects = {
    mouse: (action, at) => send({ type: "mouse", ...MOUSE[action], ...fractionsOf(surface, at), modifiers: 0 }),
    scroll(at, across, down) {
      const scale = pageWidth() / surface.clientWidth;
      send({ type: "wheel", ...fractionsOf(surface, at), deltaX: across * scale, deltaY: down * scale, modifiers: 0 });
    },
  };

  function onFinger(
    type: `pointer${"down" | "move" | "up" | "cancel"}`,
    listener: (event: PointerEvent) => void,
  ): void {
    const heard = (event: PointerEvent): void => {
      if (event.pointerType === "mouse") return;
      // This stops the mouse events that a pen would also send.
      event.preventDefault();
      if (event.isPrimary) listener(event);
      else gesture?.addFinger();
    };
    surface.addEventListener(type, heard, { signal });
  }

  onFinger("pointerdown", (event) => {
    clearTimeout(holding);
    gesture?.cancel();
    gesture = new Gesture(event, effects);
    holding = setTimeout(() => gesture?.hold(), LONG_PRESS_MS);
  });
  onFinger("pointermove", (event) => gesture?.move(event));
  onFinger("pointerup", () => gesture?.lift());
  onFinger("pointercancel", () => gesture?.cancel());
  // The surface is a text field, so every touch would otherwise raise the keyboard or a magnifier.
  surface.addEventListener("touchstart", (event) => event.preventDefault(), { signal, passive: false });
}
