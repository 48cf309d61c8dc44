import type { Chain, Meaning } from "@windowseat/protocol";

const ARIA_CONTROL =
  /^(button|link|checkbox|radio|switch|tab|menuitem(checkbox|radio)?|option|treeitem|textbox|searchbox|combobox|listbox|spinbutton|slider)$/;

export const isAriaControl = (role: string): boolean => ARIA_CONTROL.test(role);

export const byAttribute = (name: string, value: string): Chain[number] => [
  "locator",
  `[${name}=${JSON.stringify(value)}]`,
];

function linkOf({ role, name, label, field, id, testId }: Meaning): Chain[number] {
  const [said, exact] = name.endsWith("…") ? [name.slice(0, -1), undefined] : [name, true];
  const isControl = isAriaControl(role);
  if (isControl && said && !label) return ["getByRole", role, { name: said, exact }];
  if (field) return byAttribute("name", field);
  if (id) return byAttribute("id", id);
  if (testId) return ["getByTestId", testId];
  return isControl ? ["getByRole", role, { name: said || undefined, exact }] : ["getByText", said, { exact }];
}

/** For a step that was recorded without a locator. Nothing has checked that this one finds a single element. */
export function chainOfMeaning(meaning: Meaning): Chain {
  const [subject] = meaning.subject ?? [];
  if (subject === undefined) return [linkOf(meaning)];
  const [hasText, has] = [subject.replace(/…$/, ""), { $locator: [linkOf(meaning)] }];
  return [["locator", "*"], ["filter", { hasText, has }], ["last"], linkOf(meaning)];
}
