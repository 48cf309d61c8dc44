// Tells when the page has finished reacting, without waiting for what never finishes: clocks, tickers, spinners.
import { TIMERS_EVENT, type Stillness } from "../src/reader-api.ts";
import { nameOf } from "./names.ts";
import { beginNews, noteChange } from "./news.ts";
import { notePasswordField } from "./passwords.ts";
import { roleOf } from "./roles.ts";
import { DRAWN } from "./sight.ts";
import { isEmpty, splashScreen } from "./starting.ts";
import { isField } from "./states.ts";
import { quoted } from "./text.ts";
import { activeElement } from "./tree.ts";

const QUIET_MS = 25;
/** A node that changes this many times in a row, at most this far apart, is restless and not waited for. */
const RESTLESS = { changes: 4, gapMs: 1200 };
const BUSY = '[aria-busy="true"], progress:not([value]), [role="progressbar"]:not([aria-valuenow])';

const streaks = new WeakMap<Node, { began: number; latest: number; changes: number }>();
const observed = new WeakSet<Node>();
let stepBegan = 0;
let busyBefore = new Set<Element>();
let lastChange = performance.now();
let lastStreamed = -Infinity;
let rejected: Element[] = [];
let downloadAskedAt = 0;

navigation.addEventListener("navigate", ({ downloadRequest }) => {
  if (downloadRequest !== null) downloadAskedAt = Date.now();
});

/** Older libraries slide and fade a panel by rewriting its style at every frame, which no `Animation` tells of. */
function slidesOrFades({ target, attributeName, oldValue }: MutationRecord): boolean {
  if (attributeName !== "style" || !(target instanceof HTMLElement) || !target.hasChildNodes()) return false;
  const extentIn = (style: string | null): string => String(style?.match(/(?<![\w-])(height|opacity):[^;]*/g));
  return extentIn(oldValue) !== extentIn(target.getAttribute("style"));
}

const observer = new MutationObserver((records) => {
  const now = performance.now();
  for (const record of records) {
    const { target, attributeName, oldValue, type } = record;
    noteChange(record);
    if (attributeName === "type" && oldValue === "password" && target instanceof Element) notePasswordField(target);
    let streak = streaks.get(target);
    if (
      !streak ||
      now - streak.latest > RESTLESS.gapMs ||
      (streak.changes < RESTLESS.changes && streak.latest < stepBegan)
    ) {
      streaks.set(target, (streak = { began: now, latest: 0, changes: 0 }));
    }
    if (streak.latest !== now) streak.changes++;
    streak.latest = now;
    if (streak.changes < RESTLESS.changes || (streak.began >= stepBegan && slidesOrFades(record))) lastChange = now;
    else if (streak.began >= stepBegan && stepBegan > 0 && type !== "attributes") lastStreamed = now;
  }
});

export function observeRoot(root: Document | ShadowRoot): void {
  if (observed.has(root)) return;
  observed.add(root);
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
    attributeOldValue: true,
  });
  root.addEventListener("invalid", ({ target }) => target instanceof Element && rejected.push(target), true);
}

/** A frame that is out of sight draws nothing, so a timer stands behind the wait. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve());
    setTimeout(resolve, 50);
  });
}

function busyElements(splash: Element | undefined): Element[] {
  const marked = [...document.querySelectorAll(BUSY)].filter((element) => element.checkVisibility(DRAWN));
  return splash ? [...marked, splash] : marked;
}

export function beginStep(): void {
  stepBegan = performance.now();
  busyBefore = new Set(busyElements(splashScreen()));
  beginNews();
  rejected = [];
  downloadAskedAt = 0;
}

/** Fading and sliding change what can be seen and clicked. A change of colour or a focus ring does not. */
function revealsOrMoves(animation: Animation): boolean {
  const { effect, playState, startTime } = animation;
  if (playState !== "running" || Number(startTime ?? Infinity) < stepBegan || !(effect instanceof KeyframeEffect))
    return false;
  if (Number(effect.getComputedTiming().endTime) > 1000 || effect.pseudoElement || !effect.target?.textContent.trim())
    return false;
  return (
    !(animation instanceof CSSTransition) ||
    !/color|shadow|background|border|outline|decoration|filter/.test(animation.transitionProperty)
  );
}

function rejection(): string | undefined {
  const field = activeElement();
  if (!isField(field) || !rejected.includes(field) || !field.validationMessage) return undefined;
  return `${quoted(nameOf(field, roleOf(field)) || field.name)}: ${quoted(field.validationMessage)}`;
}

export async function stillness(): Promise<Stillness> {
  await nextFrame();
  // Nearly every step changes something, and waiting out the quiet here saves the driver from asking again.
  const untilQuiet = lastChange + QUIET_MS - performance.now();
  if (untilQuiet > 0) await new Promise((resolve) => setTimeout(resolve, untilQuiet + 1)).then(nextFrame);
  const now = performance.now();
  const timerPending = !dispatchEvent(new Event(TIMERS_EVENT, { cancelable: true }));
  const streaming = now - lastStreamed < 300;
  const splash = splashScreen();
  return {
    busy: busyElements(splash).some((element) => !busyBefore.has(element)),
    moving: timerPending || streaming || now - lastChange < QUIET_MS || document.getAnimations().some(revealsOrMoves),
    streaming,
    empty: splash !== undefined || isEmpty(),
    downloadAskedAt,
    rejected: rejection(),
  };
}
