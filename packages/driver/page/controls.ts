// How an element that gets an id is written, given the text that was read inside it.
import type { ReadOptions } from "../src/reader-api.ts";
import type { Affordance } from "./affordances.ts";
import { codeOf } from "./code-editors.ts";
import { lineOf, placeInDiagram } from "./diagrams.ts";
import { nameOfPdf } from "./embedded-pdfs.ts";
import { hasDialogClass } from "./front.ts";
import { hintOf, iconHintOf } from "./hints.ts";
import { keyOf, noteListing } from "./keys.ts";
import {
  CELL,
  hasControls,
  inPlaceOf,
  mark,
  nameMark,
  oneLine,
  overFirstText,
  textRun,
  withoutControls,
  withoutTags,
  wordsOf,
} from "./markup.ts";
import { contentName, generatedText, givenName, isNamedByTooltip, nameOf } from "./names.ts";
import { AREA_ROLES, FIELD_ROLES, isCustomCombobox } from "./roles.ts";
import { scrollStates } from "./scrolling.ts";
import { statesOf } from "./states.ts";
import type { Shape } from "./structure.ts";
import { gist, quoted, shortened } from "./text.ts";
import { styleOf } from "./tree.ts";
import { standInLabelOf, unlinkedLabelOf } from "./unlinked-labels.ts";

const LONGEST_NAME = 120;
const LONGEST_SHAPE = 1000;
const MEDIA = new Set(["canvas", "video", "audio"]);

function isSeparator(element: Element): boolean {
  const says = ["role", "class", "data-type"].map((name) => element.getAttribute(name)).join(" ");
  return /(separator|divider)(\s|$)/i.test(says);
}

function hintMark(element: Element): string {
  const hint = hintOf(element);
  return [hint && `hint=${quoted(hint)}`, placeInDiagram(element)].filter(Boolean).join(" ");
}

/** A stylesheet may draw the one digit or letter that tells an icon from the next. A longer text is a tooltip's. */
function badgeMark(element: Element, name: string): string {
  const badge = element.querySelector("svg, img") ? generatedText(element).trim() : "";
  return /^[\p{L}\p{N}]{1,2}$/u.test(badge) && badge !== name ? `text=${quoted(badge)}` : "";
}

/** A count beside an icon does not say what it counts. */
function countHintMark(element: Element, name: string): string {
  const icon = /^\d+\+?$/.test(name) ? iconHintOf(element) : "";
  return icon && `hint=${quoted(icon)}`;
}

function labelMark(label: string): string {
  return label && `label=${quoted(label)}`;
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
  const standInLabel = role === "combobox" ? standInLabelOf(element) : "";
  const label = gist(name).includes(gist(standInLabel)) ? "" : labelMark(standInLabel);
  const states = [label, place, ...statesOf(element, role, name, options.allOptions ?? false)];
  if (options.urls) states.push(urlMark(element));
  const write = (shown: string, ...more: string[]): string =>
    mark(key, [role === "link" && shown ? "" : role, nameMark(shown), ...more, ...states]);

  if (hasControls(content) || content.includes(CELL)) {
    const given = givenName(element);
    return (given ? undefined : overFirstText(content, write)) ?? `${write(given || shortened(name, 40))} ${content}`;
  }
  const text = wordsOf(withoutTags(content));
  if (!name)
    return text && (!FIELD_ROLES.has(role) || isCustomCombobox(element, role))
      ? write(text)
      : write(
          "",
          hintMark(element),
          standInLabel ? "" : labelMark(unlinkedLabelOf(element)),
          text && `=${quoted(text)}`,
        );
  // An icon's own text often repeats the caption beside it.
  const isCaption =
    name === `${text} ${text}` || (text !== "" && isCustomCombobox(element, role) && isNamedByTooltip(element));
  noteListing(element, isCaption ? { role, name: text } : undefined);
  if (isCaption) return write(text);
  if (text === name || gist(name).includes(gist(text)))
    return write(name, countHintMark(element, name), text ? "" : badgeMark(element, name));
  return write(name, `${FIELD_ROLES.has(role) ? "" : "text"}=${quoted(text)}`);
}

/** An element that holds other things, and has an id so that it can be scrolled, read alone or dropped on. */
function writeArea(element: Element, role: string, states: string[], content: string): string {
  const name = givenName(element);
  // The captions of a diagram's shapes do not say which diagram it is.
  const isTold = name || (wordsOf(content) && !element.querySelector(":scope > svg text"));
  const hint = isTold ? "" : hintMark(element);
  return `${mark(keyOf(element, "area", name), [role, nameMark(name), hint, ...states])}\n${content}`;
}

export function writeCodeEditor(frame: Element, input: Element): string {
  const { text, length } = codeOf(frame);
  const head = mark(keyOf(frame, "area"), ["editor", nameMark(nameOf(input, "textbox")), length]);
  return `${head}\n${textRun(text, "preserve")}`;
}

export function writePdf(element: Element, url: URL): string {
  return `\n${mark(keyOf(element, "area"), ["pdf", nameMark(shortened(nameOfPdf(element, url), LONGEST_NAME))])}\n`;
}

/** A dialog or a pane listens for the sake of what it holds, and its first text is no name for it. */
function isPanel(element: Element): boolean {
  if (styleOf(element).cursor === "pointer") return false;
  return hasDialogClass(element) || element.getBoundingClientRect().height > innerHeight / 2;
}

function writeAffordance(element: Element, { kind: affordance, invited }: Affordance, content: string): string {
  const write = (name: string, hint = ""): string => {
    const key = keyOf(element, "thing");
    noteListing(element, { role: affordance, name });
    return mark(key, [affordance, nameMark(name), hint, ...statesOf(element, "link", name, false)]);
  };
  const text = wordsOf(withoutTags(withoutControls(content)));
  const given = text && isNamedByTooltip(element) ? "" : givenName(element);

  if (!hasControls(content) && !content.includes(CELL) && text.length <= LONGEST_NAME) {
    const name = given || text || contentName(element);
    if (!name && (affordance === "hoverable" || (affordance === "clickable" && isSeparator(element)))) return content;
    const more = !name ? hintMark(element) : text && gist(text) !== gist(name) ? `text=${quoted(text)}` : "";
    return inPlaceOf(content, write(name, more));
  }
  const isRow = element.matches("tr, li, [role=row], [role=listitem]");
  if (affordance === "clickable" && !isRow && ((!invited && text.length > LONGEST_NAME) || isPanel(element)))
    return content;
  return overFirstText(content, write) ?? (affordance === "draggable" ? `${write(given)} ${content}` : content);
}

function writeImageMap({ useMap }: HTMLImageElement, options: ReadOptions): string {
  const map = [...document.querySelectorAll("map")].find(({ name }) => `#${name}` === useMap);
  return [...(map?.querySelectorAll("area[href]") ?? [])]
    .map((area) => writeControl(area, "link", "", options))
    .join(" ");
}

/** For an element in sight that is no control by its role: its content, with an id if a person could use it all the same. */
export function writeWithoutRole(
  element: Element,
  { role, inControl }: Shape,
  scrolls: boolean,
  affordance: Affordance | undefined,
  content: string,
  options: ReadOptions,
): string {
  const tag = element.localName;
  if (MEDIA.has(tag)) return writeArea(element, tag, [], "");
  if (tag === "img" && element instanceof HTMLImageElement && element.useMap)
    return content + writeImageMap(element, options);
  const isArea = AREA_ROLES.has(role) && !inControl && givenName(element) !== "";
  if (scrolls && !inControl) return writeArea(element, isArea ? role : "", scrollStates(element), content);
  if (affordance?.kind === "dropzone") return writeArea(element, "dropzone", [], content);
  if (affordance && (affordance.invited || !isArea)) {
    const written = writeAffordance(element, affordance, role === "img" ? "" : content);
    // A shape shares a line with its own ports, and with no other shape's.
    const isShape =
      element instanceof SVGGElement && written !== content && (lineOf(element) ?? element.textContent.trim());
    return isShape ? `\n${oneLine(written, LONGEST_SHAPE)}\n` : written;
  }
  return isArea ? writeArea(element, role, [], content) : content;
}
