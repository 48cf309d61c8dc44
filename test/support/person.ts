import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";

/** Each window would start two renderers for an address bar that nobody sees. The rest are Playwright's, which this replaces. */
const UNUSED_FEATURES =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess," +
  "PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,LensOverlay,Translate";
export const LEAN = `--disable-features=${UNUSED_FEATURES}`;

/** The browser in which a person has Studio open. `faults` gathers page errors and breaches of the CSP. */
export async function openPersonsBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.WINDOWSEAT_CHROMIUM || onPath.find((path) => existsSync(path));
  const browser = await chromium.launch({
    args: [LEAN],
    ...(executablePath ? { executablePath } : { channel: "chrome" }),
  });
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 } });
  const faults: string[] = [];
  context.setDefaultTimeout(40_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  return { page: await context.newPage(), context, faults, close: () => browser.close() };
}

/** The live view, once it shows a frame. */
export async function liveView(page: Page) {
  const view = page.getByLabel("Live browser").and(page.locator("[aria-busy=false]"));
  await view.waitFor();
  return view;
}

/** Clicks the point that the agent's browser, 1280 pixels wide, has at `x`, `y`. */
export async function clickInView(page: Page, x: number, y: number) {
  const view = await liveView(page);
  const scale = (await view.evaluate((element) => element.clientWidth)) / 1280;
  await view.click({ position: { x: x * scale, y: y * scale } });
}
