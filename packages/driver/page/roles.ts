import { tabStopFor } from "./tab-stops.ts";

const words = (list: string): Set<string> => new Set(list.split(" "));

/** Roles that take their name from what is in them. */
export const NAMED_BY_CONTENT = words(
  "button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem",
);
export const FIELD_ROLES = words("textbox searchbox combobox spinbutton slider");
/** Roles that get an id when the page has named them, for `within` and as a place to drop things. */
export const AREA_ROLES = words("region form group radiogroup listbox list menu tree grid table tabpanel");

const INPUT_ROLES: Record<string, string> = {
  button: "button",
  submit: "button",
  reset: "button",
  image: "button",
  file: "button",
  checkbox: "checkbox",
  radio: "radio",
  range: "slider",
  number: "spinbutton",
  search: "searchbox",
};

const TAG_ROLES = new Map(
  Object.entries({
    button: "button",
    textarea: "textbox",
    option: "option",
    nav: "navigation",
    dialog: "dialog",
    section: "region",
    form: "form",
    fieldset: "group",
    table: "table",
    ul: "list",
    ol: "list",
    img: "img",
    progress: "progressbar",
    meter: "meter",
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, "heading"])),
  }),
);

export function isEditor(element: Element): boolean {
  const isBody = element.localName === "body";
  if (!(isBody || element.hasAttribute("contenteditable")) || !(element instanceof HTMLElement)) return false;
  return element.isContentEditable && (isBody || !element.parentElement?.isContentEditable);
}

function nativeRole(element: Element): string {
  const tag = element.localName;
  if (tag === "a" || tag === "area")
    return element.hasAttribute("href") || element.hasAttribute("xlink:href") ? "link" : "";
  if (element instanceof HTMLInputElement) {
    if (element.list && element.type !== "range") return "combobox";
    if (element.type === "checkbox" && element.hasAttribute("switch")) return "switch";
    return INPUT_ROLES[element.type] ?? "textbox";
  }
  if (element instanceof HTMLSelectElement) return element.multiple || element.size > 1 ? "listbox" : "combobox";
  if (tag === "summary" && element.parentElement?.localName === "details") return "button";
  return isEditor(element) ? "textbox" : (TAG_ROLES.get(tag) ?? "");
}

export function isControlRole(role: string): boolean {
  return NAMED_BY_CONTENT.has(role) || FIELD_ROLES.has(role);
}

export function isControl(element: Element, role = roleOf(element)): boolean {
  return isControlRole(role) || element instanceof HTMLSelectElement;
}

/** Some lists give the role only to the item that has the focus, so each item's role would come and go. */
function borrowedRole(item: Element): string {
  const role = tabStopFor(item)?.getAttribute("role") ?? "";
  return NAMED_BY_CONTENT.has(role) ? role : "";
}

export function roleOf(element: Element): string {
  const native = nativeRole(element);
  const listed = element.getAttribute("role")?.trim().toLowerCase().split(/\s+/);
  // A page may list fallbacks after a role that browsers do not know yet.
  const declared = listed?.find((role) => isControlRole(role) || AREA_ROLES.has(role)) ?? listed?.[0];
  if (!declared || !/^[a-z-]+$/.test(declared)) return native || borrowedRole(element);
  // Whatever role a page gives to a link, a button or a field, a person can still use it.
  return isControlRole(native) && !isControlRole(declared) ? native : declared;
}

/** One that is built of plain elements has no value of its own, and is known by the text that it shows. */
export function isCustomCombobox(element: Element, role: string): boolean {
  return role === "combobox" && !isControlRole(nativeRole(element));
}
