import type { Description, Refusal } from "../src/reader-api.ts";
import { contentName, firstTextOf, givenName, isNamedByTooltip, nameOf } from "./names.ts";
import { isControl, NAMED_BY_CONTENT, roleOf } from "./roles.ts";
import { isSameRow, rowPrintOf, type RowPrint } from "./rows.ts";
import { quoted, shortened, squeezed } from "./text.ts";

/** A `thing` is known by what it says and by its row; an `area` stays itself while its content changes. */
export type Kind = "thing" | "area";

interface Identity {
  key: number;
  element: WeakRef<Element>;
  kind: Kind;
  name: string;
  /** What its markup says, drawn or not. */
  source: string;
  title: string;
  href: string | null;
  row: RowPrint | undefined;
  listed?: Description["listed"];
}

const byElement = new WeakMap<Element, Identity>();
const byKey = new Map<number, Identity>();
const collected = new FinalizationRegistry<number>((key) => byKey.delete(key));
/** No reading has shown these, so their kind is a guess. */
const guessed = new WeakSet<Element>();
let lastKey = 0;

function identifyingName(element: Element, kind: Kind): string {
  const role = roleOf(element);
  if (isControl(element, role)) return nameOf(element, role);
  const given = givenName(element);
  if (kind === "area") return given;
  if (given) return (isNamedByTooltip(element) && contentName(element)) || given;
  if (!element.querySelector("ul, ol, td, a, button")) return contentName(element);
  // What has parts changes its text as it opens and closes. It is shown by its first text, and a row is known as a row.
  return element.matches("tr, [role=row]") ? "" : firstTextOf(element);
}

function printOf(
  element: Element,
  kind: Kind,
  name: string,
): Pick<Identity, "name" | "source" | "title" | "href" | "row"> {
  const href = element.getAttribute("href");
  const leadsSomewhere = href !== null && !/^(#?$|javascript:)/.test(href);
  // A form's fields look like rows, and an error message that appears beside one must not cost it its id.
  const inFormRow =
    name !== "" &&
    !NAMED_BY_CONTENT.has(roleOf(element)) &&
    isControl(element) &&
    !element.closest("tr, li, [role=row]");
  const source = kind === "area" ? "" : `${element.getAttribute("aria-label")} ${element.textContent.slice(0, 200)}`;
  const title = squeezed(element.getAttribute("title") ?? "");
  return {
    name,
    source,
    title,
    href,
    row: kind === "area" || leadsSomewhere || inFormRow ? undefined : rowPrintOf(element),
  };
}

/** Under the mouse, an icon's caption slides out or a tooltip takes its title away. It is still the same control. */
function isSameButForHover(before: Identity, now: ReturnType<typeof printOf>): boolean {
  const lostTitle = before.name === before.title && now.title === "";
  const fromTitle = before.title === now.title && now.title !== "" && [before.name, now.name].includes(now.title);
  const [shorter = "", longer = ""] = [before.name, now.name].sort((a, b) => a.length - b.length);
  const grew =
    before.title === now.title &&
    now.source.includes(longer.replace(shorter, "").trim()) &&
    ` ${longer} `.includes(shorter && ` ${shorter} `);
  return before.source === now.source && ((lostTitle && before.title !== "") || fromTitle || grew);
}

/** A tooltip library has put its text into `aria-label`, while the control still shows the words that it was named by. */
function isSameButForTooltip(before: Identity, element: Element): boolean {
  const isTooltip = isNamedByTooltip(element) || (before.title !== "" && givenName(element) === before.title);
  return isTooltip && /[\p{L}\p{N}]/u.test(before.name) && contentName(element) === before.name;
}

function change(before: Identity, now: ReturnType<typeof printOf>, element: Element): string | undefined {
  if (before.name !== now.name && !isSameButForHover(before, now) && !isSameButForTooltip(before, element))
    return `is now named ${quoted(shortened(now.name, 80))}`;
  if (before.href !== now.href) return "now leads somewhere else";
  return isSameRow(before.row, now.row) ? undefined : "is in a row that now shows another item";
}

/** The element's key: the same as before, unless it has come to mean something else. */
export function keyOf(element: Element, kind: Kind, name = identifyingName(element, kind)): number {
  guessed.delete(element);
  const print = printOf(element, kind, name);
  const known = byElement.get(element);
  if (known?.kind === kind && !change(known, print, element)) {
    known.row = print.row;
    return known.key;
  }
  if (known) byKey.delete(known.key);
  const identity = { key: ++lastKey, element: new WeakRef(element), kind, ...print };
  byElement.set(element, identity);
  byKey.set(identity.key, identity);
  collected.register(element, identity.key, element);
  return identity.key;
}

/** Notes how a reading has listed an element that has a key, so that a step speaks of it in the same words. */
export function noteListing(element: Element, listed: Description["listed"]): void {
  const identity = byElement.get(element);
  if (identity) identity.listed = listed;
}

export function listingOf(element: Element): Description["listed"] {
  return byElement.get(element)?.listed;
}

/** Gives an element's key to the copy that has replaced it. Its name and row are still checked at each use. */
export function passKey(old: Element, copy: Element): void {
  const identity = byElement.get(old);
  if (!identity || guessed.has(old) || byElement.has(copy)) return;
  identity.element = new WeakRef(copy);
  byElement.delete(old);
  byElement.set(copy, identity);
  collected.unregister(old);
  collected.register(copy, identity.key, copy);
}

/** A key for an element that was found some other way than by reading, without disturbing the key that it has. */
export function anyKeyOf(element: Element): number {
  const isGuess = !wasRead(element);
  const key = keyOf(element, byElement.get(element)?.kind ?? (isControl(element) ? "thing" : "area"));
  if (isGuess) guessed.add(element);
  return key;
}

/** Whether a reading has given it an id. */
export function wasRead(element: Element): boolean {
  return byElement.has(element) && !guessed.has(element);
}

export function givenKeyOf(element: Element): number | undefined {
  return byElement.get(element)?.key;
}

export function isArea(element: Element): boolean {
  return byElement.get(element)?.kind === "area";
}

export function elementOf(key: number): Element | Refusal {
  const identity = byKey.get(key);
  const element = identity?.element.deref();
  if (!identity || !element?.isConnected) return { refused: "stale_id", why: "is gone from the page, or has changed" };
  // Names are computed from what is drawn, so a hidden element's says nothing.
  if (!element.checkVisibility({ visibilityProperty: true }) && !element.matches("input")) return element;
  const why = change(identity, printOf(element, identity.kind, identifyingName(element, identity.kind)), element);
  return why ? { refused: "stale_id", why } : element;
}

/** Also one that is outside the document, as a file input made on demand is. */
export function uncheckedElementOf(key: number): Element | undefined {
  return byKey.get(key)?.element.deref();
}
