import { join } from "node:path";
import { expect } from "vitest";
import { axeOn } from "./axe.ts";

export const SIZES = { desktop: { width: 1280, height: 860 }, phone: { width: 390, height: 780 } };

/** Holds the screen to axe and to its width, light on a desktop and dark on a phone. SCREENSHOTS names a folder. */
export async function inspectScreen(page, name) {
  const folder = process.env.SCREENSHOTS;
  const views = [
    ["phone", "dark"],
    ...(folder
      ? [
          ["desktop", "dark"],
          ["phone", "light"],
        ]
      : []),
    ["desktop", "light"],
  ];
  for (const [size, colorScheme] of views) {
    await page.setViewportSize(SIZES[size]);
    await page.emulateMedia({ colorScheme });
    const { violations } = await (await axeOn(page)).analyze();
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect.soft(serious.map(({ id, nodes }) => `${name}, ${size}: ${id} at ${nodes[0].html}`)).toEqual([]);
    const tooWide = await page
      .locator("html, main, .thread")
      .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
    expect.soft(tooWide, `${name}, ${size}`).toBe(0);
    if (folder) await page.screenshot({ path: join(folder, `${name}-${size}-${colorScheme}.png`) });
  }
}
