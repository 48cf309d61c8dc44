import type { Capture } from "./capture.ts";

/** An on-screen keyboard reports Backspace only where there is something to delete. */
const FILLER = " ";
const COMPOSED_CHARS = 1000;

/** Android's keyboards name no key: they only edit the field. */
const KEYS_OF_EDITS: Record<string, [key: string, keyCode: number]> = {
  deleteContentBackward: ["Backspace", 8],
  deleteWordBackward: ["Backspace", 8],
  insertLineBreak: ["Enter", 13],
  insertParagraph: ["Enter", 13],
};

/** Relays the text that no key event tells: of a paste, an input method or an on-screen keyboard. */
export function captureText({ surface, send, signal }: Capture): void {
  let composed: string | undefined;

  function reset(): void {
    composed = undefined;
    surface.value = FILLER;
    surface.setSelectionRange(FILLER.length, FILLER.length);
  }

  function compose({ data }: CompositionEvent): void {
    composed = data;
    send({ type: "compose", text: data.slice(0, COMPOSED_CHARS) });
  }

  function finishComposing(text = composed): void {
    if (composed === undefined) return;
    send(text ? { type: "text", text } : { type: "compose", text: "" });
    reset();
  }

  function edited(event: Event): void {
    if (!(event instanceof InputEvent) || event.isComposing || event.inputType.includes("Composition")) return;
    const [key, keyCode = 0] = KEYS_OF_EDITS[event.inputType] ?? [];
    if (key) {
      for (const action of ["down", "up"] as const)
        send({ type: "key", action, key, code: key, keyCode, modifiers: 0 });
    } else {
      // An event that names no text, as for several lines, leaves it in the field.
      const text = event.data ?? surface.value.slice(FILLER.length);
      if (text) send({ type: "text", text });
    }
    reset();
  }

  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain");
    if (text) send({ type: "text", text });
  }

  function aim({ offsetX, offsetY }: PointerEvent): void {
    // Left open, a word would be finished in the field that this press goes to.
    finishComposing();
    // An input method's list opens at the caret, and a phone keeps the caret above its keyboard.
    surface.style.setProperty("--caret-x", `${Math.max(0, Math.min(offsetX, surface.clientWidth - 80))}px`);
    surface.style.setProperty("--caret-y", `${Math.max(0, Math.min(offsetY, surface.clientHeight - 30))}px`);
  }

  reset();
  surface.addEventListener("compositionupdate", compose, { signal });
  surface.addEventListener("compositionend", ({ data }) => finishComposing(data), { signal });
  surface.addEventListener("input", edited, { signal });
  surface.addEventListener("paste", paste, { signal });
  surface.addEventListener("pointerdown", aim, { signal });
}
