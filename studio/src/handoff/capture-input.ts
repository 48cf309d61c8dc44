import type { LiveInput } from "@windowseat/protocol";

const BUTTONS = ["left", "middle", "right"] as const;
const LINE_PIXELS = 40;
const DOUBLE_ESCAPE_MS = 600;
const TEXT_CHARS = 100_000;

interface Capture {
  send: (input: LiveInput) => void;
  /** Escape was pressed twice, which is the way out, since Tab goes to the page. */
  leave: () => void;
  signal: AbortSignal;
}

function modifiersOf({ altKey, ctrlKey, metaKey, shiftKey }: MouseEvent | KeyboardEvent): number {
  return (altKey ? 1 : 0) | (ctrlKey ? 2 : 0) | (metaKey ? 4 : 0) | (shiftKey ? 8 : 0);
}

export function captureMouse(surface: HTMLElement, { send, signal }: Capture): void {
  function placeOf(event: MouseEvent): { x: number; y: number; modifiers: number } {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const within = (fraction: number): number => Math.min(1, Math.max(0, fraction));
    return {
      x: within((event.clientX - left) / width),
      y: within((event.clientY - top) / height),
      modifiers: modifiersOf(event),
    };
  }

  function press(action: "down" | "up", event: MouseEvent): void {
    const button = BUTTONS[event.button];
    const clickCount = Math.min(3, Math.max(1, event.detail));
    if (button) send({ type: "mouse", action, button, clickCount, ...placeOf(event) });
  }

  function move(event: MouseEvent): void {
    send({
      type: "mouse",
      action: "move",
      button: event.buttons & 1 ? "left" : "none",
      clickCount: 0,
      ...placeOf(event),
    });
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = [1, LINE_PIXELS, surface.clientHeight][event.deltaMode] ?? 1;
    send({ type: "wheel", deltaX: event.deltaX * unit, deltaY: event.deltaY * unit, ...placeOf(event) });
  }

  // With the pointer captured, a drag that leaves the view still ends in it.
  surface.addEventListener("pointerdown", ({ pointerId }) => surface.setPointerCapture(pointerId), { signal });
  surface.addEventListener("mousedown", (event) => press("down", event), { signal });
  surface.addEventListener("mouseup", (event) => press("up", event), { signal });
  surface.addEventListener("mousemove", move, { signal });
  surface.addEventListener("wheel", wheel, { signal, passive: false });
}

/** Whether the person's own browser should take the key, and give us the text that it makes. */
function makesText(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const pastes =
    ((ctrlKey || metaKey) && (key.toLowerCase() === "v" || event.code === "KeyV")) || (shiftKey && key === "Insert");
  const composes = event.isComposing || event.keyCode === 229 || ["Dead", "Process", "Unidentified"].includes(key);
  // AltGr, and Option on a Mac, type characters such as @ that would arrive as shortcuts.
  const thirdLevel = key.length === 1 && (event.getModifierState("AltGraph") || (altKey && !/[a-z\d]/i.test(key)));
  return pastes || composes || thirdLevel;
}

export function captureKeyboard(surface: HTMLTextAreaElement, { send, leave, signal }: Capture): void {
  let escapedAt = -Infinity;

  function key(action: "down" | "up", event: KeyboardEvent): void {
    if (makesText(event)) return;
    event.preventDefault();
    const { key, code, keyCode, timeStamp } = event;
    send({ type: "key", action, key, code, keyCode: keyCode > 255 ? 0 : keyCode, modifiers: modifiersOf(event) });
    if (action === "down" || key !== "Escape") return;
    if (timeStamp - escapedAt < DOUBLE_ESCAPE_MS) leave();
    escapedAt = timeStamp;
  }

  function flush(): void {
    if (surface.value) send({ type: "text", text: surface.value.slice(0, TEXT_CHARS) });
    surface.value = "";
  }

  surface.addEventListener("keydown", (event) => key("down", event), { signal });
  surface.addEventListener("keyup", (event) => key("up", event), { signal });
  surface.addEventListener("input", (event) => (event instanceof InputEvent && event.isComposing) || flush(), {
    signal,
  });
  surface.addEventListener("compositionend", flush, { signal });
}
