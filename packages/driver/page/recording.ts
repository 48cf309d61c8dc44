// What a person does in a demonstration. A page can cause a trusted `click`, `input` or `change` (by a label, a
// checkbox or `execCommand`), so every deed starts from `pointerdown`, `keydown` or `beforeinput`, which it cannot.
import type { Deed, DeedTarget, Description } from "../src/reader-api.ts";
import { concealedIfSecret } from "./confidential-fields.ts";
import { Entry } from "./entries.ts";
import { isTextBox } from "./fields.ts";
import { anyKeyOf } from "./keys.ts";
import { locate } from "./locators.ts";
import { controlAround } from "./pressed-control.ts";
import { isEditor, roleOf } from "./roles.ts";
import { checkedOf, isDisabled, isToggle, valueOf } from "./states.ts";
import { beginStep } from "./stillness.ts";
import { activeElement, closest, elementAt } from "./tree.ts";

const DRAG_PIXELS = 10;
const TOGGLES = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;
const MOVES_ON = /^(Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;
const EDITS = /^(.|Backspace|Delete|ArrowLeft|ArrowRight|Home|End)$/u;

export interface Audience {
  tell(deed: Deed): void;
  describe(element: Element): Description;
}

let audience: Audience | undefined;
let entry: Entry | undefined;
let press: { control: Element; x: number; y: number } | undefined;
/** The group of radio buttons in which an arrow key is down. */
let arrowedGroup: string | undefined;

const tell = (deed: Deed): void => audience?.tell(deed);
const takesValue = (element: Element): boolean =>
  isTextBox(element) || isEditor(element) || element instanceof HTMLSelectElement;

function targetOf(element: Element | undefined): DeedTarget | undefined {
  const description = element && audience?.describe(element);
  if (!element || !description) return undefined;
  const located = locate(element, "mouse");
  return concealedIfSecret(element, { ...description, key: anyKeyOf(element), located });
}

function focused(): Element | undefined {
  const element = activeElement();
  if (!element || (element === document.body && !isEditor(element))) return undefined;
  return closest(element, (above) => above instanceof HTMLSelectElement) ?? element;
}

/** A value that the page has changed since, as by turning it into a tag, ends the entry before. */
export function enter(field: Element | undefined): Entry | undefined {
  if (entry && entry.field === field && !entry.changed) return entry;
  const target = field && takesValue(field) ? targetOf(field) : undefined;
  return (entry = field && target && new Entry(field, target, tell));
}

function begin(element: Element | undefined): Pick<Deed, "at" | "target"> {
  const begun = { at: Date.now(), target: targetOf(element) };
  beginStep();
  return begun;
}

function activate(control: Element, fields: Deed["fields"] = {}): void {
  const [role, checked] = [roleOf(control), checkedOf(control)];
  if (checked === undefined || !TOGGLES.test(role)) tell({ ...begin(control), op: "click", fields });
  else tell({ ...begin(control), op: "check", fields: { checked: role.endsWith("radio") || !checked } });
}

function modifiersOf(event: MouseEvent | KeyboardEvent): string[] {
  const held = { ControlOrMeta: event.ctrlKey || event.metaKey, Alt: event.altKey, Shift: event.shiftKey };
  return Object.entries(held).flatMap(([name, isDown]) => (isDown ? name : []));
}

function onPointerDown(event: PointerEvent): void {
  const control = controlAround(elementAt(event.clientX, event.clientY));
  const typed = enter(control);
  press = undefined;
  if (!control || isDisabled(control) || (typed && control.matches("select, [type=range]"))) return;
  press = { control, x: event.clientX, y: event.clientY };
  const modifiers = modifiersOf(event);
  activate(control, {
    button: [undefined, "middle", "right"][event.button],
    modifiers: modifiers.length > 0 ? modifiers : undefined,
  });
}

/** A click is told as the button goes down, since the page may leave then. One that becomes a drag is taken back. */
function onPointerEnd({ type, clientX, clientY }: PointerEvent): void {
  const ended = press;
  press = undefined;
  if (!ended || (type === "pointerup" && Math.hypot(clientX - ended.x, clientY - ended.y) < DRAG_PIXELS)) return;
  if (type === "pointercancel" || controlAround(elementAt(clientX, clientY)) !== ended.control)
    tell({ op: "undo", fields: {}, at: Date.now() });
}

/** A mask may refuse the key and write the value itself, which fires nothing. */
function sampleAfterPage(typed: Entry | undefined): void {
  setTimeout(() => typed && typed === entry && valueOf(typed.field) !== "" && typed.sample());
}

function onKeyDown(event: KeyboardEvent): void {
  const { key } = event;
  const element = focused();
  if (event.isComposing || MOVES_ON.test(key)) return;
  const typed = enter(element);
  const role = element ? roleOf(element) : "";
  const modifiers = modifiersOf(event);
  const isPlain = modifiers.length === 0;
  if (element instanceof HTMLSelectElement) return;
  if (typed && EDITS.test(key)) return sampleAfterPage(typed);
  if (element && isToggle(element) && key.startsWith("Arrow")) return void (arrowedGroup = element.name);
  const activates = key === "Enter" ? /^(button|link)$/.test(role) : role === "button" || TOGGLES.test(role);
  if (element && isPlain && (key === "Enter" || key === " ") && activates) return activate(element);
  // Outside a field, a character may still be part of a PIN.
  if (/^\S$/u.test(key) && !event.ctrlKey && !event.metaKey) return;

  const deed: Deed = {
    ...begin(element),
    op: "press",
    fields: { key: [...modifiers, key === " " ? "Space" : key].join("+") },
  };
  const pressed = (): void => {
    entry = undefined;
    tell(deed);
  };
  const hasLines = typed !== undefined && !(element instanceof HTMLInputElement);
  const walksOptions = role === "combobox" && key.startsWith("Arrow");
  if (key === "Escape" || walksOptions || (key === "Enter" && element && !hasLines)) return pressed();
  // Any other key did something only if the page took it, and did not just write a new line with it.
  setTimeout(() => {
    if (!event.defaultPrevented) return;
    if (hasLines && typed.changed && valueOf(typed.field).trim() !== "") typed.sample();
    else pressed();
  });
}

function onInput(): void {
  const element = focused();
  if (element && isToggle(element) && element.name === arrowedGroup) activate(element);
  arrowedGroup = undefined;
  entry?.sample();
  sampleAfterPage(entry);
}

let listening: AbortController | undefined;

function on<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true, signal: listening?.signal });
}

/** Starts again each time, since `document.open` removes every listener. Without an audience it stops. */
export function recordFor(given: Audience | undefined): void {
  listening?.abort();
  audience = given;
  if (!given) return void (entry = press = undefined);
  listening = new AbortController();
  on("pointerdown", onPointerDown);
  on("pointerup", onPointerEnd);
  on("pointercancel", onPointerEnd);
  on("keydown", onKeyDown);
  on("keyup", () => (arrowedGroup = undefined));
  on("beforeinput", () => sampleAfterPage(enter(focused())));
  on("input", onInput);
}
