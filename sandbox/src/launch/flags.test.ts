import { expect, test } from "vitest";
import { testPool, testSite } from "../../test/harness.ts";

test("sites see an ordinary browser in the declared language and time zone", async () => {
  const site = await testSite();
  const { attachment: browser } = await testPool({
    definition: { locale: "fr-CA", timeZone: "Asia/Tokyo" },
  }).pool.acquire("aa");
  const page = await browser.open(site.url);
  const seen = await page.evaluate(() => ({
    language: navigator.language,
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    webdriver: navigator.webdriver,
    mouse: matchMedia("(hover: hover)").matches,
  }));
  expect(seen).toEqual({ language: "fr-CA", timeZone: "Asia/Tokyo", webdriver: false, mouse: true });
  expect(site.requests[0].headers["accept-language"]).toBe("fr-CA,fr;q=0.9");
  expect(JSON.stringify(site.requests[0].headers)).not.toMatch(/headless/i);
});

test("a page is loaded when it is visited: not before, and not from the back/forward cache", async () => {
  const rules = `<script type=speculationrules>{"prerender":[{"urls":["/early"]}]}</script>`;
  const site = await testSite((_, response) => response.end(rules));
  const { attachment: browser } = await testPool().pool.acquire("aa");
  const page = await browser.open(site.url);
  await page.evaluate("window.kept = true");
  await page.goto(`${site.url}/next`);
  await page.goBack();
  expect(await page.evaluate("window.kept")).toBeUndefined();
  expect(site.requests.map(({ url }) => url)).not.toContain("/early");
});

test("WebGL draws, also with thousands of textures", async () => {
  const site = await testSite();
  const { attachment: browser } = await testPool().pool.acquire("aa");
  const page = await browser.open(site.url);
  const pixel = await page.evaluate(() => {
    const gl = document.createElement("canvas").getContext("webgl2");
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.clearColor(0, 1, 0, 1);
    window.textures = Array.from({ length: 5000 }, () => {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 4, 4);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      gl.clear(gl.COLOR_BUFFER_BIT);
      return texture;
    });
    const read = new Uint8Array(4);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, read);
    return [...read];
  });
  expect(pixel).toEqual([0, 255, 0, 255]);
});
