import type { Entry, Refusal, UploadFile } from "../src/reader-api.ts";
import { asTyped } from "../src/typography.ts";
import { listensFor } from "./listeners.ts";
import { copiedText, drawnText, hiddenInputOf, modelText, paste } from "./code-editors.ts";
import { conceal, isPasswordField } from "./passwords.ts";
import { isEditor, roleOf } from "./roles.ts";
import { FORMATS, isFileInput, optionList, valueOf } from "./states.ts";
import { quoted, squeezed } from "./text.ts";
import { activeElement, descendantsOf, isInside } from "./tree.ts";

const wrongTarget = (why: string, advice?: string): Refusal => ({ refused: "wrong_target", why, advice });

export function isTextBox(element: unknown): element is HTMLInputElement | HTMLTextAreaElement {
  if (element instanceof HTMLInputElement)
    return !/^(button|submit|reset|image|file|checkbox|radio|hidden)$/.test(element.type);
  return element instanceof HTMLTextAreaElement;
}

/** The element itself if it takes text, or else the one field that it wraps or labels. */
export function editableIn(element: Element): HTMLElement | undefined {
  const codeInput = hiddenInputOf(element);
  if (codeInput) return codeInput;
  const takesText = (field: Element): boolean =>
    isTextBox(field) || (field instanceof HTMLElement && field.isContentEditable);
  const inner =
    element instanceof HTMLLabelElement
      ? [element.control]
      : [...descendantsOf(element)].filter((part) => isTextBox(part) || isEditor(part));
  const field = takesText(element) ? element : inner.length === 1 ? inner[0] : undefined;
  return field instanceof HTMLElement && takesText(field) ? field : undefined;
}

export function announce(field: Element): void {
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

let lastFocused: Element | undefined;

export function focus(element: Element, toEnd: boolean): Refusal | null {
  const field = editableIn(element) ?? element;
  // A page that focuses a field by itself leaves the caret before its text.
  const caretIsMeant = activeElement() === field && (field === lastFocused || String(getSelection()) !== "");
  lastFocused = field;
  if (field instanceof HTMLElement || field instanceof SVGElement) field.focus();
  if (
    !isInside(activeElement(), field) &&
    !(field instanceof HTMLElement && field.isContentEditable && activeElement()?.contains(field))
  ) {
    return wrongTarget("does not take the keyboard's focus", "Click it, then type or press without a target.");
  }
  if (toEnd && !caretIsMeant && !hiddenInputOf(element) && editableIn(field))
    getSelection()?.modify("move", "forward", "documentboundary");
  return null;
}

let filled: Element | undefined;
/** Set while `filled` is the input of a code editor. */
let codeFrame: Element | undefined;

export const filledField = (): Element | undefined => filled;

function setFormatted(field: HTMLInputElement, value: string): Refusal | undefined {
  const before = field.value;
  field.value = value;
  const taken = field.type === "range" ? Number(field.value) === Number(value) : field.value !== "" || value === "";
  if (taken && (field.type !== "color" || /^#[\da-f]{6}$/i.test(value))) {
    announce(field);
    return undefined;
  }
  field.value = before;
  const range = `a number from ${field.min || 0} to ${field.max || 100} in steps of ${field.step || 1}`;
  return wrongTarget(`takes ${field.type === "range" ? range : `a value like ${FORMATS[field.type]}`}`);
}

function beginSlide(slider: Element, value: string): Entry | Refusal {
  const [least, most] = [Number(slider.ariaValueMin ?? -Infinity), Number(slider.ariaValueMax ?? Infinity)];
  if (slider.ariaValueNow === null)
    return wrongTarget("does not say what its value is", "Drag it, or press arrow keys.");
  if (!value.trim() || !(Number(value) >= least && Number(value) <= most)) {
    const range = Number.isFinite(most - least) ? ` from ${least} to ${most}` : "";
    return wrongTarget(`takes a number${range}, and is at ${slider.ariaValueNow}`);
  }
  filled = slider;
  return focus(slider, false) ?? { by: "slide", singleLine: true, before: slider.ariaValueNow };
}

export function sliderValue(): number | null {
  return filled?.ariaValueNow ? Number(filled.ariaValueNow) : null;
}

/** The frame of the code editor that takes its keys through this field. */
function codeFrameOf(field: Element): Element | undefined {
  if (isEditor(field) && modelText(field) !== undefined) return field;
  const around = [field.parentElement, field.parentElement?.parentElement];
  return around.find((frame) => frame && hiddenInputOf(frame) === field) ?? undefined;
}

export function pasteCode(text: string): boolean {
  return filled !== undefined && paste(filled, text);
}

export function selectedCode(): string {
  return filled && codeFrame ? (modelText(codeFrame) ?? copiedText(filled) ?? drawnText(codeFrame)) : "";
}

export function beginFill(element: Element, value: string): Entry | Refusal {
  const field = editableIn(element);
  if (!field && roleOf(element) === "slider") return beginSlide(element, value);
  if (!field)
    return wrongTarget("takes no text", `Use ${/checkbox|radio|switch/.test(roleOf(element)) ? "check" : "click"}.`);
  const refusal = focus(field, false);
  if (refusal) return refusal;
  filled = field;
  const entry = { singleLine: field instanceof HTMLInputElement, before: filledValue() ?? "" };
  codeFrame = codeFrameOf(field);
  if (codeFrame) return { ...entry, by: "overwrite" };
  if (!isTextBox(field)) {
    getSelection()?.selectAllChildren(field);
    return { ...entry, by: "insert" };
  }
  if (field.readOnly) return { refused: "disabled", why: "is read-only", advice: "If it opens a picker, click it." };
  if (field instanceof HTMLInputElement && (field.type in FORMATS || field.type === "range")) {
    return setFormatted(field, value.trim()) ?? { ...entry, by: "set" };
  }
  if (field.type === "number" && Number.isNaN(Number(value))) return wrongTarget("takes only a number, like 1234.5");
  // A box for one character is one of a row that passes the focus on.
  if (field.maxLength > 1 && value.length > field.maxLength)
    return wrongTarget(`takes at most ${field.maxLength} characters, not ${value.length}`);
  field.select();
  return { ...entry, by: field.maxLength === 1 ? "keys" : "insert" };
}

/** A page may move the caret as it handles the input. One that has added text, as a mask does, knows where it belongs. */
export function moveCaretAfter(inserted: string): void {
  if (isTextBox(filled) && filled.selectionStart !== null && inserted.endsWith(filled.value))
    filled.setSelectionRange(filled.value.length, filled.value.length);
}

/**
 * The browser fires `change` when a field loses the focus, and only once for an edit. So the focus leaves and comes
 * back, and the page is kept from hearing of that, since it would close its list of suggestions.
 */
export function endFill(): void {
  const field = filled;
  if (!isTextBox(field) || activeElement() !== field) return;
  // In a field that offers suggestions, the entry ends when one is picked.
  if (roleOf(field) === "combobox" || field.matches("[aria-autocomplete=list], [aria-autocomplete=both]")) return;
  const quiet = new AbortController();
  const withhold = (event: Event): void => {
    if (event.target instanceof Element && isInside(field, event.target)) event.stopImmediatePropagation();
  };
  for (const type of ["blur", "focusout", "focus", "focusin"])
    addEventListener(type, withhold, { capture: true, signal: quiet.signal });
  field.blur();
  if (document.activeElement === document.body) field.focus({ preventScroll: true });
  quiet.abort();
}

export function filledValue(): string | null {
  if (!(filled instanceof HTMLElement) || !filled.isConnected || isPasswordField(filled)) return null;
  return isTextBox(filled) || isEditor(filled) ? valueOf(filled) : filled.innerText;
}

function optionFor(select: HTMLSelectElement, wanted: string): HTMLOptionElement | Refusal {
  const said = (option: HTMLOptionElement): string => asTyped(squeezed(option.label));
  const sought = asTyped(squeezed(wanted));
  const options = [...select.options];
  const partly = options.filter(
    (option) =>
      said(option)
        .split(/[^\p{L}\p{N}]+/u)
        .includes(sought) ||
      (sought.length > 3 && said(option).startsWith(sought)),
  );
  const option =
    options.find(({ label }) => squeezed(label) === squeezed(wanted)) ??
    options.find(({ value }) => value === wanted) ??
    options.find((candidate) => said(candidate) === sought) ??
    (partly.length === 1 ? partly[0] : undefined);
  if (!option) return wrongTarget(`has no option ${quoted(wanted)} among its options: ${optionList(select, 60)}`);
  return option.matches(":disabled") ? { refused: "disabled", why: `has ${quoted(option.label)} disabled` } : option;
}

function choose(select: HTMLSelectElement, chosen: HTMLOptionElement[]): string[] {
  select.focus();
  for (const option of select.options) option.selected = chosen.includes(option);
  announce(select);
  return chosen.map(({ label }) => squeezed(label));
}

export function select(element: Element, values: string[], isSecret: boolean): string[] | Refusal {
  if (!(element instanceof HTMLSelectElement)) return wrongTarget("is no select");
  if (!element.multiple && values.length !== 1) return wrongTarget("takes exactly one option");
  const found = values.map((value) => optionFor(element, value));
  const refusal = found.find((option): option is Refusal => !(option instanceof Element));
  if (isSecret && !refusal) conceal(element);
  return (
    refusal ??
    choose(
      element,
      found.filter((option) => option instanceof HTMLOptionElement),
    )
  );
}

export function giveFiles(element: Element, files: UploadFile[]): Refusal | null {
  const dataTransfer = new DataTransfer();
  for (const { name, mimeType, base64 } of files) {
    dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name, { type: mimeType }));
  }
  if (isFileInput(element)) {
    if (element.disabled) return { refused: "disabled", why: "is disabled" };
    if (files.length > 1 && !element.multiple) return wrongTarget("takes one file at a time");
    element.files = dataTransfer.files;
    announce(element);
    return null;
  }
  const drag = (type: string): boolean =>
    element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  drag("dragenter");
  // A page accepts a drop by cancelling `dragover`.
  if (drag("dragover") && !listensFor(element, "drop"))
    return wrongTarget("opened no file chooser and takes no dropped files");
  drag("drop");
  return null;
}
