import { termsOf } from "../snapshot/find.ts";
import { statesOf, type Control } from "../snapshot/lines.ts";
import { asTyped } from "../typography.ts";

/** Roles that a model cannot be expected to tell apart on a page that it has not seen. */
const KINDRED = [
  ["textbox", "searchbox", "combobox", "spinbutton", "editor"],
  ["button", "link", "clickable", "menuitem", "tab"],
  ["checkbox", "switch", "menuitemcheckbox"],
  ["option", "menuitem", "menuitemradio", "treeitem", "clickable"],
  ["combobox", "listbox"],
];

/** What a model calls an entry of a list, where a page has made that a button or a link. */
const ENTRY = /^(listitem|row|cell|gridcell|treeitem|generic|element)$/;
const PRESSED = /^(button|link|clickable|draggable|hoverable|menuitem|tab|option|treeitem)$/;

/** A label's colon, and the star of a required field, are no part of what a person calls it. */
const bare = (text: string): string => asTyped(text).replace(/^[\s*]+|[\s*:]+$/g, "");

function holdsAsWords(text: string, part: string): boolean {
  const isLetter = (character = ""): boolean => /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u.test(character);
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
    if (!isLetter(text[at - 1]) && !isLetter(text[at + part.length])) return true;
  }
  return false;
}

/**
 * The controls that a role and a name could mean, from the strictest reading that finds any.
 * A part must be whole words, or "subscribe" would find "Unsubscribe" and "Row 1" would find "Row 12".
 */
export function candidatesFor<Candidate extends Pick<Control, "role" | "name" | "text">>(
  controls: Candidate[],
  role: string | undefined,
  name: string | undefined,
): Candidate[] {
  const wanted = role?.toLowerCase();
  const same = controls.filter((control) => wanted === undefined || control.role === wanted);
  if (!name?.trim()) return same;
  const kindred = controls.filter((control) =>
    KINDRED.some((roles) => roles.includes(control.role) && roles.includes(wanted ?? "")),
  );
  const whole = (control: Candidate): boolean =>
    [control.name, control.text].some((said) => said !== "" && bare(said) === bare(name));
  const readings = [
    same.filter((control) => control.name === name),
    same.filter(whole),
    kindred.filter(whole),
    same.filter((control) => [control.name, control.text].some((said) => holdsAsWords(asTyped(said), asTyped(name)))),
  ];
  return readings.find((found) => found.length > 0) ?? [];
}

/**
 * The only control of exactly this name, if the role is a fair guess at it. A field or a tick box is never taken for a
 * button, since pressing that would do something that was not asked for.
 */
export function underAnotherRole<Candidate extends Pick<Control, "role" | "name" | "description">>(
  controls: Candidate[],
  role: string,
  name: string,
): Candidate | undefined {
  const [only, another] = controls.filter((control) => control.name !== "" && bare(control.name) === bare(name));
  if (!only || another) return undefined;
  const wanted = role.toLowerCase();
  const opensList = only.role === "combobox" || / (collapsed|expanded)\b/.test(statesOf(only));
  const fits =
    (ENTRY.test(wanted) && PRESSED.test(only.role)) ||
    (/^(combobox|listbox|menu|button|clickable)$/.test(wanted) && opensList) ||
    (/^(button|clickable)$/.test(wanted) && /^(draggable|hoverable)$/.test(only.role));
  return fits ? only : undefined;
}

/** The controls that share the most words with a name, and at least half of them. They are only ever suggested. */
export function namedAlike<Candidate extends Pick<Control, "name">>(controls: Candidate[], name: string): Candidate[] {
  const words = new Set(termsOf(name));
  const shared = controls.map((control) => new Set(termsOf(control.name).filter((word) => words.has(word))).size);
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 && most >= words.size / 2 ? controls.filter((_, index) => shared[index] === most) : [];
}
