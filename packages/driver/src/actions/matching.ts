import type { Control } from "../snapshot/lines.ts";

/** Roles that a model cannot be expected to tell apart on a page that it has not seen. */
const KINDRED = [
  ["textbox", "searchbox", "combobox", "spinbutton", "editor"],
  ["button", "link", "clickable", "menuitem", "tab"],
  ["checkbox", "switch", "menuitemcheckbox"],
  ["option", "menuitem", "menuitemradio", "treeitem", "clickable"],
  ["combobox", "listbox"],
];

const folded = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
/** A label's colon, and the star of a required field, are no part of what a person calls it. */
const bare = (text: string): string => folded(text).replace(/^[\s*]+|[\s*:]+$/g, "");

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
    same.filter((control) => [control.name, control.text].some((said) => holdsAsWords(folded(said), folded(name)))),
  ];
  return readings.find((found) => found.length > 0) ?? [];
}
