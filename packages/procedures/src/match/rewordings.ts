// Forms ask for the same few things in many words.
import type { Meaning } from "@windowseat/protocol";
import { wordsOf } from "./words.ts";

type Field = Pick<Meaning, "role" | "name" | "label" | "type">;

const FILLERS = /^(please|enter|your|the|an?|required|optional)$/;
/** Each matches a whole name without its spaces, so that "Confirm email" and "Friend's email" are not "Email". */
const WORDINGS = [
  /^email(address)?$/,
  /^(tele)?phone(number|no)?$/,
  /^(first|given|fore)name$/,
  /^(last|family|sur)name$/,
  /^(zip(code)?|post(al)?code)$/,
  /^(dateofbirth|birthdate|birthday)$/,
];

function gistOf({ name, label }: Field): string {
  const gist = wordsOf(label ?? name)
    .filter((word) => !FILLERS.test(word))
    .join("");
  return WORDINGS.find((wording) => wording.test(gist))?.source ?? gist;
}

/** Whether two fields ask for the same thing, as "Email" and "Your e-mail address" do. */
export function isRewording(target: Field, control: Field): boolean {
  const isField = /^(textbox|combobox|spinbutton|searchbox)$/.test(target.role);
  return isField && gistOf(target) !== "" && gistOf(target) === gistOf(control);
}
