// A developer's own Playwright, Puppeteer and Stagehand, connected through another node than the browser's.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { localBrowser, Stagehand } from "@browserbasehq/stagehand";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../sandbox/src/launch/programs.ts";
import { cleanUp, newFolder, start, startServer, windowseat } from "./support/command.ts";
import { linkedProject, recipesIn } from "./support/recipes.ts";
import { startRedis } from "./support/redis.ts";
import { startSite } from "./support/stage.ts";

const KEY = "a-key-for-these-tests";
let site, outside, first, second, browserFile;

const post = async ({ url }, path, body) =>
  (
    await fetch(url + path, { method: "POST", headers: { authorization: `Bearer ${KEY}` }, body: JSON.stringify(body) })
  ).json();
const call = (userId, tool, input) => post(first, `/v1/threads/${userId}/tools/${tool}`, { userId, input });
const goto = (userId, path) => call(userId, "browser_run", { actions: [{ op: "goto", url: site.url + path }] });

async function address(userId = "ann") {
  const { cdpUrl } = await post(second, `/v1/threads/${userId}/connect`, { userId });
  return cdpUrl.replace(`:${first.port}/`, `:${second.port}/`);
}

async function playwrightPage() {
  const remote = await chromium.connectOverCDP(await address());
  onTestFinished(() => remote.close());
  return { remote, page: await remote.contexts()[0].newPage() };
}

beforeAll(async () => {
  const home = ({ request }) => `<h1>Signed in as ${/who=(\w+)/.exec(request.headers.cookie)?.[1] ?? "nobody"}</h1>
    <script>document.write(localStorage.token ?? "")</script><button onclick="record('pressed')">Press</button>`;
  site = await startSite({
    "/": home,
    "/orders": home,
    "/in": ({ response }) => (
      response.setHeader("set-cookie", "who=annie; HttpOnly"),
      `<script>localStorage.token = "t-1"</script>In`
    ),
  });
  outside = await startSite({ "/": "Outside" });
  const options = { scope: "user", localhost: [site.port], humanOnly: [`POST ${site.url}/pay`] };
  browserFile = `import { defineBrowser } from "windowseat"; export const browser = defineBrowser(${JSON.stringify(options)});`;
  const env = {
    WINDOWSEAT_API_KEY: KEY,
    WINDOWSEAT_SECRET_KEY: KEY,
    WINDOWSEAT_REDIS_URL: (await startRedis()).url,
    WINDOWSEAT_SPARE_BROWSERS: "0",
  };
  [first, second] = await Promise.all(
    [1, 2].map(() => startServer(["serve"], { cwd: newFolder({ "browser.ts": browserFile }), env })),
  );
  await goto("ann", "/in");
});

afterAll(async () => {
  for (const each of [site, outside]) each.close();
  await cleanUp();
});

test("Playwright is signed in, and the agent goes on in its tab", async () => {
  const { remote, page } = await playwrightPage();
  await page.goto(`${site.url}/orders`);
  expect(await page.getByRole("heading").innerText()).toBe("Signed in as annie");
  await remote.close();
  expect((await call("ann", "browser_snapshot", {})).text).toContain(`${site.url}/orders`);
});

test("the allow list and humanOnly hold, and nothing gets around them", async () => {
  const { remote, page } = await playwrightPage();
  await page.goto(site.url);
  await page.route("**/harmless", (route) => route.continue({ url: `${site.url}/pay`, method: "POST" }));
  const send = (url, method) =>
    page.evaluate(
      (args) =>
        fetch(args.url, { method: args.method, mode: "no-cors" })
          .catch(() => {})
          .then(() => {}),
      { url, method },
    );
  for (const [url, method] of [["/pay", "POST"], ["/harmless"], [outside.url], ["/allowed"]]) await send(url, method);
  expect([site.requests.filter((line) => /pay|allowed/.test(line)), outside.requests]).toEqual([["GET /allowed"], []]);
  await expect(page.goto(`file://${import.meta.filename}`)).rejects.toThrow("only http and https");
  await expect(remote.newContext()).rejects.toThrow("first context");
  await expect((await remote.newBrowserCDPSession()).send("Fetch.enable")).rejects.toThrow("does not allow");
});

test("a handoff shuts the client out until it has ended, and a wrong address opens nothing", async () => {
  const [{ remote }, earlier] = [await playwrightPage(), await address()];
  const { artifact } = await post(first, "/v1/threads/other/tools/browser_handoff", {
    userId: "ann",
    input: { reason: "Look" },
  });
  await expect.poll(() => remote.isConnected()).toBe(false);
  await expect(chromium.connectOverCDP(earlier)).rejects.toThrow();
  await post(first, `/v1/handoffs/${artifact.id}/end`, {});
  await (await chromium.connectOverCDP(earlier)).close();
  await expect(chromium.connectOverCDP(`${earlier.slice(0, -8)}AAAAAAAA`)).rejects.toThrow("401");
});

test("Puppeteer is signed in, and closing only disconnects it", async () => {
  const remote = await puppeteer.connect({ browserWSEndpoint: await address() });
  const page = await remote.newPage();
  await page.goto(`${site.url}/?puppeteer`);
  expect(await page.$eval("h1", ({ textContent }) => textContent)).toBe("Signed in as annie");
  await remote.close();
  expect((await call("ann", "browser_snapshot", {})).text).not.toContain("had stopped");
});

test("Stagehand is signed in, and acts", async () => {
  const browser = await localBrowser.connect({ cdpUrl: await address() });
  // No step here asks the model.
  await Stagehand.create({
    browser,
    model: { generate: () => Promise.reject(new Error("no model")) },
    logging: { level: "off" },
  });
  const page = await browser.context.newPage();
  await page.goto(site.url);
  expect(await page.locator("h1").innerText()).toBe("Signed in as annie");
  await page.locator("button").click();
  await expect.poll(() => site.records).toEqual(["pressed"]);
  await browser.disconnect();
});

test("the manual's recipes move a login from a server to a project, whose own Playwright code then has it", async () => {
  const files = { "browser.ts": browserFile, ...recipesIn("automation.md", { "https://shop.example": site.url }) };
  const cwd = linkedProject(files, ["playwright-core"]);
  const env = { WINDOWSEAT_URL: second.url, WINDOWSEAT_API_KEY: KEY };
  await goto("ann", "/");
  expect((await windowseat(["logins", "export", "state.json", "--user", "ann"], { cwd, env })).code).toBe(0);
  const state = JSON.parse(readFileSync(join(cwd, "state.json"), "utf8"));
  const old = { ...state.cookies[0], name: "old", expires: 1 };
  writeFileSync(join(cwd, "state.json"), `\uFEFF${JSON.stringify({ ...state, cookies: [...state.cookies, old] })}`);

  expect(await start("sh", ["-e", "logins.sh"], { cwd }).ended).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("old of 127.0.0.1 has expired"),
  });
  const copy = join(cwd, "copy.json");
  expect([JSON.parse(readFileSync(copy, "utf8")), statSync(copy).mode & 0o777]).toEqual([state, 0o600]);
  expect(await start(process.execPath, ["playwright.ts"], { cwd }).ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/as annie\s+t-1/),
  });

  const elsewhere = await chromium.launch({ executablePath: (await findChromium({})).path });
  onTestFinished(() => elsewhere.close());
  const page = await (await elsewhere.newContext({ storageState: copy })).newPage();
  await page.goto(site.url);
  expect(await page.innerText("body")).toMatch(/as annie\s+t-1/);
});

test("an export for a mistyped user is refused", async () => {
  const [cwd, env] = [newFolder(), { WINDOWSEAT_URL: second.url, WINDOWSEAT_API_KEY: KEY }];
  expect(await windowseat(["logins", "export", "state.json", "--user", "annn"], { cwd, env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The user "annn" has no browser'),
  });
});

test("a script gets no address for a browser that a server on its data folder is running", async () => {
  const files = { "browser.ts": browserFile, ...recipesIn("automation.md", { "https://shop.example": site.url }) };
  const cwd = linkedProject(files, ["playwright-core"]);
  const server = await startServer(["serve"], { cwd, env: { WINDOWSEAT_API_KEY: KEY } });
  onTestFinished(() => server.stop());
  await post(server, "/v1/threads/orders/tools/browser_snapshot", { userId: "ann", input: {} });
  expect(await start(process.execPath, ["playwright.ts"], { cwd }).ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Another Windowseat process.*WINDOWSEAT_URL/),
  });
});
