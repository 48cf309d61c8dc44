// A refusal often comes as a toast, which is gone before the next reading.
import { isPersonPresent } from "./person.ts";
import { DRAWN } from "./sight.ts";
import { shortened } from "./text.ts";
import { wordsIn } from "./walk.ts";

const MESSAGES =
  "[role=alert], [role=status], [aria-live]:not([aria-live=off]), [class*=toast i], [class*=snackbar i], [class*=notification i], [class*=flash i]";
/** A message that fades in cannot be seen at once. */
const LOOK_AFTER_MS = [100, 500];
const MOST = { pending: 20, kept: 5, length: 300 };
const PROGRESS = /(…|\.\.\.)$|^loading\b/i;

const pending = new Set<Element>();
let seen = new Map<Element, string[]>();
/** What the messages showed at the last reading, which need not be told again when they go. */
let told = new Set<string>();
let tell: ((messages: string[]) => void) | undefined;

function untoldBut(showing: string[]): string[] {
  const rest = [...seen.values()].flat().filter((text) => ![...told, ...showing].some((shown) => shown.includes(text)));
  return [...new Set(rest)].slice(-MOST.kept).map((text) => shortened(text, MOST.length));
}

function shownWords(message: Element): string {
  return message.isConnected && message.checkVisibility(DRAWN) ? wordsIn(message) : "";
}

function noteMessage(message: Element): void {
  const isSmall = message.textContent.length < 10 * MOST.length;
  const text = isSmall && !isPersonPresent() ? shownWords(message) : "";
  if (!text || PROGRESS.test(text) || (seen.size >= MOST.pending && !seen.has(message))) return;
  // A counter or a text that is still being written is one message.
  const isSame = (earlier: string): boolean => text.replace(/\d+/g, "").startsWith(earlier.replace(/\d+/g, ""));
  seen.set(message, [...(seen.get(message) ?? []).filter((earlier) => !isSame(earlier)), text].slice(-MOST.kept));
  tell?.(untoldBut([]));
}

/** Notes what the messages that have just changed say now. */
export function noteMessages(): void {
  for (const message of pending) noteMessage(message);
}

function notePending(message: Element | null | undefined): void {
  if (!message || pending.has(message) || pending.size >= MOST.pending) return;
  pending.add(message);
  for (const ms of LOOK_AFTER_MS) setTimeout(() => noteMessage(message), ms);
  setTimeout(() => pending.delete(message), Math.max(...LOOK_AFTER_MS));
}

new MutationObserver((records) => {
  for (const { target, addedNodes } of records.slice(-200)) {
    const added = addedNodes.item(0);
    const changed = added instanceof Element ? added : target instanceof Element ? target : target.parentElement;
    notePending(changed?.closest(MESSAGES) ?? (changed === added ? changed?.querySelector(MESSAGES) : undefined));
  }
}).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["class", "style", "hidden"],
});

/** The messages that have come and gone since this was last asked. */
export function takeGoneMessages(): string[] {
  noteMessages();
  const showing = [...seen.keys()].map(shownWords);
  const gone = untoldBut(showing);
  if (seen.size > 0) tell?.([]);
  [seen, told] = [new Map(), new Set(showing)];
  return gone;
}

export function watchMessages(line: string): void {
  tell = (messages) => Reflect.get(globalThis, line)(JSON.stringify(messages));
}
