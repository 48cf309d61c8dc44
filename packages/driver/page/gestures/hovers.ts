// The mouse passes over much. Only a hover that brought up the control which is then pressed is a step of the job.
import { rowThatReveals } from "../hover-actions.ts";
import { listensFor } from "../listeners.ts";
import { controlAround } from "../pressed-control.ts";
import { DRAWN } from "../sight.ts";
import { CONTROLS } from "../surroundings.ts";
import { closest, elementAt, isInside, parentOf } from "../tree.ts";

/** A style reveals at once, and a script after a delay or a fade. */
const LOOK_AFTER_MS = [0, 80, 300, 700];
const MOST_LEVELS = 4;

let shown: Set<Element> | undefined;
let hovered: Element | undefined;
let timers: ReturnType<typeof setTimeout>[] = [];
let triggers = new WeakMap<Element, Element>();

function mayReveal(trigger: Element, control: Element): boolean {
  const opens = closest(trigger, (above) => above.hasAttribute("aria-haspopup") || listensFor(above, "hover"));
  const isClose = isInside(control, parentOf(trigger) ?? trigger);
  return control !== trigger && (isClose || (opens !== undefined && !opens.matches("html, body")));
}

function look(): void {
  const now = [...document.querySelectorAll(`${CONTROLS}, [onclick], [role=option]`)].filter((control) =>
    control.checkVisibility(DRAWN),
  );
  const fresh = now.filter((control) => shown?.has(control) === false);
  // A menu that opens under the mouse was not opened by the item that the mouse then happens to be on.
  if (hovered && !fresh.includes(hovered))
    for (const control of fresh) if (mayReveal(hovered, control)) triggers.set(control, hovered);
  shown = new Set(now);
}

function stopLooking(): void {
  for (const timer of timers) clearTimeout(timer);
  [timers, hovered] = [[], undefined];
}

/** What is shown already was not brought up by the mouse. */
export function beginHovers(): void {
  if (!shown) look();
}

export function onPointerOver({ clientX, clientY, buttons }: PointerEvent): void {
  const control = buttons === 0 ? controlAround(elementAt(clientX, clientY), true) : undefined;
  if (control && control === hovered) return;
  stopLooking();
  hovered = control;
  timers = LOOK_AFTER_MS.map((ms) => setTimeout(look, ms));
}

/** The hovers that led to `pressed`, outermost first. What appears from now on is the press's doing. */
export function takeHovers(pressed: Element | undefined): Element[] {
  const chain: Element[] = [];
  let trigger = pressed && !rowThatReveals(pressed) ? triggers.get(pressed) : undefined;
  for (; trigger?.isConnected && chain.length < MOST_LEVELS; trigger = triggers.get(trigger))
    if (!chain.includes(trigger)) chain.unshift(trigger);
    else break;
  stopLooking();
  triggers = new WeakMap();
  timers = LOOK_AFTER_MS.map((ms) => setTimeout(look, ms));
  return chain;
}
