import { modifiersOf, type Capture } from "./capture.ts";

const DOUBLE_ESCAPE_MS = 600;

/** Whether the person's own browser should take the key, and give us the text that it makes. */
function makesText(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  // By its place too, where the layout has no Latin letters.
  const isV = key.toLowerCase() === "v" || (event.code === "KeyV" && !/^[ -~]$/.test(key));
  const pastes = ((ctrlKey || metaKey) && isV) || (shiftKey && key === "Insert");
  const composes = event.isComposing || event.keyCode === 229 || ["Dead", "Process", "Unidentified"].includes(key);
  // AltGr, and Option on a Mac, type characters such as @ that would arrive as shortcuts.
  const thirdLevel = key.length === 1 && (event.getModifierState("AltGraph") || (altKey && !/[a-z\d]/i.test(key)));
  return pastes || composes || thirdLevel;
}

/** `leave` is called at a second Escape, which is the way out, since Tab goes to the page. */
export function captureKeys({ surface, send, signal }: Capture, leave: () => void): void {
  let escapedAt = -Infinity;

  function relay(action: "down" | "up", event: KeyboardEvent): void {
    if (makesText(event)) return;
    event.preventDefault();
    const { key, code, keyCode, timeStamp } = event;
    send({ type: "key", action, key, code, keyCode: keyCode > 255 ? 0 : keyCode, modifiers: modifiersOf(event) });
    if (action === "down") return;
    if (key === "Escape" && timeStamp - escapedAt < DOUBLE_ESCAPE_MS) leave();
    escapedAt = key === "Escape" ? timeStamp : -Infinity;
  }

  surface.addEventListener("keydown", (event) => relay("down", event), { signal });
  surface.addEventListener("keyup", (event) => relay("up", event), { signal });
}
