// What a person means by pointing at a place in order to read it.
import type { Meaning, OutputKind } from "@windowseat/protocol";
import type { Box, Point, Pointed } from "../../src/reader-api.ts";
import { editorAround } from "../code-editors.ts";
import { anyKeyOf } from "../keys.ts";
import { meaningOf } from "../meaning.ts";
import { controlAround } from "../pressed-control.ts";
import { FIELD_ROLES, roleOf } from "../roles.ts";
import { checkedOf, isField } from "../states.ts";
import { closest, elementAt, isFrame } from "../tree.ts";
import { itemsOf, valueIn } from "./content.ts";
import { isList, outermost, Regions, selectorOf } from "./regions.ts";

const MOST_BESIDE = 12;

function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** A selector that picks the pointed part in each item, if the part is less than its item. */
function partOf(hit: Element, list: Element): string | undefined {
  const items = itemsOf(list);
  const item = items.find((each) => each.contains(hit));
  if (!item || hit.textContent.trim() === item.textContent.trim()) return undefined;
  const chain: Element[] = [];
  for (let at: Element | null = hit; at && at !== item; at = at.parentElement) chain.unshift(at);
  const nth = (element: Element): string =>
    `${element.localName}:nth-child(${[...(element.parentElement?.children ?? [])].indexOf(element) + 1})`;
  const path = `:scope > ${chain.map(nth).join(" > ")}`;
  const choices = [selectorOf(hit), selectorOf(outermost(hit)), chain.slice(-2).map(selectorOf).join(" > ")];
  return choices.find((selector) => items.every((each) => each.querySelectorAll(selector).length === 1)) ?? path;
}

/** Among lists inside lists, such as a row's labels, a person most likely means the one with the most items. */
function listAround(hit: Element): Element | undefined {
  const lists: Element[] = [];
  for (let at = hit.parentElement; at; at = at.parentElement) if (isList(at)) lists.push(at);
  return lists.sort((a, b) => itemsOf(b).length - itemsOf(a).length)[0];
}

function regionAt(hit: Element, role: "text" | "list" | "table"): Pointed | null {
  const regions = new Regions({ role });
  const known = new Set(regions.elements);
  const element = role === "list" ? listAround(hit) : closest(hit, (above) => known.has(above));
  const all = regions.describe();
  const index = element ? regions.elements.indexOf(element) : -1;
  const described = all[index];
  if (!element || !described) return null;
  const { before: _, text, columns: __, row, ...own } = described;
  const fellows = all.filter((other) => other !== described && other.hooks?.[0] === own.hooks?.[0]);
  const beside = [...new Set(fellows.map(({ name }) => name))].filter((name) => name && name !== own.name);
  // A row matters only where other rows have the same text in them, and what is read cannot be what finds it.
  const twins = fellows.filter((other) => other.name === own.name && other.row && String(other.row) !== String(row));
  const rest = twins.length > 0 ? row?.filter((each) => each !== text) : undefined;
  const subject = rest?.find((each) => !twins.some((twin) => twin.row?.includes(each)));
  const meaning: Meaning = {
    ...own,
    row: rest,
    subject: subject ? [subject] : rest,
    beside: beside.length > 0 ? beside.slice(0, MOST_BESIDE) : undefined,
  };
  const part = role === "list" ? partOf(hit, element) : undefined;
  return { meaning, part, box: boxOf(element), content: regions.contentOf(element, part) };
}

/** Without `kind`, a field gives its value and anything else its text. With `control`, the control there is meant. */
export function pointAt(
  { x, y }: Point,
  kind: OutputKind | "control" | null,
): Pointed | { frame: number; origin: Point } | null {
  const hit = elementAt(x, y);
  if (!hit) return null;
  if (isFrame(hit)) {
    const box = boxOf(hit);
    return { frame: anyKeyOf(hit), origin: { x: box.x + hit.clientLeft, y: box.y + hit.clientTop } };
  }
  const control = editorAround(hit) ?? controlAround(hit);
  const holdsValue =
    control &&
    (isField(control) || FIELD_ROLES.has(roleOf(control)) || checkedOf(control) !== undefined || editorAround(hit));
  const wanted = kind ?? (holdsValue ? "value" : "text");
  if (wanted !== "value" && wanted !== "control") return regionAt(hit, wanted);
  const content = control && valueIn(control);
  return control && content ? { meaning: meaningOf(control), box: boxOf(control), content } : null;
}
