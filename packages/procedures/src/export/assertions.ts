import { assertionSchema, type RecordedStep } from "@windowseat/protocol";
import { z } from "zod";
import { globPattern } from "./addresses.ts";
import { argumentList, locator, type Quote } from "./literals.ts";

const MATCHER =
  /^to(Be(Visible|Hidden|Enabled|Disabled|Checked|Editable|Attached|Empty)|Have(Count|Text|Value|Attribute|Class|Title|URL)|ContainText)$/;
const LEAST_WAIT_MS = 30_000;

const text = z.string().optional();
const conditionSchema = z.object({ text, gone: text, url: text });

/** `wait` and `expect`. */
export function condition({ op, fields, retrace, ms }: RecordedStep, page: string, quote: Quote): string[] {
  const { text, gone, url } = conditionSchema.parse(fields);
  const patience = op === "wait" ? `{ timeout: ${Math.max(LEAST_WAIT_MS, 2 * Math.round(ms))} }` : "";
  const more = patience && `, ${patience}`;
  const shown = `await expect.poll(() => shownText(${page})${more})`;
  return [
    url && `await expect(${page}).toHaveURL(${globPattern(url)}${more});`,
    text &&
      (retrace?.by === "text"
        ? `await expect(${page}.getByText(${quote(text)}).filter({ visible: true }).first()).toBeVisible(${patience});`
        : `${shown}.toContain(comparable(${quote(text)}));`),
    gone && `${shown}.not.toContain(comparable(${quote(gone)}));`,
  ].flatMap((line) => line || []);
}

/** An `expect` of a script. */
export function assertion({ fields }: RecordedStep, page: string, quote: Quote): string[] {
  const { chain, matcher, args, not, timeout } = assertionSchema.parse(fields);
  if (!MATCHER.test(matcher)) throw new Error("The step names an unknown matcher.");
  const options = { timeout, useInnerText: matcher.endsWith("Text") || undefined };
  const written =
    matcher === "toHaveURL" && typeof args[0] === "string"
      ? [globPattern(args[0]), argumentList([options])].filter(Boolean).join(", ")
      : argumentList([...args, options], page, quote);
  return [`await expect(${locator(chain, page, quote)}).${not ? "not." : ""}${matcher}(${written});`];
}
