// Studio for whoever is on call, on a server with 5,000 threads of 500 users.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { parseDefinition, readSettings } from "../packages/protocol/src/index.ts";
import { openSqliteStore } from "../packages/service/src/store/sqlite/sqlite-store.ts";
import { momentEntry } from "../packages/service/src/timeline/entries.ts";
import { summaryAfter } from "../packages/service/src/timeline/summary.ts";
import { cleanUp, newFolder, startServer } from "./support/command.ts";
import { openPersonsBrowser } from "./support/person.ts";
import { inspectScreen, SIZES } from "./support/screens.ts";
import { startSite } from "./support/stage.ts";

const KEY = "a-key-for-these-tests";
const HOSTILE = "<img src=x onerror=alert(1)><script>alert(2)</script>";
const OPTIONS = { scope: "user", localhost: true, humanOnly: ["POST http://127.0.0.1:*/pay"] };
let site, server, person, page;

const button = (name) => page.getByRole("button", { name, exact: true });
const open = (screen) => page.goto(`${server.url}/#${screen}`);
const entries = () => page.getByRole("region", { name: "Timeline" }).getByRole("listitem");
const results = () => page.getByRole("region", { name: "Results" }).getByRole("heading");

async function api(path, body?) {
  const init = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
  return (await fetch(server.url + path, { ...init, headers: { authorization: `Bearer ${KEY}` } })).json();
}
const call = (tool, input) => api(`/v1/threads/booking/tools/${tool}`, { userId: "ann", input });
const run = (...actions) => call("browser_run", { actions });

/** Each user has ten threads, of which the fourth failed. The very first has 520 entries. */
async function seed(env) {
  const store = openSqliteStore(parseDefinition(OPTIONS), readSettings(env));
  for (let index = 0; index < 5000; index++) {
    const thread = await store.threads.claim({ threadId: `job-${index}`, userId: `user-${index % 500}@shop.example` });
    const outcome = Math.floor(index / 500) === 3 ? "failed" : "done";
    const entry = { ...momentEntry("browser_run", outcome, `opened order ${index}`), site: `shop${index % 7}.example` };
    await store.timeline.changeSummary(thread, (summary) => summaryAfter(summary, entry));
    if (index === 1623) await store.timeline.add(thread, entry);
    for (let made = 0; index === 0 && made < 520; made++)
      await store.timeline.add(thread, momentEntry("browser_run", "done", `step ${made}`));
  }
  await store.close();
}

beforeAll(async () => {
  site = await startSite({
    "/": `<h1>Table for two</h1><button>${HOSTILE.replaceAll("<", "&lt;")}</button><form method=post action=/pay><button>Pay</button></form>`,
  });
  const env = { WINDOWSEAT_API_KEY: KEY, WINDOWSEAT_SECRET_KEY: KEY, WINDOWSEAT_DATA_DIR: newFolder() };
  await seed(env);
  const cwd = newFolder({
    "browser.ts": `import { defineBrowser } from "windowseat"; defineBrowser(${JSON.stringify(OPTIONS)});`,
  });
  [server, person] = await Promise.all([startServer(["serve", "--no-jail"], { cwd, env }), openPersonsBrowser()]);
  page = person.page;
  page.setDefaultTimeout(20_000);
}, 120_000);
afterEach(() => expect(person.faults).toEqual([]));
afterAll(async () => {
  await person?.close();
  await cleanUp();
  site?.close();
});

test("only an operator's key signs in, a refusal leaves the focus in the field, and signing out forgets the key", async () => {
  const keyOf = async (kind, more = {}) => (await api("/v1/keys", { name: "night-shift", kind, ...more })).key;
  const field = page.getByLabel("Operator's key");
  await page.goto(server.url);
  for (const [key, refusal] of [
    [await keyOf("backend"), "does not open Studio"],
    ["wrong", "did not accept"],
    [await keyOf("user", { userId: "ann" }), "does not open Studio"],
  ]) {
    await field.fill(key);
    await button("Open Studio").click();
    await page.getByRole("alert").getByText(refusal).waitFor();
    expect(await field.evaluate((input) => input === document.activeElement)).toBe(true);
  }
  await inspectScreen(page, "key-refused");
  const operator = await keyOf("operator");
  await field.fill(operator);
  await page.keyboard.press("Enter");
  await button("Sign out").click();
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(operator);
  await field.fill(operator);
  await page.keyboard.press("Enter");
  await button("Sign out").waitFor();
});

test("on a phone, one user's failed job is a search and a tap away", async () => {
  await page.setViewportSize(SIZES.phone);
  await open("threads");
  await page.getByText("Page 1, and more follow").waitFor();
  await page.getByLabel("User").fill("user-123@");
  await page.getByLabel("Outcome").selectOption("Failed");
  await button("Search").click();
  await expect.poll(() => results().allInnerTexts(), { timeout: 20_000 }).toEqual(["job-1623 Failed"]);
  await results().click();
  await entries().getByText("opened order 1623").waitFor();
  await page.goBack();
  await results().waitFor();
  await inspectScreen(page, "search");
  await page.getByLabel("Last used before").fill("2020-01-01T00:00");
  await button("Search").click();
  await page.getByText("No thread matches").waitFor();
  await open("threads&user=user-123@&site=shop4");
  await expect.poll(() => results().allInnerTexts(), { timeout: 20_000 }).toEqual(["job-3623 Done", "job-123 Done"]);
});

test("no list is read whole, and each says that more follow", async () => {
  expect(JSON.stringify(await api("/studio/overview?thread=job-0")).length).toBeLessThan(2000);
  await open("browsers");
  const owners = () => page.getByRole("article").getByRole("heading").allInnerTexts();
  await page.getByText("Page 1, and more follow").waitFor();
  const first = await owners();
  await button("Older").click();
  await expect.poll(async () => new Set([...first, ...(await owners())]).size).toBe(60);
  await page.getByLabel("Owner's whole id").fill("user-7@shop.example");
  await button("Search").click();
  await expect.poll(owners).toEqual(["user-7@shop.example Stopped"]);
  await page.getByRole("link", { name: "See all threads" }).waitFor();
  await inspectScreen(page, "browsers-search");

  await open("thread=job-0");
  for (let shown = 50; shown < 520; shown += 50) {
    await expect.poll(() => entries().count()).toBe(shown);
    await button("Show older").click();
  }
  await entries().getByText("step 0", { exact: true }).waitFor();
  expect(await button("Show older").count()).toBe(0);
  await button("Play back").click();
  await page.getByText(/^\d+ of 520$/).waitFor();
});

test("a job's entries say what became of them, and it is played back and saved without its handoff", async () => {
  const pictured = () => api("/studio/thread/timeline?thread=booking").then((all) => all.at(-1).hasThumbnail);
  await run({ op: "goto", url: site.url }, { op: "click", name: HOSTILE });
  await expect.poll(pictured).toBe(true);
  await run({ op: "click", name: "Pay" });
  const { artifact } = await call("browser_handoff", { reason: "private-reason" });
  await open("inbox");
  await page.getByRole("article").getByText("ann", { exact: true }).waitFor();
  await inspectScreen(page, "inbox-user");
  await call("browser_snapshot", {});
  await api(`/v1/handoffs/${artifact.id}/end`, { state: "declined", note: "private-note" });
  expect((await call("browser_snapshot", {})).text).toContain("private-note");
  await open("thread=booking");
  const waiting = run({ op: "wait", text: "Never shown" });
  await entries().first().getByText("Running", { exact: true }).waitFor();
  await button("Stop call").click();
  await waiting;
  await api("/v1/threads/booking/outcome", { userId: "ann", status: "failed", summary: "They said private-note." });
  await expect
    .poll(() => entries().locator(".badge").allInnerTexts())
    .toEqual(["Failed", "Stopped", "Declined", "Not run", "Given to a person", "Held for a person"]);
  expect(await entries().locator(".failed").count()).toBe(1);
  await inspectScreen(page, "outcomes");

  await button("Play back").click();
  const playback = page.getByRole("dialog", { name: "Playback" });
  await playback.getByText(/^[2-8] of 8$/).waitFor();
  await playback.getByLabel("Entry").fill("1");
  await expect.poll(() => playback.getByAltText("The page").evaluate((image) => image.naturalWidth)).toBe(1280);
  await inspectScreen(page, "playback");
  const [download] = await Promise.all([page.waitForEvent("download"), button("Save as HTML").click()]);
  const file = join(newFolder(), download.suggestedFilename());
  await download.saveAs(file);
  expect(file).toMatch(/booking\.html$/);
  expect(readFileSync(file, "utf8")).not.toMatch(/private-|\/handoff\//);

  await api("/studio/browser/forget", { id: (await api("/v1/browsers?thread=booking")).browsers[0].id });
  await page.getByText("the browser was erased (key: the server's own)").waitFor();

  await page.goto(pathToFileURL(file).href);
  expect(await page.getByRole("listitem").first().innerText()).toContain(HOSTILE);
  expect(await page.locator("script, [onerror], a, img:not([src^='data:image/'])").count()).toBe(0);
  expect(
    await page
      .locator("img")
      .first()
      .evaluate((image) => image.naturalWidth),
  ).toBe(1280);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "ticket.png") });
});
