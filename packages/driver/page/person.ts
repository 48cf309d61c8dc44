// What a person needs of a page that Chromium would otherwise show outside it, where no frame of the live view has it.
import type { Copied, FieldInFocus } from "../src/reader-api.ts";
import { announce, isTextBox } from "./fields.ts";
import { isPasswordField } from "./passwords.ts";
import { enter } from "./recording.ts";
import { FORMATS } from "./states.ts";
import { activeElement, descendantsOf, elementAt, isFrame, shadowOf } from "./tree.ts";

const SELECTS_IN_PAGE =
  "select:not([multiple]), select:not([multiple])::picker(select) { appearance: base-select !important }";

let sheet: CSSStyleSheet | undefined;
let roots: DocumentOrShadowRoot[] = [];
let presence: AbortController | undefined;

function hasPicker(element: unknown): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type in FORMATS && !element.readOnly;
}

function drawSelectsInPage(): void {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(SELECTS_IN_PAGE);
  const shadows = document.documentElement
    ? [...descendantsOf(document.documentElement)].flatMap((element) => shadowOf(element) ?? [])
    : [];
  for (const root of [document, ...shadows]) {
    if (root.adoptedStyleSheets.includes(sheet)) continue;
    root.adoptedStyleSheets.push(sheet);
    roots.push(root);
  }
}

export function setPersonPresent(present: boolean): void {
  presence?.abort();
  if (!present) {
    for (const root of roots) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((adopted) => adopted !== sheet);
    roots = [];
    return;
  }
  presence = new AbortController();
  const options = { capture: true, signal: presence.signal };
  drawSelectsInPage();
  // For shadow roots that came since.
  addEventListener(
    "pointerdown",
    ({ clientX, clientY }) => elementAt(clientX, clientY)?.localName === "select" && drawSelectsInPage(),
    options,
  );
  // The viewer offers a picker of its own. Chromium's would be unseen, and take the keyboard.
  addEventListener(
    "click",
    (event) => hasPicker(elementAt(event.clientX, event.clientY)) && event.preventDefault(),
    options,
  );
}

export function fieldInFocus(): FieldInFocus | null {
  const field = activeElement();
  if (!(field instanceof HTMLElement) || isFrame(field) || !document.hasFocus()) return null;
  if (hasPicker(field)) return { type: field.type, inputMode: "", value: field.value };
  if (!field.isContentEditable && (!isTextBox(field) || field.type === "range")) return null;
  return { type: field instanceof HTMLInputElement ? field.type : "textarea", inputMode: field.inputMode };
}

export function copySelection(how: "copy" | "cut", mostChars: number): Copied | null {
  const focused = activeElement() ?? document.body;
  if (!focused || isFrame(focused) || !document.hasFocus()) return null;
  if (isPasswordField(focused)) return { withheld: "password" };
  const selected = String(getSelection());
  if (selected.length > mostChars) return { withheld: "too_long" };
  // Editors and grids draw their own selection, and give its text only to this event.
  const clipboardData = new DataTransfer();
  const event = new ClipboardEvent(how, { clipboardData, bubbles: true, cancelable: true, composed: true });
  const isHandled = !focused.dispatchEvent(event);
  const text = isHandled ? clipboardData.getData("text/plain") : selected;
  if (how === "cut" && text && !isHandled) document.execCommand("delete");
  return text.length > mostChars ? { withheld: "too_long" } : { text };
}

export function pick(value: string): void {
  const field = activeElement();
  if (!hasPicker(field) || !document.hasFocus()) return;
  const entry = enter(field);
  field.value = value;
  entry?.sample();
  announce(field);
}

export function isPersonPresent(): boolean {
  return presence !== undefined && !presence.signal.aborted;
}
