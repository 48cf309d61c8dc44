// What speaks for and against one control being the target, taken by itself.
import type { Meaning } from "@windowseat/protocol";
import type { Target } from "../file/format.ts";
import { shapeOf } from "./addresses.ts";
import { isRewording } from "./rewordings.ts";
import { folded, isSame, similarity, soundsHarmful, wholeWords } from "./words.ts";

export interface Clue {
  points: number;
  why: string;
}

type Kind = "field" | "list" | "choice" | "pressed";

const PLAIN_TYPES = new Set(["text", "search", "textarea", undefined]);

export function kindOf({ role, type }: Pick<Meaning, "role" | "type">): Kind {
  if (type === "select" || role === "listbox") return "list";
  if (/^(textbox|searchbox|combobox|spinbutton|slider|editor)$/.test(role)) return "field";
  return /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/.test(role) ? "choice" : "pressed";
}

const unnumbered = (name: string): string => name.replace(/\d+/g, "0");

export function isNamedAlike(target: Target, control: Meaning): boolean {
  // A list of forms numbers its fields by their rows, as in `form-6-price`, and the row already says which is meant.
  if (target.nameless && control.nameless && hasRow(target) && unnumbered(target.name) === unnumbered(control.name))
    return true;
  // A field's label is what a person calls it. A button's is only its face, which "Delete Ann" shares with "Delete Bob".
  const namesOf = (each: Meaning): (string | undefined)[] =>
    kindOf(each) === "field" && each.label ? [each.label] : [each.name];
  return namesOf(target).some((name) => namesOf(control).some((other) => isSame(name, other)));
}

export function isNameless(target: Target, control: Meaning): boolean {
  return target.name === "" && control.name === "" && !(target.label && control.label);
}

export const hasRow = ({ row = [], rowHas = [] }: Target): boolean => row.length + rowHas.length > 0;

export function isInRow({ row = [], rowHas = [], heading }: Target, control: Meaning): boolean {
  // A card with no others like it beside it is no row, but it still has its title.
  const title = isSame(heading, control.heading) && row.some((text) => isSame(text, heading)) ? heading : undefined;
  const texts = [...(control.row ?? [title ?? ""]), control.name];
  return (
    row.every((text) => texts.some((other) => isSame(text, other))) &&
    rowHas.every((words) => folded(words) && texts.some((other) => wholeWords(folded(words)).test(folded(other))))
  );
}

const differs = (a: string | undefined, b: string | undefined): boolean => Boolean(a && b) && a !== b;
const numbersIn = (text: string): string => text.match(/\d+/g)?.join(" ") ?? "";

function isOtherKind(target: Target, control: Meaning): boolean {
  const [wanted, kind] = [kindOf(target), kindOf(control)];
  // A procedure that a person wrote may give a role and a name and nothing else.
  if (target.role === "combobox" && !target.type) return kind !== "field" && kind !== "list";
  // A code or a card's number is recorded as a password, in a field that is plain text.
  if (target.type === "password" && control.type !== "password" && wanted === kind)
    return !isNamedAlike(target, control);
  if (target.type && (target.type === "password") !== (control.type === "password")) return true;
  return wanted !== kind || (target.role === "radio") !== (control.role === "radio");
}

/** Why the control cannot be the target, whatever else speaks for it. */
export function objection(target: Target, control: Meaning, nameIsGiven: boolean): string | undefined {
  if (isOtherKind(target, control)) return "it is another kind of control";
  const isNamed = isNamedAlike(target, control);
  const isSameLink = target.href !== undefined && target.href === control.href;
  if (!isInRow(target, control) && !isSameLink) return "it is in another row";
  if (target.near !== undefined && !isSame(target.near, control.near)) return "it stands by another text";
  if (isNamed) return undefined;
  if (nameIsGiven) return "a parameter names the target, and this has another name";
  if (target.role === "option") return "it is another option";
  if (target.beside?.some((name) => isSame(name, control.name))) return "it stood beside the target";
  if (control.type === "reset" || differs(target.value, control.value)) return "it submits something else";
  if (!isSameLink && differs(numbersIn(target.name), numbersIn(control.name))) return "its name has another number";
  if (kindOf(target) === "field" || kindOf(target) === "list")
    return differs(target.type, control.type) && !PLAIN_TYPES.has(target.type) && !PLAIN_TYPES.has(control.type)
      ? "it takes another type of value"
      : undefined;
  if (control.type === "submit" && control.value && !target.value) return "it submits something else";
  const wasHarmless = !soundsHarmful(target.name) && !target.alarming;
  return wasHarmless && (soundsHarmful(control.name) || control.alarming) ? "it looks destructive" : undefined;
}

/** Evidence of what the control is. `attributesLast` is whether the page has kept its other fields' `name` attributes. */
export function cluesOf(target: Target, control: Meaning, attributesLast = false): Clue[] {
  const clues: Clue[] = [];
  const compare = (why: string, a: string | undefined, b: string | undefined, same: number, other = 0): void => {
    if (a && b)
      clues.push(a === b ? { points: same, why: `the same ${why}` } : { points: other, why: `another ${why}` });
  };
  const isNamed = isNamedAlike(target, control);
  const alike = Math.max(
    ...[control.name, control.label].flatMap((name) => [similarity(target.name, name), similarity(target.label, name)]),
  );
  if (isNamed) clues.push({ points: 4, why: "the same name" });
  else if (isNameless(target, control) && target.role === control.role)
    clues.push({ points: 3.1, why: "no name either" });
  else if (isRewording(target, control)) clues.push({ points: 3.1, why: "another wording of its name" });
  // "Cancel subscription" is much like "Cancel", so where harm is meant, a like name takes a second clue.
  else if (alike >= 0.4)
    clues.push({ points: (soundsHarmful(target.name) ? 1.4 : 2.4) * alike, why: "a similar name" });

  // Radio buttons and some checkboxes share the attribute, so there it tells only the group.
  const isShared = kindOf(target) === "choice" && target.value !== undefined;
  const renamed = isNamed ? 0 : attributesLast ? -3.5 : -0.5;
  compare("name attribute", target.field, control.field, isShared ? 1 : 3, renamed);
  compare("value", target.value, control.value, 2, -1.5);
  compare("autocomplete", target.autocomplete, control.autocomplete, 2.5, -2);
  compare("test id", target.testId, control.testId, 3);
  // An id with digits is most often counted out, and passes to another element when the order changes.
  if (!/\d/.test(target.id ?? "")) compare("id", target.id, control.id, 2);
  compare("placeholder", target.placeholder, control.placeholder, isNamed ? 0.5 : 2);
  compare("options", target.options?.join("\n"), control.options?.join("\n"), 3);
  if (!PLAIN_TYPES.has(target.type)) compare("type", target.type, control.type, 0.5, -0.5);

  // Within the right row, an address differs by the record that it names.
  const address = (text: string | undefined): string | undefined => (text && hasRow(target) ? shapeOf(text) : text);
  compare("link", address(target.href), address(control.href), 3.5, isNamed ? -0.75 : -3);
  const hook = (text: string): string => (hasRow(target) ? text.replace(/[\w-]*\d[\w-]*/g, "*") : text);
  if (target.hooks?.some((own) => control.hooks?.map(hook).includes(hook(own))))
    clues.push({ points: 3, why: "the same hook for the page's script" });
  if (hasRow(target)) compare("form", address(target.form), address(control.form), 2, -1);
  if (control.role !== target.role) clues.push({ points: -0.5, why: "another role" });
  return clues;
}

export const total = (clues: Clue[]): number => clues.reduce((sum, { points }) => sum + points, 0);
