// Options come in an order that a reader knows. A secret that was only masked among them, or left out, would be given
// away by its place, so such a list is not shown at all.
import type { Secrets } from "@windowseat/protocol";
import { BODY, CLOSE, OPEN } from "../reader-api.ts";
import { redact } from "./secrets.ts";

export const WITHHELD = "not listed, since one holds a secret; select by a label or by a secret's name";

/** A select's options end its mark, or the refusal that lists them. */
const SELECT_OPTIONS = new RegExp(`(?<= )options: [^${CLOSE}\\n]*`, "g");
const OPTION = `${OPEN}[\\d:]+${BODY}option [^${CLOSE}]*${CLOSE}`;
/** The marks of a list that the page draws itself. */
const DRAWN_OPTIONS = new RegExp(`${OPTION}(?:[^${OPEN}]{0,200}${OPTION})+`, "g");

export const holdsSecret = (secrets: Secrets, text: string): boolean => redact(secrets, text) !== text;

/** Takes a reading of a page, or a refusal, as the reader wrote it. */
export function withoutTellingLists(secrets: Secrets, text: string): string {
  if (!holdsSecret(secrets, text)) return text;
  return text
    .replace(SELECT_OPTIONS, (list) => (holdsSecret(secrets, list) ? `options: ${WITHHELD}` : list))
    .replace(DRAWN_OPTIONS, (list) => (holdsSecret(secrets, list) ? `(options: ${WITHHELD})` : list));
}
