// The entry of the script that the driver puts into an isolated world of each document, out of the page's reach.
import type { Description, Listening, ReaderApi, Refusal } from "../src/reader-api.ts";
import { noteListeners } from "./listeners.ts";
import { aim, mainRectOf, throughFrame, viewport } from "./aim.ts";
import { keyAsRead, mayBeRead } from "./chosen.ts";
import { answerClipboard, offerPaste, watchClipboard } from "./clipboard.ts";
import { hiddenInputOf } from "./code-editors.ts";
import { valueIn } from "./data/content.ts";
import { pointAt } from "./data/pointing.ts";
import { readRegion, surveyRegions } from "./data/regions.ts";
import { placeInDiagram } from "./diagrams.ts";
import { download, embeddedPdfOf } from "./embedded-pdfs.ts";
import {
  beginFill,
  endFill,
  filledValue,
  focus,
  giveFiles,
  moveCaretAfter,
  pasteCode,
  select,
  selectedCode,
  sliderValue,
} from "./fields.ts";
import { guard, pressed, unguard } from "./guard.ts";
import { clearLabels, drawLabels } from "./id-labels.ts";
import { anyKeyOf, elementOf, isArea, listingOf, uncheckedElementOf } from "./keys.ts";
import { forgetLabels } from "./labels.ts";
import { holdsText, locate } from "./locators.ts";
import { forgetGroups, meaningOf, shownNameOf } from "./meaning.ts";
import { noteMessages, takeGoneMessages, watchMessages } from "./messages.ts";
import { givenName, nameOf } from "./names.ts";
import { news } from "./news.ts";
import { belongsTo, checkPoint, listeningBodyOf } from "./parts.ts";
import { concealFocused, emptyPasswords, isPasswordField } from "./passwords.ts";
import { copySelection, fieldInFocus, pick, setPersonPresent } from "./person.ts";
import { forgetPictures } from "./pictures.ts";
import { recordFor, tellScrolls } from "./recording.ts";
import { watchRedraws } from "./redraws.ts";
import { isControl } from "./roles.ts";
import { forgetRows } from "./rows.ts";
import { areOneLink } from "./same-links.ts";
import { scrolled, scrollSpot } from "./scrolling.ts";
import { forgetBackdrops } from "./legibility.ts";
import { isFrameShown, noteSight, showings } from "./shown.ts";
import { checkedOf, isFileInput } from "./states.ts";
import { beginStep, observeRoot, stillness } from "./stillness.ts";
import { fieldWhoseListCovers } from "./suggestions.ts";
import { survey } from "./survey.ts";
import { forgetTabStops } from "./tab-stops.ts";
import { takes } from "./takers.ts";
import { activeElement, addClosedRoot, closedRootCount, closest, isFrame, parentOf } from "./tree.ts";
import { readDocument } from "./walk.ts";

const SECTIONS =
  "form, table, dl, dialog, nav, section, article, aside, header, footer, main, fieldset, [role=dialog], [role=grid]";

const LONGEST_LABEL = 120;

function forgetPage(): void {
  forgetLabels();
  forgetRows();
  forgetGroups();
  forgetBackdrops();
  forgetPictures();
  forgetTabStops();
}

function withElement<T>(key: number, use: (element: Element) => T): T | Refusal {
  forgetPage();
  const found = elementOf(key);
  return found instanceof Element ? use(found) : found;
}

function describe(target: Element): Description {
  const element = (target instanceof HTMLLabelElement && target.control) || target;
  const meaning = meaningOf(element);
  const kind = isFileInput(element) ? "file" : element.localName === "select" ? "select" : "other";
  const expanded = element.hasAttribute("aria-expanded") ? element.getAttribute("aria-expanded") === "true" : undefined;
  const codeInput = hiddenInputOf(element);
  return {
    role: codeInput ? "editor" : meaning.role,
    name: codeInput ? nameOf(codeInput, "textbox") : shownNameOf(element, meaning.name),
    listed: listingOf(element),
    place: element.textContent.trim() || givenName(element) ? "" : placeInDiagram(element),
    meaning,
    checked: checkedOf(element),
    expanded,
    password: isPasswordField(element),
    origin,
    kind,
  };
}

/** A link or a field has nothing in it to read, so it stands for the part of the page around it. */
function scopeOf(element: Element): Element {
  const holdsText = !isControl(element) && (isArea(element) || element.textContent.length > LONGEST_LABEL);
  if (holdsText || element instanceof HTMLSelectElement) return element;
  return closest(parentOf(element), (above) => above.matches(SECTIONS)) ?? parentOf(element) ?? element;
}

let pointed: Element | undefined;

const api: ReaderApi = {
  read(options) {
    forgetPage();
    if (options.within === undefined)
      return { ...readDocument(options, undefined), goneMessages: options.messages ? takeGoneMessages() : [] };
    return withElement(options.within, (element) => readDocument(options, scopeOf(element)));
  },
  describe: (key) => withElement(key, describe),
  aim: async (key, options) => withElement(key, (element) => aim(element, options)),
  throughFrame: (key, spot, mustHit) => withElement(key, (frame) => throughFrame(frame, spot, mustHit)),
  guard: (key) => guard(() => [withElement(key, (element) => element)].find((found) => found instanceof Element)),
  pressed,
  unguard,
  focus: (key, toEnd) => withElement(key, (element) => focus(element, toEnd)),
  beginFill: (key, value) => withElement(key, (element) => beginFill(element, value)),
  moveCaretAfter,
  filledValue,
  endFill,
  fieldWhoseListCovers: (key) =>
    withElement(key, (element) => {
      const field = fieldWhoseListCovers(element);
      return field ? anyKeyOf(field) : null;
    }),
  blur(key) {
    const element = uncheckedElementOf(key);
    if (element instanceof HTMLElement) element.blur();
  },
  taking: (keys, op) =>
    keys.filter((key) => {
      const element = uncheckedElementOf(key);
      return element && takes(element, op);
    }),
  pasteCode,
  selectedCode,
  sliderValue,
  listeningBody: (key) =>
    withElement(key, (element) => {
      const body = listeningBodyOf(element);
      return body ? anyKeyOf(body) : null;
    }),
  belongingTo: (listKey, keys) =>
    keys.filter((key) => {
      const [element, list] = [uncheckedElementOf(key), uncheckedElementOf(listKey)];
      return element && list && belongsTo(element, list);
    }),
  areOneLink: (keys) => areOneLink(keys.map(uncheckedElementOf)),
  checkPoint: (key, point) => withElement(key, (element) => checkPoint(element, point)),
  focused() {
    const element = activeElement();
    const inside = element && !isFrame(element) && (element !== document.body || document.body.isContentEditable);
    return inside && document.hasFocus() ? anyKeyOf(element) : null;
  },
  concealFocused,
  select: (key, values, isSecret) => withElement(key, (element) => select(element, values, isSecret)),
  giveFiles(key, files) {
    const input = uncheckedElementOf(key);
    return input && isFileInput(input)
      ? giveFiles(input, files)
      : withElement(key, (element) => giveFiles(element, files));
  },
  scrollSpot: (key, horizontal) =>
    key === null ? scrollSpot(undefined, horizontal) : withElement(key, (element) => scrollSpot(element, horizontal)),
  scrolled,
  beginStep: () => (noteMessages(), beginStep()),
  stillness,
  news: (key) => ({
    news: news(),
    ...(key !== null && { targetLeft: withElement(key, (element) => element.checkVisibility()) !== true }),
  }),
  survey: (keys) => (forgetPage(), survey(keys)),
  regions: (query) => (forgetPage(), surveyRegions(query)),
  readRegion(index, part) {
    const selectors = typeof part === "string" ? [part] : Object.values(part ?? {});
    const faulty = selectors.find((selector) => !CSS.supports(`selector(${selector})`));
    if (faulty === undefined) return readRegion(index, part);
    return { refused: "wrong_target", why: `The part ${JSON.stringify(faulty)} is not one CSS selector` };
  },
  valueIn: (key) => withElement(key, valueIn),
  pointAt: (point, kind) => (tellScrolls(), forgetPage(), pointAt(point, kind)),
  viewport,
  boxOf: (key) =>
    withElement(key, (element) => {
      element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const { x, y, width, height } = mainRectOf(element);
      return { x, y, width, height, viewport: viewport() };
    }),
  drawLabels: (labels) =>
    drawLabels(
      labels.flatMap(([key, id]): [Element, number][] => {
        const element = uncheckedElementOf(key);
        return element ? [[element, id]] : [];
      }),
    ),
  clearLabels,
  emptyPasswords,
  setPersonPresent,
  fieldInFocus,
  copySelection,
  pick,
  record: (line) =>
    recordFor(
      line === null
        ? undefined
        : {
            tell: (deed) => Reflect.get(globalThis, line)(JSON.stringify(deed)),
            describe: (element) => (forgetPage(), describe(element)),
          },
    ),
  watchMessages,
  watchClipboard,
  offerPaste,
  answerClipboard,
  awaitPointer(type) {
    pointed = undefined;
    const note = (event: Event): void => void (pointed = event.composedPath().find((node) => node instanceof Element));
    addEventListener(type, note, { capture: true, once: true, signal: AbortSignal.timeout(10_000) });
  },
  pointedAt() {
    forgetPage();
    return pointed ? anyKeyOf(pointed) : null;
  },
  tag: (key, attribute) => withElement(key, (element) => (element.setAttribute(attribute, ""), null)),
  closedRootCount,
  locate: (key, purpose) => withElement(key, (element) => locate(element, purpose)),
  examine: (key, purpose) =>
    withElement(key, (element) => {
      const description = describe(element);
      try {
        return { description, located: locate(element, purpose) };
      } catch {
        return { description };
      }
    }),
  holdsText,
  noteSight: () => (forgetPage(), noteSight()),
  isFrameShown: (key) => withElement(key, isFrameShown),
  scrollPosition: () => ({ x: scrollX, y: scrollY }),
  embeddedPdf(key) {
    const element = elementOf(key);
    const url = element instanceof Element ? embeddedPdfOf(element)?.href : undefined;
    return url ? { url, isInFrame: element instanceof HTMLAnchorElement } : null;
  },
  download,
};

/** These take or give nodes, which the driver passes by DevTools' references. */
const nodeApi = {
  node: uncheckedElementOf,
  keyOf: anyKeyOf,
  keyAsRead,
  mayBeRead,
  showings,
  learn(kinds: Listening[][], ...nodes: Node[]): void {
    for (const [index, node] of nodes.entries()) {
      if (node instanceof ShadowRoot) addClosedRoot(node);
      else if (node instanceof Element) noteListeners(node, kinds[index] ?? []);
    }
  },
  document: (): Document => document,
};

observeRoot(document);
watchRedraws();
Object.assign(globalThis, { reader: { ...api, ...nodeApi } });
