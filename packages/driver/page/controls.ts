// How an element that gets an id is written, given the text that was read inside it.
import type { ReadOptions } from "../src/reader-api.ts";
import type { Affordance } from "./affordances.ts";
import { hintOf } from "./hints.ts";
import { keyOf } from "./keys.ts";
import { CELL, hasControls, mark, nameMark, overFirstText, withoutControls, wordsOf } from "./markup.ts";
import { contentName, givenName, nameOf } from "./names.ts";
import { FIELD_ROLES } from "./roles.ts";
import { statesOf } from "./states.ts";
import { gist, quoted, shortened } from "./text.ts";

const LONGEST_NAME = 120;

function hintMark(element: Element): string {
  const hint = hintOf(element);
  return hint && `hint=${quoted(hint)}`;
}

function urlMark(element: Element): string {
  const url =
    element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement ? URL.parse(element.href) : null;
  if (!url) return "";
  return `url=${quoted(shortened(url.origin === location.origin ? url.href.slice(url.origin.length) : url.href, 500))}`;
}

export function writeControl(
  element: Element,
  role: string,
  content: string,
  options: ReadOptions,
  place = "",
): string {
  const name = nameOf(element, role);
  const key = keyOf(element, "thing", name);
  const states = [place, ...statesOf(element, role, name, options.allOptions ?? false)];
  if (options.urls) states.push(urlMark(element));
  const write = (shown: string, ...more: string[]): string =>
    mark(key, [role === "link" && shown ? "" : role, nameMark(shown), ...more, ...states]);

  if (hasControls(content) || content.includes(CELL)) {
    const given = givenName(element);
    return (given ? undefined : overFirstText(content, write)) ?? `${write(given || shortened(name, 40))} ${content}`;
  }
  const text = wordsOf(content);
  if (!name)
    return text && !FIELD_ROLES.has(role) ? write(text) : write("", hintMark(element), text && `=${quoted(text)}`);
  if (text === name || gist(name).includes(gist(text))) return write(name);
  return write(name, `${FIELD_ROLES.has(role) ? "" : "text"}=${quoted(text)}`);
}

/** An element that holds other things, and has an id so that it can be scrolled, read alone or dropped on. */
export function writeArea(element: Element, role: string, states: string[], content: string): string {
  const name = givenName(element);
  const hint = name || wordsOf(content) ? "" : hintMark(element);
  return `${mark(keyOf(element, "area", name), [role, nameMark(name), hint, ...states])}\n${content}`;
}

/** `invited`: it looks clickable. Otherwise it only has a listener, which is often there for what it holds. */
export function writeAffordance(element: Element, affordance: Affordance, invited: boolean, content: string): string {
  const write = (name: string, hint = ""): string =>
    mark(keyOf(element, "thing"), [affordance, nameMark(name), hint, ...statesOf(element, "link", name, false)]);
  const text = wordsOf(withoutControls(content));
  const given = givenName(element);

  if (!hasControls(content) && !content.includes(CELL) && text.length <= LONGEST_NAME) {
    const name = text || given || contentName(element);
    if (!name && affordance === "hoverable") return content;
    return write(name, !name ? hintMark(element) : given && gist(given) !== gist(name) ? `hint=${quoted(given)}` : "");
  }
  const isRow = element.matches("tr, li, [role=row], [role=listitem]");
  if (affordance === "clickable" && !invited && !isRow && text.length > LONGEST_NAME) return content;
  return overFirstText(content, write) ?? (affordance === "draggable" ? `${write(given)} ${content}` : content);
}
