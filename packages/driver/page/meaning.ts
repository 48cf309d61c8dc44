import type { Meaning } from "@windowseat/protocol";
import { hintOf } from "./hints.ts";
import { contentName, nameOf } from "./names.ts";
import { isPasswordField } from "./passwords.ts";
import { FIELD_ROLES, isControl, roleOf } from "./roles.ts";
import { brief, CONTROLS, DIALOGS, headingOf, landmarkOf, rowOf, textBefore } from "./surroundings.ts";
import { closest, parentOf } from "./tree.ts";

const MOST_BESIDE = 12;
const MOST_OPTIONS = 6;
const LONGEST_ADDRESS = 300;

export function formOf(element: Element): HTMLFormElement | null {
  return "form" in element && element.form instanceof HTMLFormElement ? element.form : element.closest("form");
}

function local(address: string): string {
  const url = URL.parse(address, document.baseURI);
  return (url?.origin === location.origin ? url.href.slice(url.origin.length) : address).slice(0, LONGEST_ADDRESS);
}

function typeOf(element: Element): string | undefined {
  if (isPasswordField(element)) return "password";
  if (element instanceof HTMLInputElement) return element.type === "button" ? undefined : element.type;
  if (element instanceof HTMLButtonElement) return element.form && element.type !== "button" ? element.type : undefined;
  return element.matches("select, textarea") ? element.localName : undefined;
}

function destinationOf(element: Element): string | undefined {
  const form = formOf(element);
  const action = element.getAttribute("formaction") ?? form?.getAttribute("action");
  const method = element.getAttribute("formmethod") ?? form?.getAttribute("method") ?? "get";
  return form && action ? `${method.toUpperCase()} ${local(action).replace(/[?#].*/, "")}` : undefined;
}

function calledOf(element: Element): string {
  return (
    brief(nameOf(element, roleOf(element)) || (isControl(element) ? "" : contentName(element)) || hintOf(element)) ?? ""
  );
}

function kindOf(element: Element): string {
  const role = roleOf(element);
  return FIELD_ROLES.has(role) ? "field" : /^(checkbox|radio|switch)$/.test(role) ? "choice" : "pressed";
}

function besideOf(element: Element, name: string): string[] {
  const kind = kindOf(element);
  const around =
    formOf(element) ??
    closest(parentOf(element), (above) => above.matches(`${DIALOGS}, tr, li, nav, section, main, body`));
  const names = new Set<string>();
  for (const other of [...(around?.querySelectorAll(CONTROLS) ?? [])].slice(0, 4 * MOST_BESIDE)) {
    if (names.size < MOST_BESIDE && kindOf(other) === kind && other.checkVisibility()) names.add(calledOf(other));
  }
  return [...names].filter((other) => other && other !== name);
}

/** Leaves out `beside`, which only the element that a step acted on needs. */
export function plainMeaningOf(element: Element): Meaning {
  const attribute = (name: string): string | undefined => brief(element.getAttribute(name));
  const [role, name] = [roleOf(element) || "element", calledOf(element)];
  const isField = FIELD_ROLES.has(role);
  const label = isField ? (nameOf(element, role) ? undefined : textBefore(element)) : brief(contentName(element));
  const href = element.getAttribute("href");
  return {
    role,
    name,
    label: label === name ? undefined : label,
    type: typeOf(element),
    placeholder: attribute("placeholder"),
    heading: headingOf(element),
    landmark: landmarkOf(element),
    ...rowOf(element),
    field: attribute("name"),
    value: element.matches("button, [type=radio], [type=checkbox]") ? attribute("value") : undefined,
    id: attribute("id"),
    testId: attribute("data-testid") ?? attribute("data-test") ?? attribute("data-cy") ?? attribute("data-qa"),
    autocomplete: /^(on|off)$/.test(attribute("autocomplete") ?? "") ? undefined : attribute("autocomplete"),
    href: href === null || /^(#?$|javascript:)/.test(href) ? undefined : local(href),
    form: destinationOf(element),
    options:
      element instanceof HTMLSelectElement
        ? [...element.options].slice(0, MOST_OPTIONS).flatMap(({ value }) => brief(value) ?? [])
        : undefined,
  };
}

export function meaningOf(element: Element): Meaning {
  const meaning = plainMeaningOf(element);
  const beside = besideOf(element, meaning.name);
  return { ...meaning, beside: beside.length > 0 ? beside : undefined };
}
