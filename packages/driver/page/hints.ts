import { editableCode } from "./editors.ts";
import { isField, isToggle } from "./states.ts";
import { shortened, squeezed } from "./text.ts";
import { descendantsOf } from "./tree.ts";

const TELLING_ATTRIBUTES = [
  "title",
  "alt",
  "data-tooltip",
  "data-original-title",
  "data-bs-original-title",
  "data-icon",
  "icon",
  "data-action",
  "data-testid",
  "data-placeholder",
  "name",
];
const ICON_CLASS =
  /^(?:fa|bi|mdi|ti|ri|bx|ph|la|pi|ion|glyphicon|octicon|lucide|feather|\w*icons?)[-_]+(.+)$|^(.+?)[-_]+icon$/i;
/** Words that say how a thing is drawn, and nothing of what it does. */
const STYLING =
  /^(?:btn|button|icon|fa[srlb]?|fw|solid|regular|light|outlined?|xs|sm|md|lg|xl|\dx|default|primary|secondary|form-control|nav-link)$/i;
/** Classes that a framework adds for its own use, or generates. */
const FRAMEWORK =
  /^(?:(?:ng|svelte|astro|jsx|sc|phx|htmx)-|css-[a-z]*\d|v-(?:enter|leave)|ember-view$|(?:style-scope|hydrated)$)/;
/** These come and go with the mouse, and would make a control seem to change. */
const UNDER_MOUSE = /(?:^|[-_])(?:hover(?:ed)?|focus(?:ed)?)$/;
const MOST_PARTS = 8;

type HintSource = (part: Element) => string | undefined;

const classesOf = (element: Element): string[] => element.getAttribute("class")?.split(/\s+/) ?? [];

function iconOf(element: Element): string | undefined {
  if (element.localName === "use")
    return (element.getAttribute("href") ?? element.getAttribute("xlink:href"))?.split("#")[1];
  return classesOf(element)
    .map((name) => ICON_CLASS.exec(name)?.slice(1).find(Boolean))
    .find((icon) => icon && !STYLING.test(icon));
}

/** An icon library's name for a picture says more than the class of a box around it, such as `tree-icon`. */
function namedIconOf(element: Element): string | undefined {
  return classesOf(element)
    .map((name) => ICON_CLASS.exec(name)?.[1])
    .find((icon) => icon && !STYLING.test(icon));
}

function fileOf(element: Element): string | undefined {
  const background = /url\("(.*?)"\)/.exec(getComputedStyle(element).backgroundImage)?.[1];
  const address = element.getAttribute("src") ?? background ?? element.getAttribute("href");
  if (!address || /^(data|blob|javascript):/.test(address)) return undefined;
  return address
    .replace(/\?.*/, "")
    .split(/[/#]/)
    .findLast(Boolean)
    ?.replace(/\.\w{2,4}$/, "");
}

function attributeOf(element: Element): string | undefined {
  return TELLING_ATTRIBUTES.map((name) => element.getAttribute(name)).find(Boolean) ?? undefined;
}

function selectorOf(element: Element, isTelling: (name: string) => boolean): string {
  // The classes of a field say how it is drawn, and never what it is for.
  const telling = isField(element) ? [] : classesOf(element).filter((name) => name && isTelling(name));
  return element.getAttribute("id") || telling.slice(-2).join(" ");
}

/** The row says what its only tick box is for. */
function isRowSelector(control: Element): boolean {
  const row = isToggle(control) ? control.closest("tr") : null;
  return row?.querySelectorAll("[type=checkbox], [type=radio]").length === 1 && row.textContent.trim() !== "";
}

function firstHintOf(control: Element, isTelling: (name: string) => boolean, sources: HintSource[]): string {
  const { width, height } = control.getBoundingClientRect();
  if (width >= innerWidth * 0.9 && height >= innerHeight * 0.9 && getComputedStyle(control).position === "fixed")
    return "backdrop";
  if (isRowSelector(control)) return "";
  return firstOf(control, [...sources, (part) => selectorOf(part, isTelling)]);
}

function firstOf(control: Element, sources: HintSource[]): string {
  const parts = [control];
  for (const part of descendantsOf(control)) if (parts.push(part) >= MOST_PARTS) break;
  for (const read of sources) {
    for (const part of parts) {
      const hint = squeezed(read(part) ?? "");
      if (hint) return shortened(hint, 40);
    }
  }
  return "";
}

/** A few words on a nameless control, from the most telling of its markup. */
export function hintOf(control: Element): string {
  if (editableCode(control) !== undefined) return "code editor";
  return firstHintOf(control, (name) => !STYLING.test(name) && !FRAMEWORK.test(name) && !UNDER_MOUSE.test(name), [
    attributeOf,
    namedIconOf,
    iconOf,
    fileOf,
  ]);
}

export function iconHintOf(control: Element): string {
  return firstOf(control, [(part) => part.getAttribute("data-icon")?.split(":").at(-1), namedIconOf]);
}

/** The hint by which a procedure knows a control again. A framework's classes serve for that, though no reader gains by them. */
export function markupHintOf(control: Element): string {
  return firstHintOf(control, (name) => !STYLING.test(name), [attributeOf, iconOf, fileOf]);
}
