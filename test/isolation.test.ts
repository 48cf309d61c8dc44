import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { defineBrowser } from "windowseat";
import { cleanUp } from "./support/command.ts";
import { idIn, startSite, toolsFor, useDataFolder } from "./support/stage.ts";

const site = await startSite({
  "/login": ({ request, response }) => {
    const who = new URL(request.url, "http://site").searchParams.get("as");
    response.setHeader("set-cookie", `who=${who}; HttpOnly`);
    return `<script>localStorage.token = "${who}"</script>Welcome`;
  },
  "/me": ({ request }) =>
    `<p>Cookie ${request.headers.cookie ?? "none"}</p><script>document.write("Token " + (localStorage.token ?? "none"))</script>`,
  "/form": `<input aria-label="Note"><button onclick="record(location.search + ' ' + document.querySelector('input').value)">Save</button>
    <a href="/me" target="_blank">Account</a> <a href="/me?plain">Plain</a>`,
  "/region": ({ request }) => `<p>${request.headers["accept-language"]}</p><script>
    document.write([navigator.language, new Date(0).toLocaleString(), innerWidth, innerHeight].join(" / "))</script>`,
});
const browsers = [];
const declare = (options) => browsers[browsers.push(defineBrowser({ localhost: [site.port], ...options })) - 1];

beforeEach(() => void useDataFolder());
afterEach(() => Promise.all(browsers.splice(0).map((browser) => browser.close())));
afterAll(() => cleanUp().then(site.close));

test.each([
  ["two users", { scope: "user" }, ["a", "ann"], ["b", "bob"]],
  ["one user's two threads under thread scope", { scope: "thread" }, ["a", "ann"], ["b", "ann"]],
  ["two callers without a user", { scope: "user" }, ["a"], ["b"]],
  ["a user, and a thread that is named like that user", { scope: "user" }, ["a", "ann"], ["ann"]],
])("%s share nothing", async (_, options, first, second) => {
  const browser = declare(options);
  const [one, other] = [toolsFor(browser, ...first), toolsFor(browser, ...second)];
  await one.goto(`${site.url}/login?as=first`);
  expect((await one.goto(`${site.url}/me`)).text).toMatch(/Cookie who=first\nToken first/);
  expect((await other.snapshot()).text).toContain("about:blank");
  expect((await other.goto(`${site.url}/me`)).text).toMatch(/Cookie none\nToken none/);
});

test("browsers of different names share nothing", async () => {
  await toolsFor(declare({ name: "work" }), "a").goto(`${site.url}/login?as=work`);
  expect((await toolsFor(declare({ name: "home" }), "a").goto(`${site.url}/me`)).text).toContain("Cookie none");
});

test("one user's two threads share logins, work at once, and see only their own tabs", async () => {
  const browser = declare({ scope: "user" });
  const threads = [toolsFor(browser, "a", "ann"), toolsFor(browser, "b", "ann")];
  await threads[0].goto(`${site.url}/login?as=ann`);
  expect((await threads[1].goto(`${site.url}/me`)).text).toMatch(/Cookie who=ann\nToken ann/);

  const work = async ({ run, threadId }) =>
    run(
      { op: "goto", url: `${site.url}/form?${threadId}` },
      { op: "type", name: "Note", text: threadId.repeat(20) },
      { op: "click", name: "Save" },
      threadId === "a"
        ? { op: "click", name: "Account" }
        : { op: "click", name: "Plain", modifiers: ["ControlOrMeta"] },
      { op: "tab" },
    );
  const [a, b] = await Promise.all(threads.map(work));
  expect(site.records.toSorted((x, y) => x.localeCompare(y))).toEqual([`?a ${"a".repeat(20)}`, `?b ${"b".repeat(20)}`]);
  expect(a.text).toMatch(/\/me\nTabs: 0 "[^"]*form\?a", 1 \(this one\)\n/);
  expect(b.text).toMatch(/\/me\?plain\nTabs: 0 "[^"]*form\?b", 1 \(this one\)\n/);
});

test("a thread stays with the user that first used it", async () => {
  const browser = declare({ scope: "user" });
  await toolsFor(browser, "a", "ann").goto(`${site.url}/login?as=ann`);
  expect(await toolsFor(browser, "a", "bob").snapshot()).toMatchObject({ code: "wrong_user" });
  expect(await toolsFor(browser, "a").snapshot()).toMatchObject({ code: "wrong_user" });
});

test("after idle eviction the login and the tabs are back, and no id is given out twice", async () => {
  const tools = toolsFor(declare({ idleTtlSeconds: 1 }), "a");
  const before = await tools.run(
    { op: "goto", url: `${site.url}/login?as=ann` },
    { op: "goto", url: `${site.url}/me` },
    { op: "tab", url: `${site.url}/form` },
  );
  await sleep(1500);
  const after = await tools.snapshot();
  expect(after.text).toContain("The browser had stopped");
  expect(idIn(after, "Note")).toBeGreaterThan(idIn(before, "Plain"));
  expect(await tools.run({ op: "click", id: idIn(before, "Save") })).toMatchObject({ code: "stale_id" });
  expect((await tools.run({ op: "tab", index: 0 })).text).toMatch(/Cookie who=ann\nToken ann/);
});

test("sites see the locale, the time zone and the viewport", async () => {
  const browser = declare({ locale: "de-DE", timeZone: "Asia/Tokyo", viewport: { width: 900, height: 500 } });
  const { text } = await toolsFor(browser, "a").goto(`${site.url}/region`);
  expect(text).toContain("de-DE,de;q=0.9\nde-DE / 1.1.1970, 09:00:00 / 900 / 500");
});
