// Pure functions over a page's lines, in which a control is still `OPEN serial:key BODY description CLOSE`.
import { BODY, CLOSE, OPEN } from "../reader-api.ts";

const CONTROL = new RegExp(`${OPEN}(\\d+):(\\d+)${BODY}([^${CLOSE}]*)${CLOSE}`, "g");
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const ROLE_AND_NAME = new RegExp(`^([a-z]+(?![=\\w]))? ?(?:hint=)?(${QUOTED})?`);
const CONTROL_OR_LOOKALIKE = new RegExp(`${OPEN}[^${CLOSE}]*${CLOSE}|\\[(?=\\d+\\s)|\\\\(?=${OPEN})`, "g");
const SHOWN_TEXT = new RegExp(`(?:^| )(?:text|placeholder|label)=(${QUOTED})`);
const SHOWN_VALUE = new RegExp(` =(${QUOTED})`);

export const BEHIND_DIALOG = "(Behind the dialog:)";

export interface Control {
  serial: number;
  key: number;
  role: string;
  name: string;
  /** Its visible text, its placeholder or its unlinked label, where that is not its name. */
  text: string;
  description: string;
}

const unquoted = (quoted = '""'): string => String(JSON.parse(quoted));

function parse(description: string): Pick<Control, "role" | "name" | "text"> {
  const [head = "", role = "link", name] = ROLE_AND_NAME.exec(description) ?? [];
  return { role, name: unquoted(name), text: unquoted(SHOWN_TEXT.exec(description.slice(head.length))?.[1]) };
}

export function controlsOf(line: string): Control[] {
  return [...line.matchAll(CONTROL)].map(([, serial, key, description = ""]) => ({
    serial: Number(serial),
    key: Number(key),
    description,
    ...parse(description),
  }));
}

/** Keeps a page from passing its own text off as a control. */
export function escapeLookalikes(text: string): string {
  return text.replace(CONTROL_OR_LOOKALIKE, (found) => (found === "[" ? "\\[" : found === "\\" ? "\\ " : found));
}

/** The line with its controls described but not identified, for comparing pages and for naming what has gone. */
export function anonymous(line: string): string {
  return line.replace(CONTROL, "[$3]");
}

/** The words that a person reads on the page. What was typed into a field is not among them: it proves nothing. */
export function visibleText(line: string): string {
  const shown = (description: string): string => {
    const { role, name, text } = parse(description);
    const value = role === "combobox" ? unquoted(SHOWN_VALUE.exec(description)?.[1]) : "";
    // An unlinked label is on the page as text of its own.
    const own = statesOf({ description }).includes(" label=") ? "" : text;
    return [description.startsWith(`${role} hint=`) ? "" : name, own, value].filter(Boolean).join(" ");
  };
  return line
    .replace(/^#+ |<\/?(nav|alert|dialog|frame)>|~~|\|/g, " ")
    .replace(CONTROL, (_, __, ___, description: string) => shown(description))
    .replaceAll("\\[", "[");
}

/** What the fields on a line hold. */
export function valuesIn(line: string): string[] {
  return controlsOf(line).map(({ description }) => unquoted(SHOWN_VALUE.exec(description)?.[1]));
}

/** A control's description without its name, values and options, in which a page could write any word. */
export function statesOf({ description }: Pick<Control, "description">): string {
  return description.replace(new RegExp(QUOTED, "g"), "").replace(/ options: .*/s, "");
}

export function isFieldLine(line: string): boolean {
  return controlsOf(line).some(({ role }) => /box$|^(spinbutton|radio|slider|switch)$/.test(role));
}

export function hasEmptyPassword(text: string): boolean {
  return text.includes(" empty") && controlsOf(text).some((control) => / empty\b/.test(statesOf(control)));
}

export function isComplaint(line: string): boolean {
  return (
    line.includes("<alert>") ||
    (line.includes(" invalid") && controlsOf(line).some((control) => / invalid\b/.test(statesOf(control))))
  );
}
