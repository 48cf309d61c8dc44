// One step of a procedure as statements of Playwright.
import type { ActingStep, Condition, ReadStep, Target } from "../../file/format.ts";
import { hostOf, pathOf } from "../../match/addresses.ts";
import { globPattern } from "../addresses.ts";
import type { Environment } from "../environment.ts";
import { argumentList, literal, string } from "../literals.ts";
import { locatorOf } from "./locators.ts";
import { member, type Texts } from "./texts.ts";

export interface Writing {
  texts: Texts;
  environment: Environment;
}

const SCREENFUL = 600;
const MOST_PAGES = 100;

/** The origin is left out, and whatever a parameter stands for is let through. */
const anyValue = (address: string): string =>
  globPattern((hostOf(address) ? pathOf(address) : address).replace(/\{\{[^{}]*\}\}/g, "*"));

function select(target: Target, at: string, values: string[]): string[] {
  if (target.type === "select")
    return [`await ${at}.selectOption(${values.length === 1 ? values[0] : `[${values.join(", ")}]`});`];
  return [`await pick(${[at, ...values].join(", ")});`];
}

function enter(step: ActingStep & { op: "fill" | "type" }, at: string, { texts, environment }: Writing): string[] {
  const value = step.secret ? environment.secret(step.secret) : texts.quote(step.value ?? "");
  if (step.op === "type") return [`await ${at}.pressSequentially(${value});`];
  if (step.target.role === "editor") return [`await replaceCode(${at}, ${value});`];
  return step.target.type === "select" ? select(step.target, at, [value]) : [`await ${at}.fill(${value});`];
}

function tab({ index, url, close }: ActingStep & { op: "tab" }, texts: Texts): string[] {
  if (url !== undefined && !close)
    return ["page = await page.context().newPage();", `await page.goto(${texts.address(url)});`];
  const chosen = `await tabAt(page${index === undefined ? "" : `, ${index}`})`;
  if (!close) return [`page = ${chosen};`];
  return [
    `await ${index === undefined ? "page" : `(${chosen})`}.close();`,
    "if (page.isClosed()) page = page.context().pages().at(-1);",
  ];
}

export function conditionLines(
  { url, text, gone }: Pick<Condition, "url" | "text"> & { gone?: string },
  texts: Texts,
): string[] {
  const shown = "await expect.poll(() => shownText(page))";
  return [
    url && `await expect(page).toHaveURL(${anyValue(url)});`,
    text && `${shown}.toContain(comparable(${texts.quote(text)}));`,
    gone && `${shown}.not.toContain(comparable(${texts.quote(gone)}));`,
  ].flatMap((line) => line || []);
}

/** A promise of the first answer to one of these requests. */
export function answerTo(requests: string[]): string {
  const pairs = requests
    .map((request) => request.split(" "))
    .map(([method = "", address = ""]) => `[${string(method)}, ${anyValue(address)}]`);
  return `acceptedRequest(page, ${pairs.join(", ")})`;
}

/** Without the step's condition. A dialog is answered by the step that opens it. */
export function actionLines(step: Exclude<ActingStep, { op: "dialog" }>, writing: Writing): string[] {
  const { texts } = writing;
  const at = "target" in step && step.target ? locatorOf(step.target, texts) : undefined;
  switch (step.op) {
    case "goto":
      return [`await page.goto(${texts.address(step.url)});`];
    case "back":
    case "forward":
    case "reload":
      return [`await page.${{ back: "goBack", forward: "goForward", reload: "reload" }[step.op]}();`];
    case "click":
    case "dblclick":
    case "hover": {
      const { op, x, y, button, modifiers } = step;
      if (at) return [`await ${at}.${op}(${argumentList([{ button, modifiers }])});`];
      return [`await page.mouse.${op === "hover" ? "move" : op}(${argumentList([x, y, { button }])});`];
    }
    case "fill":
    case "type":
      return enter(step, at ?? "", writing);
    case "press":
      return [`await ${at ?? "page.keyboard"}.press(${texts.quote(step.key)});`];
    case "select":
      return select(step.target, at ?? "", step.values.map(texts.quote));
    case "check":
      return [
        `await ${at}.setChecked(${/^(true|false)$/.test(step.checked) ? step.checked : `isYes(${texts.quote(step.checked)})`});`,
      ];
    case "drag":
      return [
        `await drag(${at}, ${locatorOf(step.to, texts)}${step.x === undefined ? "" : `, ${literal({ x: step.x, y: step.y })}`});`,
      ];
    case "scroll": {
      const [x, y] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[step.direction].map(
        (sign) => sign * SCREENFUL,
      );
      return [...(at ? [`await ${at}.hover();`] : []), `await turnWheel(page, ${x}, ${y});`];
    }
    case "upload": {
      const files = `[${step.files.map(texts.quote).join(", ")}]`;
      return [
        step.target.type === "file" ? `await ${at}.setInputFiles(${files});` : `await chooseFiles(${at}, ${files});`,
      ];
    }
    case "tab":
      return tab(step, texts);
    case "handoff":
      return [`await asAPerson(page, ${texts.quote(step.reason)});`];
    default:
      return conditionLines(step, texts);
  }
}

function readingOf({ target, columns, part }: ReadStep, texts: Texts): string {
  const at = locatorOf(target, texts, columns);
  if (target.role === "table") return `readTable(${at}${columns ? `, ${literal(columns)}` : ""})`;
  if (target.role === "list") return `readList(${at}${part ? `, ${literal(part)}` : ""})`;
  return `readText(${at})`;
}

export function readLines(step: ReadStep, texts: Texts): string[] {
  const [reading, value] = [readingOf(step, texts), member("values", step.as)];
  const all = step.next
    ? `readPages(() => ${reading}, ${locatorOf(step.next, texts)}, ${step.pages ?? MOST_PAGES})`
    : reading;
  const read = `${value} = await ${all};`;
  if (step.empty === undefined) return [read, ...(step.optional ? [] : [`expect(${value}).not.toHaveLength(0);`])];
  const nothing = /^(list|table)$/.test(step.target.role) ? "[]" : '""';
  return [`if (await page.getByText(${texts.quote(step.empty)}).isVisible()) ${value} = ${nothing};`, `else ${read}`];
}
