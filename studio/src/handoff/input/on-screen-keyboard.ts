import type { FocusedField } from "@windowseat/protocol";

const INPUT_MODES: Record<string, string> = { email: "email", number: "decimal", tel: "tel", url: "url" };

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** iOS heeds this only during a tap, so there is a button for it too. */
export function raiseKeyboard(surface: HTMLElement, field?: FocusedField): void {
  const asked = field?.inputMode === "none" ? "" : field?.inputMode;
  surface.inputMode = asked || (INPUT_MODES[field?.type ?? ""] ?? "text");
  surface.focus();
}

/** The focus stays, for a tablet with real keys. */
export function lowerKeyboard(surface: HTMLElement): void {
  surface.inputMode = "none";
}
