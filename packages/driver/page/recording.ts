// What a person does in a demonstration. A page can cause a trusted `click`, `input` or `change` (by a label, a
// checkbox or `execCommand`), so every deed starts from `pointerdown`, `keydown` or `beforeinput`, which it cannot.
import type { Deed, DeedTarget, Description } from "../src/reader-api.ts";
import { editorAround, hiddenInputOf } from "./code-editors.ts";
import { concealedIfSecret } from "./confidential-fields.ts";
import { Entry } from "./entries.ts";
import { isTextBox } from "./fields.ts";
import { dropAt } from "./gestures/drops.ts";
import { beginHovers, onPointerOver, takeHovers } from "./gestures/hovers.ts";
import { onScrollEnd, onWheel, takeScrolls } from "./gestures/scrolls.ts";
import { anyKeyOf } from "./keys.ts";
import { locate } from "./locators.ts";
import { controlAround } from "./pressed-control.ts";
import { isEditor, roleOf } from "./roles.ts";
import { checkedOf, isDisabled, isToggle, valueOf } from "./states.ts";
import { beginStep } from "./stillness.ts";
import { activeElement, closest, elementAt } from "./tree.ts";
import { readDocument } from "./walk.ts";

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
let press: { control: Element; target: DeedTarget | undefined; x: number; y: number } | undefined;
/** A code editor may take text without any event that the reader hears, but it has to draw it. */
const redrawing = new MutationObserver(() => entry?.sample());
/** The group of radio buttons in which an arrow key is down. */
let arrowedGroup: string | undefined;

const tell = (deed: Deed): void => audience?.tell(deed);
const takesValue = (element: Element): boolean =>
  isTextBox(element) ||
  isEditor(element) ||
  element instanceof HTMLSelectElement ||
  hiddenInputOf(element) !== undefined;

function targetOf(element: Element | undefined): DeedTarget | undefined {
  const description = element && audience?.describe(element);
  if (!element || !description) return undefined;
  const located = locate(element, "mouse");
  return concealedIfSecret(element, { ...description, key: anyKeyOf(element), located });
}

function focused(): Element | undefined {
  const element = activeElement();
  if (!element || (element === document.body && !isEditor(element))) return undefined;
  return editorAround(element) ?? closest(element, (above) => above instanceof HTMLSelectElement) ?? element;
}

/** A value that the page has changed since, as by turning it into a tag, ends the entry before. */
export function enter(field: Element | undefined): Entry | undefined {
  const isCode = field !== undefined && hiddenInputOf(field) !== undefined;
  if (entry && entry.field === field && (isCode || !entry.changed)) return entry;
  redrawing.disconnect();
  if (isCode) redrawing.observe(field, { subtree: true, childList: true, characterData: true });
  const target = field && takesValue(field) ? targetOf(field) : undefined;
  return (entry = field && target && new Entry(field, target, tell));
}

function begin(element: Element | undefined): Pick<Deed, "at" | "target"> {
  const begun = { at: Date.now(), target: targetOf(element) };
  beginStep();
  return begun;
}

export function tellScrolls(): void {
  for (const { area, direction, screenfuls } of takeScrolls()) {
    if (area) readDocument({}, undefined);
    const deed: Deed = { op: "scroll", fields: { direction }, target: targetOf(area), at: Date.now() };
    for (let count = 0; count < screenfuls; count++) tell(deed);
  }
}

/** Tells the gestures that led up to a press, which only the press shows to have mattered. */
function tellApproach(pressed: Element | undefined): void {
  tellScrolls();
  for (const trigger of takeHovers(pressed))
    tell({ op: "hover", fields: {}, target: targetOf(trigger), at: Date.now() });
}

function activate(control: Element, fields: Deed["fields"] = {}): DeedTarget | undefined {
  const [role, checked] = [roleOf(control), checkedOf(control)];
  const begun = begin(control);
  if (checked === undefined || !TOGGLES.test(role)) tell({ ...begun, op: "click", fields });
  else tell({ ...begun, op: "check", fields: { checked: role.endsWith("radio") || !checked } });
  return begun.target;
}

function modifiersOf(event: MouseEvent | KeyboardEvent): string[] {
  const held = { ControlOrMeta: event.ctrlKey || event.metaKey, Alt: event.altKey, Shift: event.shiftKey };
  return Object.entries(held).flatMap(([name, isDown]) => (isDown ? name : []));
}

function onPointerDown(event: PointerEvent): void {
  const hit = elementAt(event.clientX, event.clientY);
  const control = editorAround(hit) ?? controlAround(hit);
  tellApproach(control);
  const typed = enter(control);
  press = undefined;
  if (!control || isDisabled(control) || (typed && control.matches("select, [type=range]"))) return;
  const modifiers = modifiersOf(event);
  const target = activate(control, {
    button: [undefined, "middle", "right"][event.button],
    modifiers: modifiers.length > 0 ? modifiers : undefined,
  });
  press = { control, target, x: event.clientX, y: event.clientY };
}

/**
 * A click is told as the button goes down, since the page may leave then. One that becomes a drag is taken back. The
 * browser's own drag cancels the pointer and ends with `drop`.
 */
function onPointerEnd({ type, clientX: x, clientY: y }: MouseEvent): void {
  const ended = press;
  press = undefined;
  if (!ended || Math.hypot(x - ended.x, y - ended.y) < DRAG_PIXELS || takesValue(ended.control)) return;
  const { control, target } = ended;
  const box = control.getBoundingClientRect();
  const hasStayed = ended.x >= box.left && ended.x <= box.right && ended.y >= box.top && ended.y <= box.bottom;
  if (type === "pointerup" && hasStayed && controlAround(elementAt(x, y)) === control) return;
  const drop = dropAt({ x, y }, control);
  const at = Date.now();
  tell(
    drop ? { op: "drag", fields: { ...drop.at }, target, to: targetOf(drop.onto), at } : { op: "undo", fields: {}, at },
  );
}

/** A mask may refuse the key and write the value itself, which fires nothing. */
function sampleAfterPage(typed: Entry | undefined): void {
  setTimeout(() => typed && typed === entry && valueOf(typed.field) !== "" && typed.sample());
}

function onKeyDown(event: KeyboardEvent): void {
  const { key } = event;
  const element = focused();
  if (event.isComposing || MOVES_ON.test(key)) return;
  tellApproach(undefined);
  const typed = enter(element);
  const role = element ? roleOf(element) : "";
  const modifiers = modifiersOf(event);
  const isPlain = modifiers.length === 0;
  if (element instanceof HTMLSelectElement) return;
  // In a code editor, every key but a shortcut only edits.
  if (element && hiddenInputOf(element) && key !== "Escape" && !event.ctrlKey && !event.metaKey) return;
  if (typed && EDITS.test(key)) return sampleAfterPage(typed);
  if (element && isToggle(element) && key.startsWith("Arrow")) return void (arrowedGroup = element.name);
  const activates = key === "Enter" ? /^(button|link)$/.test(role) : role === "button" || TOGGLES.test(role);
  if (element && isPlain && (key === "Enter" || key === " ") && activates) return void activate(element);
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
  if (!given) {
    redrawing.disconnect();
    return void (entry = press = undefined);
  }
  listening = new AbortController();
  beginHovers();
  on("pointerdown", onPointerDown);
  on("pointerup", onPointerEnd);
  on("pointercancel", () => press && tell({ op: "undo", fields: {}, at: Date.now() }));
  on("drop", onPointerEnd);
  on("pointerover", onPointerOver);
  on("wheel", onWheel);
  on("scrollend", onScrollEnd);
  on("keydown", onKeyDown);
  on("keyup", () => (arrowedGroup = undefined));
  on("beforeinput", () => sampleAfterPage(enter(focused())));
  on("input", onInput);
}
