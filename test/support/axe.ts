import { AxeBuilder } from "@axe-core/playwright";

/** axe for a page without frames. It is sent once for each document, since that costs more than most runs do. */
export async function axeOn(page) {
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  return new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
}
