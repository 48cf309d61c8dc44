import { LIMITS, megabytes, WindowseatError, type ToolInput } from "@windowseat/protocol";
import { withDeadline, type CallContext } from "@windowseat/runtime";
import { inViewport } from "./actions/aiming.ts";
import { accepted } from "./actions/refusals.ts";
import { elementInTab } from "./actions/targets.ts";
import type { Box } from "./reader-api.ts";
import { controlsOf } from "./snapshot/lines.ts";
import { readPage } from "./snapshot/read-page.ts";
import { look } from "./tabs/looking.ts";
import type { Tab } from "./tabs/tab.ts";
import type { BrowserWindow } from "./tabs/window.ts";

export interface Screenshot {
  text: string;
  url: string;
  image: { mimeType: string; data: string };
}

const DEFAULT_QUALITY = 70;
const MOST_LABELS = 2000;

async function boxOfElement(window: BrowserWindow, tab: Tab, id: number): Promise<Box> {
  const { document, key } = elementInTab(window, tab, id);
  const box = accepted(`Id ${id}`, await document.call("boxOf", key));
  if (box.width < 1 || box.height < 1)
    throw new WindowseatError("not_visible", `Id ${id} takes up no room on the page. Take the screenshot without id.`);
  const from = accepted(`Id ${id}`, await inViewport(tab, document, box, false));
  const to = accepted(
    `Id ${id}`,
    await inViewport(tab, document, { ...box, x: box.x + box.width, y: box.y + box.height }, false),
  );
  return { x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y };
}

async function drawLabels({ ids }: BrowserWindow, tab: Tab): Promise<void> {
  const controls = (await readPage(tab, ids)).lines.flatMap(controlsOf).slice(0, MOST_LABELS);
  for (const [serial, own] of Map.groupBy(controls, (control) => control.serial)) {
    await ids.documentOf(serial)?.call(
      "drawLabels",
      own.map(({ key }) => [key, ids.idOf(serial, key)]),
    );
  }
}

async function capture(
  window: BrowserWindow,
  tab: Tab,
  { id, fullPage, labels, type = "jpeg", quality = DEFAULT_QUALITY }: ToolInput<"browser_screenshot">,
): Promise<Screenshot> {
  const element = id === undefined ? undefined : await boxOfElement(window, tab, id);
  const { cssContentSize, cssVisualViewport: view } = await tab.session.send("Page.getLayoutMetrics");
  const area = element
    ? { ...element, x: element.x + view.pageX, y: element.y + view.pageY }
    : fullPage
      ? cssContentSize
      : undefined;
  const [width, height] = [area?.width ?? 0, area?.height ?? 0].map((side) =>
    Math.min(Math.ceil(side), LIMITS.screenshotSidePixels),
  );
  const clip = area && width && height ? { x: area.x, y: area.y, width, height, scale: 1 } : undefined;
  const captureBeyondViewport = Boolean(area && (area.height > view.clientHeight || area.width > view.clientWidth));
  try {
    if (labels) await drawLabels(window, tab);
    const { data } = await tab.session.send("Page.captureScreenshot", {
      format: type,
      quality: type === "jpeg" ? quality : undefined,
      clip,
      captureBeyondViewport,
    });
    if (Buffer.byteLength(data, "base64") > LIMITS.screenshotBytes) {
      throw new WindowseatError(
        "too_large",
        `The screenshot is larger than ${megabytes(LIMITS.screenshotBytes)}. Take it as jpeg, at a lower quality, or of a smaller area.`,
      );
    }
    const { viewport } = window.source.definition;
    const cut =
      area && area.height > LIMITS.screenshotSidePixels
        ? ` It is cut off; the whole is ${Math.round(area.height)} pixels high.`
        : "";
    const subject = clip
      ? `${id === undefined ? "The whole page" : `Element ${id}`}, ${width} by ${height}.${cut}`
      : `The viewport, ${viewport.width} by ${viewport.height}.`;
    return { text: `${subject} ${tab.url.slice(0, 300)}`, url: tab.url, image: { mimeType: `image/${type}`, data } };
  } finally {
    if (labels) await tab.frames.askAll((document) => document.call("clearLabels"));
  }
}

export function screenshot(
  window: BrowserWindow,
  input: ToolInput<"browser_screenshot">,
  context: CallContext,
): Promise<Screenshot> {
  return look(window, context, (tab) => capture(window, tab, input));
}

/** Text stays legible at this quality, and the picture is most of what a call leaves in the store. */
const THUMBNAIL = { quality: 2, withinMs: 2000 };

/** The viewport as it is, for the timeline. There is none of a page that a person holds or has typed into. */
export async function thumbnail(window: BrowserWindow): Promise<Buffer | undefined> {
  const tab = window.current;
  const isPrivate = (): boolean => window.held || Boolean(tab?.past.confidential);
  if (!tab || isPrivate() || window.tabWithDialog || tab.loading.destination) return undefined;
  // Scaling it down would resize the page for a moment, under the next step's feet.
  const capture = tab.session.send("Page.captureScreenshot", { format: "webp", quality: THUMBNAIL.quality });
  const shot = await withDeadline(capture, THUMBNAIL.withinMs, "").catch(() => undefined);
  return shot && !isPrivate() ? Buffer.from(shot.data, "base64") : undefined;
}
