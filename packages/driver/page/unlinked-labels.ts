import { labelsOf } from "./labels.ts";
import { contentName } from "./names.ts";
import { FIELD_ROLES, roleOf } from "./roles.ts";
import { DRAWN } from "./sight.ts";
import { isToggle } from "./states.ts";
import { shortened } from "./text.ts";

const FIELDS =
  "input:not([type=hidden]), select, textarea, [contenteditable], [role=textbox], [role=combobox], [role=slider]";
const MOST_LEVELS = 3;
const MOST_PASSED = 4;
const LONGEST_LABEL = 80;

/** Some forms put each label after its field, and most do so for a tick box. */
function followsItsField(label: Element): boolean {
  const before = label.previousElementSibling;
  if (before && isToggle(before)) return true;
  return label.parentElement?.querySelector(`label, ${FIELDS}`)?.matches(FIELDS) ?? false;
}

/** The label of the hidden select that a page has drawn this combobox in place of. */
export function standInLabelOf(combobox: Element): string {
  let from: Element | null = combobox;
  for (let level = 0; from && level < MOST_LEVELS; level++, from = from.parentElement) {
    const select = from.previousElementSibling;
    if (select?.localName !== "select") continue;
    if (select.getBoundingClientRect().width > 2 && select.checkVisibility(DRAWN)) return "";
    const group = select.closest("fieldset");
    const isAlone = group?.querySelectorAll("input:not([type=hidden]), select, textarea").length === 1;
    const label = labelsOf(select)[0] ?? (isAlone ? group.querySelector("legend") : null);
    return label && !label.contains(select) ? shortened(contentName(label), LONGEST_LABEL) : "";
  }
  return "";
}

/** The text of a label that belongs to no control, where only links and icons stand between it and this field. */
export function unlinkedLabelOf(field: Element): string {
  if (!FIELD_ROLES.has(roleOf(field)) && field.localName !== "select") return "";
  let from: Element | null = field;
  for (let level = 0; from && level < MOST_LEVELS; level++, from = from.parentElement) {
    let passed = 0;
    for (let before = from.previousElementSibling; before; before = before.previousElementSibling) {
      if (passed++ === MOST_PASSED) return "";
      if (!before.checkVisibility(DRAWN)) continue;
      if (before.matches(FIELDS) || before.querySelector(FIELDS)) return "";
      const [label, another] = before instanceof HTMLLabelElement ? [before] : before.querySelectorAll("label");
      if (label) {
        const isOwn = !another && !label.control && label.checkVisibility(DRAWN) && !followsItsField(label);
        return isOwn ? shortened(contentName(label), LONGEST_LABEL) : "";
      }
      if (!before.matches("a, button") && before.textContent.trim() !== "") return "";
    }
  }
  return "";
}
