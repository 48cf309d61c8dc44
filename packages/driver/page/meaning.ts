import type { ActedOn, Meaning } from "@windowseat/protocol";
import { hiddenInputOf } from "./code-editors.ts";
import { hintOf, markupHintOf } from "./hints.ts";
import { isArea, wasRead } from "./keys.ts";
import { contentName, firstTextOf, givenName, nameOf } from "./names.ts";
import { isPasswordField } from "./passwords.ts";
import { FIELD_ROLES, isControl, isCustomCombobox, roleOf } from "./roles.ts";
import {
  brief,
  CONTROLS,
  DIALOGS,
  forgetNames,
  headingOf,
  landmarkOf,
  rowOf,
  subjectOf,
  textBefore,
} from "./surroundings.ts";
import { closest, parentOf, styleOf } from "./tree.ts";
import { textNear, twinsOf } from "./twins.ts";
import { standInLabelOf, unlinkedLabelOf } from "./unlinked-labels.ts";

const MOST_BESIDE = 12;
const MOST_TWINS = 12;
const MOST_HOOKS = 4;
const HOOK = /^(data-|hx-|wire:|ng-|x-model|onclick$|formcontrolname$)/;
/** These tell of looks or of state, or repeat what a field holds, which may be a password. */
const NO_HOOK =
  /test|-(cy|qa|variant|size|state|slot|theme|colou?r|style|class|index|key|value|initial|token|csrf|nonce)\b/;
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
  if (form && method.toLowerCase() === "dialog") return "DIALOG";
  return form && action ? `${method.toUpperCase()} ${local(action).replace(/[?#].*/, "")}` : undefined;
}

function calledOf(element: Element): string {
  const role = roleOf(element);
  const shown = (): string =>
    isControl(element) ? (isCustomCombobox(element, role) ? firstTextOf(element) : "") : contentName(element);
  return brief(nameOf(element, role) || shown() || markupHintOf(element)) ?? "";
}

function kindOf(element: Element): string {
  const role = roleOf(element);
  return FIELD_ROLES.has(role) ? "field" : /^(checkbox|radio|switch)$/.test(role) ? "choice" : "pressed";
}

/** The form, dialog, row or part of the page that a control belongs to. */
export function groupOf(element: Element): Element {
  const around = (above: Element): boolean => above.matches(`${DIALOGS}, tr, li, nav, section, main, body`);
  return formOf(element) ?? closest(parentOf(element), around) ?? element;
}

let members = new Map<Element, Map<string, Element[]>>();

/** To be called whenever the page may have changed. */
export function forgetGroups(): void {
  members = new Map();
  forgetNames();
}

/** The first controls of its kind in its group, itself among them. */
function fellowsOf(element: Element): Element[] {
  const group = groupOf(element);
  if (!members.has(group)) {
    const controls = [...group.querySelectorAll(CONTROLS)].slice(0, 4 * MOST_BESIDE);
    members.set(
      group,
      Map.groupBy(
        controls.filter((control) => control.checkVisibility()),
        kindOf,
      ),
    );
  }
  return members.get(group)?.get(kindOf(element)) ?? [];
}

function placeOf(element: Element): string | undefined {
  const fellows = fellowsOf(element);
  const at = fellows.indexOf(element);
  return at >= 0 && fellows.length <= MOST_BESIDE ? `${at + 1} of ${fellows.length}` : undefined;
}

function hooksOf(element: Element): string[] {
  return [...element.attributes]
    .filter(({ name, value }) => HOOK.test(name) && !NO_HOOK.test(name) && /\p{L}{2}/u.test(value))
    .slice(0, MOST_HOOKS)
    .flatMap(({ name, value }) => brief(`${name}=${value}`) ?? []);
}

function isAlarming(element: Element): boolean {
  const { color, backgroundColor } = styleOf(element);
  const isRed = (colour: string): boolean => {
    const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    return colour.startsWith("rgb") && alpha > 0.5 && red > 130 && red > 2.4 * green && red > 2 * blue;
  };
  return isRed(color) || isRed(backgroundColor) || /danger|destructive/i.test(element.getAttribute("class") ?? "");
}

export function isNamelessArea(element: Element): boolean {
  return wasRead(element) && isArea(element) && !isControl(element) && !givenName(element) && !hiddenInputOf(element);
}

/** What a result calls an element, given the name in its meaning. */
export function shownNameOf(element: Element, name: string): string {
  // The captions of a diagram's shapes do not say which diagram it is.
  if (isNamelessArea(element) && element.querySelector("svg text")) return hintOf(element);
  const role = roleOf(element);
  if (nameOf(element, role) || name !== (brief(markupHintOf(element)) ?? "")) return name;
  return (role === "combobox" && standInLabelOf(element)) || unlinkedLabelOf(element) || hintOf(element);
}

/** Leaves out `beside` and `subject`, which only the element that a step acted on needs. */
export function plainMeaningOf(element: Element): Meaning {
  const attribute = (name: string): string | undefined => brief(element.getAttribute(name));
  const codeInput = hiddenInputOf(element);
  const role = codeInput ? "editor" : roleOf(element) || "element";
  const name = codeInput ? (brief(nameOf(codeInput, "textbox")) ?? "") : calledOf(element);
  const isField = FIELD_ROLES.has(role);
  const label = codeInput
    ? undefined
    : isField
      ? nameOf(element, role)
        ? undefined
        : textBefore(element)
      : brief(contentName(element));
  const href = element.getAttribute("href");
  return {
    role,
    name,
    nameless: (name !== "" && isControl(element) && !nameOf(element, role)) || undefined,
    label: label === name ? undefined : label,
    type: typeOf(element),
    placeholder: attribute("placeholder"),
    heading: headingOf(element),
    landmark: landmarkOf(element),
    row: rowOf(element)?.texts,
    place: placeOf(element),
    near: codeInput ? textBefore(element) : textNear(element, isNamelessArea(element) ? "" : name),
    alarming: (kindOf(element) === "pressed" && isAlarming(element)) || undefined,
    field: attribute("name"),
    value: element.matches("button, [type=radio], [type=checkbox]") ? attribute("value") : undefined,
    id: attribute("id"),
    testId: attribute("data-testid") ?? attribute("data-test") ?? attribute("data-cy") ?? attribute("data-qa"),
    hooks: isPasswordField(element) ? undefined : hooksOf(element),
    autocomplete: /^(on|off)$/.test(attribute("autocomplete") ?? "") ? undefined : attribute("autocomplete"),
    href: href === null || /^(#?$|javascript:)/.test(href) ? undefined : local(href),
    form: destinationOf(element),
    options:
      element instanceof HTMLSelectElement
        ? [...element.options].slice(0, MOST_OPTIONS).flatMap(({ value }) => brief(value) ?? [])
        : undefined,
  };
}

function twinsAround(element: Element, subject: string[] | undefined): ActedOn["twins"] {
  const [role, name, isHolder] = [roleOf(element), calledOf(element), isNamelessArea(element)];
  const isAlike = (other: Element): boolean => {
    if (hiddenInputOf(element)) return hiddenInputOf(other) !== undefined;
    return roleOf(other) === role && (isHolder ? isNamelessArea(other) : calledOf(other) === name);
  };
  const all = twinsOf(element, isHolder, isAlike);
  if (all.length < 2) return undefined;
  // In a long list, the row rules out most twins. A few of those are kept, to show that the row matters.
  const mayShareRow = (other: Element): boolean => {
    const texts = rowOf(other)?.texts;
    return !subject || subject.every((text) => texts?.includes(text));
  };
  const rivals =
    all.length <= MOST_TWINS ? all : all.filter((other, at) => at < 2 || other === element || mayShareRow(other));
  const at = rivals.indexOf(element);
  const [before, after] = [rivals.slice(0, at).slice(-MOST_TWINS), rivals.slice(at + 1).slice(0, MOST_TWINS)];
  const more = before.length + after.length + 1 < rivals.length || undefined;
  return { before: before.map(plainMeaningOf), after: after.map(plainMeaningOf), more };
}

export function meaningOf(element: Element): ActedOn {
  const meaning = plainMeaningOf(element);
  const names = new Set(
    fellowsOf(element)
      .slice(0, MOST_BESIDE + 1)
      .map(calledOf),
  );
  const beside = [...names].filter((name) => name && name !== meaning.name);
  const shared = new Set(fellowsOf(element).flatMap((other) => (other === element ? [] : hooksOf(other))));
  const hooks = meaning.hooks?.filter((hook) => !shared.has(hook));
  const subject = subjectOf(element);
  return {
    ...meaning,
    area: isNamelessArea(element) || undefined,
    unlisted: (meaning.role === "element" && !wasRead(element)) || undefined,
    twins: twinsAround(element, subject),
    hooks: hooks?.length ? hooks : undefined,
    subject,
    beside: beside.length > 0 ? beside : undefined,
  };
}
