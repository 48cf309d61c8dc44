// A procedure's target as a locator that a person would write. No page is at hand, so nothing checks that it is unique.
import type { Chain } from "@windowseat/protocol";
import type { Target } from "../../file/format.ts";
import { locator, string } from "../literals.ts";
import { byAttribute, isAriaControl } from "../targets.ts";
import type { Texts } from "./texts.ts";

/** A long text is stored with its end cut off. */
function wording(text: string): [string, true | undefined] {
  return text.endsWith("…") ? [text.slice(0, -1), undefined] : [text, true];
}

function byMarkup({ testId, field, id, href, placeholder }: Target): Chain | undefined {
  if (testId) return [["getByTestId", testId]];
  if (placeholder) return [["getByPlaceholder", wording(placeholder)[0]]];
  const [name, value] = Object.entries({ name: field, id, href }).find(([, given]) => given) ?? [];
  return name && value ? [byAttribute(name, value)] : undefined;
}

function chainOfControl(target: Target): Chain {
  const { role, name, nameless, type, near, label } = target;
  const [said, exact] = wording(name);
  if (role === "editor")
    return [
      ["locator", ".monaco-editor, .ace_editor, .CodeMirror"],
      ["getByRole", "textbox"],
    ];
  // Playwright gives these inputs no role.
  if (type === "password" || type === "file") return byMarkup(target) ?? [["getByLabel", said]];
  if (!isAriaControl(role))
    return nameless || !said
      ? (byMarkup(target) ?? [["getByText", said, { exact }]])
      : [["getByText", said, { exact }]];
  if (said && !nameless) return [["getByRole", role, { name: said, exact }]];
  if (role === "combobox" && !type && said)
    return [
      ["getByRole", role],
      ["filter", { hasText: said }],
    ];
  const text = label ?? near;
  const plain: Chain = [["getByRole", role]];
  if (text) return byMarkup(target) ?? [["getByText", wording(text)[0]], ["locator", ".."], ...plain];
  const icon = { $locator: [["locator", `[class*=${JSON.stringify(said)}]`]] };
  return byMarkup(target) ?? (/^(button|link)$/.test(role) && said ? [...plain, ["filter", { has: icon }]] : plain);
}

function chainOfRegion(target: Target, columns: string[] = []): Chain {
  const { role, name, hooks: [path] = [] } = target;
  const [firstColumn] = columns.filter((column) => !/^column \d+$/.test(column));
  if (target.id || target.testId) return byMarkup(target) ?? [];
  if (role === "table" && firstColumn)
    return [
      ["getByRole", role],
      ["filter", { hasText: firstColumn }],
    ];
  if (role === "text" && name)
    return [
      ["getByText", name],
      ["locator", "xpath=following::*[normalize-space()][1]"],
    ];
  return path ? [["locator", path]] : [["getByRole", role]];
}

/** The last part of a form's address that is the same for every record. */
function formNameOf({ form = "" }: Target): string | undefined {
  return form
    .split(/[ /]/)
    .slice(1)
    .findLast((part) => /^[a-z][a-z._-]*$/i.test(part));
}

export function locatorOf(target: Target, texts: Texts, columns?: string[]): string {
  const chain = /^(text|list|table)$/.test(target.role) ? chainOfRegion(target, columns) : chainOfControl(target);
  const [formName, rowTexts] = [formNameOf(target), [...(target.row ?? []), ...(target.rowHas ?? [])]];
  const scope = formName ? `form(page, ${string(formName)})` : "page";
  const found =
    rowTexts.length > 0
      ? `inRow(${locator(chain, "page", texts.quote)}, ${rowTexts.map((text) => texts.quote(wording(text)[0])).join(", ")})`
      : locator(chain, scope, texts.quote);
  return target.nth ? `${found}.nth(${Number.parseInt(target.nth, 10) - 1})` : found;
}
