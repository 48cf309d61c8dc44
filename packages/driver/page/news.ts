// What a page says in answer to a press, so that a procedure can tell later whether the same thing happened.
import { DRAWN } from "./sight.ts";
import { brief, CONTROLS, HEADINGS } from "./surroundings.ts";

const ANNOUNCED = "[role=status], [role=alert], output, [aria-live]";
const MOST = { changed: 200, texts: 5, wholeLength: 300 };

/** Undefined in a document that no step has begun in: all of that is new. */
let changed: Set<Element> | undefined;

export function beginNews(): void {
  changed = new Set();
}

export function noteChange({ type, target, addedNodes, attributeName, oldValue }: MutationRecord): void {
  if (!changed || changed.size > MOST.changed) return;
  const wasHidden = attributeName === "hidden" || attributeName === "open" || /hid|none|invisible/.test(oldValue ?? "");
  for (const node of type === "childList" ? addedNodes : type === "characterData" || wasHidden ? [target] : []) {
    const element = node instanceof Element ? node : node.parentElement;
    if (element) changed.add(element);
  }
}

function rank(element: Element): number {
  return element.closest(ANNOUNCED) ? 0 : element.matches(HEADINGS) ? 1 : 2;
}

/** The texts that have appeared since the step began: announcements first, then headings. */
export function news(): string[] {
  const parts = [...(changed ?? [document.querySelector("main") ?? document.body])].flatMap((element) =>
    element.textContent.length < MOST.wholeLength && !element.querySelector(`${CONTROLS}, ${HEADINGS}, p`)
      ? [element]
      : [...element.querySelectorAll(`${ANNOUNCED}, ${HEADINGS}, p`)].slice(0, MOST.changed),
  );
  const shown = parts.filter((part) => part.checkVisibility(DRAWN) && !part.closest(`${CONTROLS}, nav, footer`));
  const texts = shown
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, 4 * MOST.texts)
    .flatMap((part) => (part instanceof HTMLElement && brief(part.innerText.trim().split("\n")[0])) || []);
  return [...new Set(texts)].slice(0, MOST.texts);
}
