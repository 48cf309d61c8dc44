import type { Definition, LiveInput } from "@windowseat/protocol";
import type { Tab } from "../tabs/tab.ts";

const [ALT, CONTROL, META] = [1, 2, 4];
const BUTTONS = { none: 0, left: 1, right: 2, middle: 4 };
const MOUSE_TYPES = { down: "mousePressed", up: "mouseReleased", move: "mouseMoved" } as const;

function textOf({ key, modifiers }: LiveInput & { type: "key" }): string | undefined {
  // Control and Alt together are AltGr, which types.
  const isShortcut = (modifiers & (CONTROL | META)) !== 0 && (modifiers & ALT) === 0;
  if (key === "Enter") return "\r";
  return !isShortcut && Array.from(key).length === 1 ? key : undefined;
}

export async function sendInput(
  { session, past }: Tab,
  input: LiveInput,
  { width, height }: Definition["viewport"],
): Promise<void> {
  if (input.type !== "wheel" && !(input.type === "mouse" && input.action === "move")) past.confidential = true;
  if (input.type === "text") await session.send("Input.insertText", { text: input.text });
  else if (input.type === "key") {
    const { key, code, keyCode, modifiers, action } = input;
    const text = action === "down" ? textOf(input) : undefined;
    const type = action === "up" ? "keyUp" : text ? "keyDown" : "rawKeyDown";
    await session.send("Input.dispatchKeyEvent", { type, key, code, windowsVirtualKeyCode: keyCode, modifiers, text });
  } else if (input.type === "wheel") {
    const { x, y, deltaX, deltaY, modifiers } = input;
    await session.send("Input.dispatchMouseEvent", {
      type: "mouseWheel",
      x: x * width,
      y: y * height,
      deltaX,
      deltaY,
      modifiers,
    });
  } else if (input.type === "mouse") {
    const { x, y, action, button, clickCount, modifiers } = input;
    const buttons = action === "up" ? 0 : BUTTONS[button];
    await session.send("Input.dispatchMouseEvent", {
      type: MOUSE_TYPES[action],
      x: x * width,
      y: y * height,
      button,
      buttons,
      clickCount,
      modifiers,
    });
  }
}
