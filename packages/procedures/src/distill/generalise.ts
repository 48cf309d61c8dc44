// Takes out of a recording what was true of that one time only.
import type { ActedOn, Effect, Meaning, Params } from "@windowseat/protocol";
import type { Condition, Target } from "../file/format.ts";
import { asText, mapTexts, paramsIn } from "../file/template.ts";
import { pathOf, shapeOf } from "../match/addresses.ts";
import { kindOf } from "../match/clues.ts";
import { isSame, similarity, wholeWords, wordsOf } from "../match/words.ts";

/** A shorter value is in too much other text by chance. */
const SHORTEST_WITHIN_TEXT = 3;
const SHORTEST_TELLING = 4;

/** The text with `{{name}}` wherever a parameter's value stands in it as whole words. */
export function templated(text: string, params: Params, shortest = SHORTEST_WITHIN_TEXT): string {
  const values = Object.entries(params).sort(([, a], [, b]) => b.length - a.length);
  const [name] = values.find(([, value]) => isSame(value, text)) ?? [];
  if (name) return `{{${name}}}`;
  for (const [param, value] of values) {
    const found = value.trim().length >= shortest ? wholeWords(value.trim()).exec(text) : null;
    if (!found) continue;
    const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    return `${templated(before, params, shortest)}{{${param}}}${templated(after, params, shortest)}`;
  }
  return asText(text);
}

/** A site often calls an upload by its name without the extension, and so may a parameter. */
export function templatedFileName(name: string, params: Params): string {
  const whole = templated(name, params);
  const [, stem, extension] = /^(.+)(\.\w+)$/.exec(name) ?? [];
  return stem && paramsIn(whole).length === 0 ? templated(stem, params) + extension : whole;
}

/** A parameter goes to the key of the query that is named like it. With no such key, one that is `loose` goes by its value. */
export function templatedUrl(url: string, params: Params, loose = Object.keys(params)): string {
  const parts = url.split(/(?<=^https?:\/\/[^/]+)(?=\/)/);
  const [origin, rest] = parts.length > 1 ? parts : ["", url];
  const holding = (part: string): string[] =>
    Object.keys(params).filter((name) => {
      const value = params[name] ?? "";
      return value && [value, encodeURIComponent(value.toWellFormed())].includes(part.replaceAll("+", "%20"));
    });
  const query = [...(rest ?? "").matchAll(/[?&]([^=&#]+)=([^&#]*)/g)];
  const hasOwnKey = (name: string): boolean =>
    query.some(([, key, part = ""]) => similarity(key, name) > 0 && holding(part).includes(name));
  const one = (part: string, at: number, whole: string): string => {
    const key = /[?&]([^=&#]+)=$/.exec(whole.slice(0, at))?.[1];
    const names = holding(part);
    const name =
      names.find((each) => similarity(key, each) > 0) ?? names.find((each) => loose.includes(each) && !hasOwnKey(each));
    return name ? `{{${name}}}` : asText(part);
  };
  return origin + (rest ?? "").replace(/(?<=[/=])[^/?&#=]+(?![^/?&#]*=)/g, one);
}

/** A text such as "2s ago" will be another at the next run. */
export const isAge = (text: string): boolean =>
  /\bago$|^(just )?now$|^(today|yesterday)\b|^last (week|month|year)$|^(vor|il y a|hace|há) \d/i.test(text);

function rowOf({ row = [], subject = [] }: Meaning, params: Params): Pick<Target, "row" | "rowHas"> {
  const given = (texts: string[], shortest: number): Pick<Target, "row" | "rowHas"> | undefined => {
    const cells = texts.map((text) => templated(text, params, shortest)).filter((text) => paramsIn(text).length > 0);
    const whole = cells.filter((cell) => /^\{\{[^{}]+\}\}$/.test(cell));
    if (whole.length > 0) return { row: [...new Set(whole)] };
    return cells.length > 0
      ? { rowHas: [...new Set(cells.flatMap(paramsIn))].map((name) => `{{${name}}}`) }
      : undefined;
  };
  const telling = row.filter((text) => text.length >= SHORTEST_WITHIN_TEXT);
  const lasting = subject.filter((text) => !isAge(text));
  const fixed = lasting.length > 0 ? { row: lasting.map(asText) } : {};
  return given(subject, 1) ?? given(telling, SHORTEST_WITHIN_TEXT) ?? fixed;
}

/** The row or the nearby text by which a parameter chooses among twins, or else the row that the target always has. */
function anchorOf(meaning: ActedOn, name: string, params: Params): Pick<Target, "row" | "rowHas" | "near"> {
  const row = rowOf(meaning, params);
  if (paramsIn(JSON.stringify(row)).length > 0) return row;
  const near = templated(meaning.near ?? "", params);
  if (meaning.twins && paramsIn(near).length > 0 && paramsIn(name).length === 0) return { near };
  // A name that holds a parameter picks the record by itself. The rest of that record's row would tie it to this one.
  const isOption = /^(radio|button)$/.test(meaning.role) && /^\{\{[^{}]+\}\}$/.test(name);
  return paramsIn(name).length > 0 && !meaning.twins && !isOption ? {} : row;
}

export function generalTarget(actedOn: ActedOn, params: Params): Target {
  const { area, twins, unlisted: _unlisted, ...meaning } = actedOn;
  const { subject: _, row: __, near: ___, ...rest } = mapTexts(meaning, asText);
  if (area) return { ...rest, name: "", label: undefined, beside: undefined, place: undefined };
  // A field is named after a parameter only in that parameter's row, as "Quantity of Tea" is.
  const isInGivenRow = paramsIn(JSON.stringify(rowOf(meaning, params))).length > 0;
  const isField = /field|list/.test(kindOf(meaning)) || /^(text|table)$/.test(meaning.role);
  const name = isField && !isInGivenRow ? rest.name : templated(meaning.name, params);
  const anchor = anchorOf(actedOn, name, params);
  const heading = meaning.heading && templated(meaning.heading, params);
  if (paramsIn(JSON.stringify([name, anchor])).length === 0) return { ...rest, heading, ...anchor };
  // These name the one record that was at hand. A link that all twins share would make them one.
  const isNamed = paramsIn(name).length > 0;
  const isSharedLink = [...(twins?.before ?? []), ...(twins?.after ?? [])].some((twin) => twin.href === meaning.href);
  const href = isNamed || isSharedLink ? undefined : rest.href && shapeOf(rest.href, variesWith(params));
  const form = rest.form && shapeOf(rest.form, variesWith(params));
  const own = {
    hooks: isNamed ? undefined : rest.hooks,
    id: undefined,
    testId: undefined,
    label: undefined,
    href,
    form,
  };
  const isChoice = isNamed || /\d/.test(rest.value ?? "");
  const isNumbered = /\d/.test(rest.field ?? "");
  return {
    ...rest,
    ...own,
    name,
    heading,
    ...anchor,
    ...(isChoice && { value: undefined }),
    ...(isNumbered && { field: undefined }),
  };
}

export function variesWith(params: Params, texts: string[] = []): (segment: string) => boolean {
  return (segment) =>
    Object.values(params).some((value) => wordsOf(value).join("") === wordsOf(segment).join("")) ||
    (/[A-Z]{2}/.test(segment) && texts.some((text) => text.includes(segment)));
}

/** The longest part of a message that would be the same for another booking. */
export function steadyPart(text: string, params: Params): string | undefined {
  const marked = templated(text, params, 1).replace(/\S*(\d|\{\{|…)\S*/g, "\n");
  // In a message that is put together, a capital in mid-sentence is a name, a weekday or a code.
  const pieces = marked.includes("\n") ? marked.split(/\n|(?<=[^.!?\s] )\p{Lu}\S*/u) : [marked];
  const [longest] = pieces
    .map((piece) => piece.replace(/^[^\p{L}]+|[^\p{L}]+$/gu, ""))
    .sort((a, b) => b.length - a.length);
  return longest && longest.length >= SHORTEST_TELLING ? longest : undefined;
}

/** What has to follow a step for it to have worked. */
export function conditionOf(from: string, effect: Effect, params: Params, isGiven: boolean): Condition {
  const varies = variesWith(params, effect.news);
  const accepted = effect.sent.filter(({ status = 200 }) => status < 400);
  const sends = accepted.map(({ request }) => request.replace(/ (.*)/, (_, url: string) => ` ${shapeOf(url, varies)}`));
  const moved = pathOf(effect.url) !== pathOf(from) && effect.url.startsWith("http");
  const url = shapeOf(effect.url, varies);
  return {
    sends: sends.length > 0 ? [...new Set(sends)].map(asText) : undefined,
    // Where a parameter chose the link, the page that it leads to is named after that choice.
    url: moved
      ? asText(isGiven && !url.includes("*") && sends.length === 0 ? url.replace(/[^/]+(?=\/?$)/, "*") : url)
      : undefined,
    text: effect.news?.map((text) => steadyPart(text, params)).find(Boolean),
    leaves: (sends.length > 0 && effect.targetLeft && !moved) || undefined,
  };
}
