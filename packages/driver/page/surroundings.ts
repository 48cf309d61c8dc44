// What stands around a control: the heading above it, its landmark, the text before it, and the row that it acts on.
import { contentName, givenName, nameOf } from "./names.ts";
import { FIELD_ROLES, roleOf } from "./roles.ts";
import { DRAWN } from "./sight.ts";
import { shortened, squeezed } from "./text.ts";
import { closest, parentOf } from "./tree.ts";

export const CONTROLS =
  "a[href], button, input:not([type=hidden]), select, textarea, summary, [role=button], [role=link], [role=tab], " +
  "[role=textbox], [role=combobox], [role=checkbox], [role=radio], [role=switch], [role=menuitem]";
export const HEADINGS = "h1, h2, h3, h4, h5, h6, legend, [role=heading]";
export const DIALOGS = "dialog, [role=dialog], [role=alertdialog], [popover]";

const LANDMARKS = Object.entries({
  navigation: "nav, [role=navigation]",
  form: "form, [role=form], [role=search]",
  banner: "body > header, body > * > header, [role=banner]",
  contentinfo: "footer, [role=contentinfo]",
  complementary: "aside, [role=complementary]",
  main: "main, [role=main]",
});
const ROWS = "tr, li, article, [role=row], [role=listitem]";
const MOST = { siblings: 40, levels: 6, rowTexts: 8, rowLength: 600, rowsCompared: 100, chars: 80 };

export const brief = (text: string | null | undefined): string | undefined =>
  shortened(squeezed(text ?? ""), MOST.chars) || undefined;

export function landmarkOf(control: Element): string | undefined {
  if (closest(control, (above) => above.matches(DIALOGS))) return "dialog";
  const landmark = closest(control, (above) => LANDMARKS.some(([, selector]) => above.matches(selector)));
  return LANDMARKS.find(([, selector]) => landmark?.matches(selector))?.[0];
}

export function headingOf(control: Element): string | undefined {
  for (let at: Element | null = control; at; at = parentOf(at)) {
    if (at !== control && at.matches(`${DIALOGS}, form, section, [role=group], [role=radiogroup]`) && givenName(at))
      return brief(givenName(at));
    let before = at.previousElementSibling;
    for (let left = MOST.siblings; before && left > 0; left--, before = before.previousElementSibling) {
      // A heading deeper in what comes before belongs to another part of the page.
      const heading = before.matches(HEADINGS)
        ? before
        : !before.matches("section, fieldset, form, article, li") && before.querySelector(`:scope > :is(${HEADINGS})`);
      if (heading) return brief(heading.textContent);
    }
  }
  return undefined;
}

/** What a person takes for the label of a field that the markup gives none. */
export function textBefore(field: Element): string | undefined {
  let at: Element | null = field;
  for (let level = 0; at && level < 3; level++, at = parentOf(at)) {
    for (let before = at.previousSibling; before; before = before.previousSibling) {
      if (before instanceof Element && (before.matches(CONTROLS) || before.querySelector(CONTROLS))) return undefined;
      const isShown = before instanceof Text || (before instanceof Element && before.checkVisibility(DRAWN));
      if (isShown && before.textContent?.trim()) return brief(before.textContent);
    }
  }
  return undefined;
}

/** Without its buttons and fields, which all rows have alike. */
function textsOf(row: Element, control?: Element): string[] {
  const texts: string[] = [];
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node && texts.length < MOST.rowTexts; node = walker.nextNode()) {
    const [text, holder] = [brief(node.nodeValue), node.parentElement];
    const own = holder?.closest("button, select, textarea, script, style, [role=button]");
    if (text && !(own && row.contains(own)) && !control?.contains(node) && holder?.checkVisibility()) texts.push(text);
  }
  return texts;
}

let names = new Map<Element, string>();

/** To be called whenever the page may have changed. */
export function forgetNames(): void {
  names = new Map();
}

/** Each control of a long list asks for the names of its neighbours, so they are kept. */
function called(element: Element): string {
  const name = names.get(element) ?? (nameOf(element, roleOf(element)) || contentName(element));
  names.set(element, name);
  return name;
}

function hasTwin(row: Element, control: Element): boolean {
  const role = roleOf(control);
  const name = called(control);
  return [row.previousElementSibling, row.nextElementSibling].some(
    (other) =>
      other?.localName === row.localName &&
      [...other.querySelectorAll(CSS.escape(control.localName))]
        .slice(0, MOST.siblings)
        .some((twin) => roleOf(twin) === role && called(twin) === name),
  );
}

/** The row or card that a control acts on. */
export function rowOf(control: Element): { row: Element; texts: string[] } | undefined {
  // Forms are laid out in tables and lists too, so there it takes a twin to make a row.
  const needsTwin = FIELD_ROLES.has(roleOf(control)) || control.matches("input, nav *, [role=menu] *");
  let row = parentOf(control);
  for (let level = 0; row && row !== document.body && level < MOST.levels; level++, row = parentOf(row)) {
    if (row.matches("td, th")) continue;
    const isListed = !needsTwin && row.matches(ROWS) && !row.querySelector(ROWS);
    if (!(isListed && row.textContent.length < MOST.rowLength) && !hasTwin(row, control)) continue;
    const texts = textsOf(row, control);
    if (texts.length > 0) return { row, texts };
  }
  return undefined;
}

/** The first text of its row that no other row has, or else all of them. */
export function subjectOf(control: Element): string[] | undefined {
  const { row, texts } = rowOf(control) ?? {};
  const others = [...(row?.parentNode?.children ?? [])]
    .slice(0, MOST.rowsCompared)
    .flatMap((other) => (other === row ? [] : textsOf(other)));
  const unique = texts?.find((text) => !others.includes(text) && /\p{L}|\d{3}/u.test(text));
  return unique ? [unique] : texts;
}
