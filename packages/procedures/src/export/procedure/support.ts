// Functions that only the export of a procedure needs. Each may call those that come after it.
export const PROCEDURE_SUPPORT: Record<string, { code: string }> = {
  form: {
    code: `// Leaves out the forms that are sent to another address.
function form(page, name) {
  return page.locator("form[action*=" + JSON.stringify(name) + "], form:not([action*='/'])");
}`,
  },
  inRow: {
    code: String.raw`// The control in the smallest element that also shows these texts, as whole words.
function inRow(control, ...texts) {
  const whole = (text) => new RegExp("(?<![\\p{L}\\p{N}])" + text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + "(?![\\p{L}\\p{N}])", "u");
  const page = control.page();
  const holders = texts.reduce((found, text) => found.filter({ has: page.getByText(whole(text)) }), page.locator("*"));
  return holders.filter({ has: control }).last().locator(control);
}`,
  },
  pick: {
    code: `// For a list that the page draws itself.
async function pick(list, ...values) {
  for (const value of values) {
    const item = list.page().getByText(value, { exact: true }).filter({ visible: true });
    const inList = list.locator(item);
    if (!(await inList.isVisible())) await list.click();
    await ((await appears(inList)) ? inList : item.last()).click();
  }
}`,
  },
  appears: {
    code: `function appears(control) {
  return control.first().waitFor({ timeout: 2000 }).then(() => true, () => false);
}`,
  },
  isYes: {
    code: `function isYes(text) {
  return /^(true|1|yes|on|y|enabled)$/i.test(String(text).trim());
}`,
  },
  tabAt: {
    code: `// Without an index, the newest tab, which a click may still be opening.
async function tabAt(page, index) {
  const tabs = () => page.context().pages();
  await expect.poll(() => tabs().length).toBeGreaterThan(index ?? 1);
  return tabs().at(index ?? -1);
}`,
  },
  asAPerson: {
    code: `// Save what a person did with: npx playwright open --save-storage=storage-state.json
async function asAPerson(page, reason) {
  await test.step("Handoff: " + reason, async () => {
    await page.context().setStorageState(process.env.STORAGE_STATE ?? "storage-state.json");
    await page.reload();
  });
}`,
  },
  acceptedRequest: {
    code: `async function acceptedRequest(page, ...requests) {
  const isMeant = (answer) => requests.some(([method, address]) => answer.request().method() === method && address.test(answer.url()));
  expect((await page.context().waitForEvent("response", isMeant)).status()).toBeLessThan(400);
}`,
  },
  readPages: {
    code: `async function readPages(read, next, most) {
  const pages = [await read()];
  while ((await next.first().isVisible()) && (await next.first().isEnabled())) {
    expect(pages.length, "the number of pages").toBeLessThan(most);
    await next.first().click();
    await expect.poll(() => read().catch(() => pages.at(-1))).not.toEqual(pages.at(-1));
    pages.push(await read());
  }
  return pages.flat();
}`,
  },
  readTable: {
    code: String.raw`async function readTable(table, columns) {
  const [titles, ...rows] = await table.evaluate((element) =>
    [...element.querySelectorAll("tr, [role=row]")].map((row) => [...row.children].map((cell) => cell.innerText.replace(/\s+/g, " ").trim())),
  );
  const keys = columns ?? titles.filter(Boolean);
  expect(titles).toEqual(expect.arrayContaining(keys));
  return rows.map((cells) => Object.fromEntries(keys.map((key) => [key, cells[titles.indexOf(key)]])));
}`,
  },
  readList: {
    code: String.raw`// A part is a CSS selector, or one for each column.
function readList(list, part) {
  return list.evaluate((element, wanted) => {
    const textOf = (item, selector) => (selector ? item.querySelector(selector) : item)?.innerText.replace(/\s+/g, " ").trim() ?? "";
    const rowOf = (item) => Object.fromEntries(Object.entries(wanted).map(([key, selector]) => [key, textOf(item, selector)]));
    return [...element.children].map((item) => (typeof wanted === "object" ? rowOf(item) : textOf(item, wanted)));
  }, part);
}`,
  },
  readText: {
    code: String.raw`function readText(target) {
  return target.evaluate((element) => {
    if (element.matches("[type=checkbox], [type=radio]")) return String(element.checked);
    if (element.matches("select")) return element.selectedOptions[0]?.label ?? "";
    return element.matches("input, textarea") ? element.value : element.innerText.replace(/\s+/g, " ").trim();
  });
}`,
  },
};
