import { lengthOf } from "./code-editors.ts";
import { drawnStateOf, isDrawnDisabled, isMarkedDisabled, isMarkedUnsaved } from "./drawn-state.ts";
import { editableCode, editorText } from "./editors.ts";
import { isPasswordField } from "./passwords.ts";
import { FIELD_ROLES } from "./roles.ts";
import { quoted, squeezed } from "./text.ts";
import { closest } from "./tree.ts";

const MOST_OPTIONS = 30;
/** Input types that take their value in a set format. */
export const FORMATS: Record<string, string> = {
  date: "2030-01-31",
  time: "18:30",
  "datetime-local": "2030-01-31T18:30",
  month: "2030-01",
  week: "2030-W05",
  color: "#336699",
};

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export function isField(element: unknown): element is Field {
  return (
    element instanceof HTMLInputElement ||
    element instanceof HTMLTextAreaElement ||
    element instanceof HTMLSelectElement
  );
}

export function isToggle(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && (element.type === "checkbox" || element.type === "radio");
}

export function isFileInput(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "file";
}

export function isDisabled(element: Element): boolean {
  return element.matches(":disabled") || element.closest('[aria-disabled="true"]') !== null || isDrawnDisabled(element);
}

export function isInert(element: Element): boolean {
  return closest(element, (above) => above.hasAttribute("inert")) !== undefined;
}

export function checkedOf(element: Element): boolean | undefined {
  if (isToggle(element)) return element.checked;
  const state = element.getAttribute("aria-checked") ?? element.getAttribute("aria-pressed");
  return state === null ? undefined : state === "true";
}

export function optionList(select: HTMLSelectElement, most = Infinity): string {
  const labels = [...select.options].filter((option) => !option.hidden).map((option) => squeezed(option.label));
  const listed = labels.slice(0, most).map((label) => (/^$|["[\];]/.test(label) ? quoted(label) : label));
  return [...listed, ...(labels.length > most ? [`… ${labels.length - most} more, which find shows`] : [])].join("; ");
}

export function valueOf(element: Element): string {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map(({ label }) => squeezed(label)).join("; ");
  if (isFileInput(element)) return [...(element.files ?? [])].map(({ name }) => name).join("; ");
  if (isField(element)) return element.value;
  return editorText(element) ?? element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? "";
}

function inputStates(element: Element, role: string, name: string): string[] {
  if (isPasswordField(element)) return [element.value ? "filled" : "empty"];
  const states: string[] = [];
  const holdsValue = FIELD_ROLES.has(role) || element instanceof HTMLSelectElement || isFileInput(element);
  const value = holdsValue ? valueOf(element) : "";
  const placeholder = squeezed(element.getAttribute("placeholder") ?? "");
  const code = editableCode(element);
  if (code !== undefined) states.push(lengthOf(code));
  if (value) states.push(`=${quoted(value)}`);
  else if (placeholder && placeholder !== name) states.push(`placeholder=${quoted(placeholder)}`);
  if (!(element instanceof HTMLInputElement)) return states;
  if (element.type in FORMATS || element.type === "file") states.push(element.type);
  if (element.type === "range") states.push(`${Number(element.min)} to ${Number(element.max || 100)}`);
  return states;
}

/** Stylesheets of every kind mark a rejected field with a class that ends in "invalid" or "error". */
function looksInvalid(field: Element): boolean {
  return [...field.classList].some((name) => /^(?!ng-|no-)(?:[a-z]+[-_]+)*(?:invalid|error)$/.test(name));
}

function validity(element: Element): string | undefined {
  if (isField(element) && element.matches(":user-invalid") && element.validationMessage) {
    return `invalid=${quoted(element.validationMessage)}`;
  }
  const declared = (element.getAttribute("aria-invalid") || "false") !== "false";
  return declared || (isField(element) && looksInvalid(element)) ? "invalid" : undefined;
}

/** What follows a control's name. */
export function statesOf(element: Element, role: string, name: string, allOptions: boolean): string[] {
  const aria = (state: string): string | null => element.getAttribute(`aria-${state}`);
  const field = isField(element);
  const states = role === "link" ? [] : inputStates(element, role, name);
  const expanded =
    element.localName === "summary" ? String(element.parentElement?.hasAttribute("open")) : aria("expanded");
  if (aria("checked") === "mixed" || (isToggle(element) && element.indeterminate)) states.push("mixed");
  else if (checkedOf(element)) states.push(aria("pressed") ? "pressed" : "checked");
  if (aria("selected") === "true") states.push("selected");
  if ((aria("current") || "false") !== "false") states.push("current");
  const drawn = field || FIELD_ROLES.has(role) ? undefined : drawnStateOf(element);
  if (drawn) states.push(drawn);
  if (role === "tab" && isMarkedUnsaved(element)) states.push("unsaved");
  if (expanded) states.push(expanded === "true" ? "expanded" : "collapsed");
  if (isDisabled(element)) states.push("disabled");
  else if (element instanceof SVGElement && isMarkedDisabled(element)) states.push("off");
  if (aria("readonly") === "true" || (field && element.hasAttribute("readonly"))) states.push("readonly");
  if (aria("required") === "true" || (field && element.required)) states.push("required");
  const invalid = validity(element);
  if (invalid) states.push(invalid);
  if (element instanceof HTMLSelectElement) {
    if (element.multiple) states.push("multiple");
    states.push(`options: ${optionList(element, allOptions ? Infinity : MOST_OPTIONS)}`);
  }
  return states;
}
