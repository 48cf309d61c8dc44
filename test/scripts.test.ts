import { expect, test } from "vitest";
import { useStage } from "./support/stage.ts";

const open = useStage();
const SHOP = `<title>Shop</title><label>Search <input placeholder="Any word" data-testid="q"></label><input type="password" aria-label="Pin" value="4471">
  <ul>${["Tea", "Jam", "Rye"].map((name) => `<li><span>${name}</span> <button onclick="record('${name}')">Add</button>`).join("")}</ul>
  <select aria-label="Size"><option value="s">Small<option value="l">Large</select><input type="checkbox" aria-label="Gift">
  <iframe src="/frame"></iframe><a href="/next">Next</a>`;
const PAGES = { "/frame": `<button onclick="record('framed')">Pay</button>`, "/next": "<h1>Thanks</h1>" };

test("a script does what models write in Playwright", async () => {
  const { code, id, records } = await open(SHOP, PAGES);
  const { text } = await code(`
    await page.getByLabel("Search").fill("te");
    await page.keyboard.type("a");
    await expect(page.getByPlaceholder(/any/i)).toHaveValue("tea");
    await page.getByRole("listitem").filter({ hasText: "Jam" }).getByRole("button", { name: "Add" }).click();
    await page.locator("li", { has: page.getByText("Rye") }).locator("button").click();
    await page.getById(${id("Add")}).click();
    await page.frameLocator("iframe").getByRole("button").click();
    await page.selectOption("select", { label: "Large" });
    await page.getByRole("checkbox").check();
    await expect(page.getByRole("checkbox")).toBeChecked();
    await expect(page.locator("li")).toHaveCount(3);
    await expect(page.getByText("Sold out")).not.toBeVisible();
    const names = [];
    for (const item of await page.locator("li span").all()) names.push(await item.textContent());
    const box = await page.getById(${id("Add")}).boundingBox();
    await page.mouse.click(box.x + 5, box.y + 5);
    console.log(await page.title(), { sum: await page.evaluate(([a, b]) => a + b, [1, 2]) }, await page.evaluate("document.querySelector('select').value"));
    console.log(await page.$$eval("li", (items) => items.length), await page.getByTestId("q").evaluate((input) => input.value));
    await new Promise((resolve) => setTimeout(resolve, 10));
    await page.click("text=Next");
    await page.waitForURL("**/next");
    await expect(page).toHaveURL(/next$/);
    await page.waitForSelector("h1");
    return { names, at: page.url().split("/").pop() };`);
  expect(text).toContain('log: Shop {"sum":3} l\nlog: 3 tea\nReturned: {"names":["Tea","Jam","Rye"],"at":"next"}');
  expect(text).toContain("# Thanks");
  await expect.poll(() => records).toEqual(["Jam", "Rye", "Tea", "framed", "Tea"]);
});

test("a whole function, and a call that is not awaited, work too", async () => {
  const { code, records } = await open(SHOP, PAGES);
  expect((await code(`async (page) => { return await page.title() }`)).text).toContain("Returned: Shop");
  await code(`page.getByRole("button").first().click()`);
  await expect.poll(() => records).toEqual(["Tea"]);
});

test("an error names its line and its cause, and what is refused names what works", async () => {
  const { code, records } = await open(SHOP, PAGES);
  for (const [line, expected, says] of [
    [`await page.getByRole("button", { name: "Add" }).click()`, "ambiguous", "resolved to 3 elements"],
    [`await page.getByText("Nowhere").click()`, "not_found", "getByText('Nowhere')"],
    [`await expect(page.locator("li")).toHaveCount(9, { timeout: 100 })`, "expect_failed", "got 3"],
    [`await page.screenshot({ path: "x.png" })`, "refused", "browser_screenshot"],
    [`await page.context().cookies()`, "refused", "out of reach"],
    [`await page.getByLabel("Pin").inputValue()`, "refused", "password"],
    [`await page.getByRoll("button")`, "refused", "getByRole"],
    [`document.title`, "refused", "page.evaluate"],
    [`await page.evaluate(() => missing())`, "script_error", "missing is not defined"],
    [`null.size`, "script_error", "TypeError"],
    [`const = 1`, "script_error", "SyntaxError"],
  ]) {
    const result = await code(`const first = 1;\n${line};\nawait page.getByRole("button").first().click()`);
    expect(result, line).toMatchObject({ code: expected, text: expect.stringContaining(says) });
    expect(result.text).toContain("At line 2 (");
  }
  expect(records).toEqual([]);
});

test("act and extract say that they need a model", async () => {
  const { run } = await open("<button>Go</button>");
  for (const op of ["act", "extract"])
    expect(await run({ op, instruction: "go" })).toMatchObject({
      code: "setup",
      text: expect.stringContaining("set model in defineBrowser"),
    });
});
