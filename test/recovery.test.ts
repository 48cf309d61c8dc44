import { expect, onTestFinished, test } from "vitest";
import { defineBrowser } from "windowseat";
import { chromiumProcesses, isMain, isRenderer } from "./support/processes.ts";
import { idIn, startSite, toolsFor, useStage } from "./support/stage.ts";

const open = useStage();
const PAGES = {
  "/login": ({ response }) => (response.setHeader("set-cookie", "session=ann; HttpOnly"), "Welcome"),
  "/me": ({ request }) => `<button>Cookie ${request.headers.cookie}</button>`,
};

test("a page's endless script is ended, and the page is kept", async () => {
  const { run } = await open(`<input aria-label="Note"><button onclick="for (;;);">Hang</button>`);
  const { text } = await run({ op: "fill", name: "Note", value: "kept" }, { op: "click", name: "Hang" });
  expect(text).toContain("ran without end and was stopped");
  expect(text).toContain('"Note" ="kept"');
});

test.each([
  ["crashed", "SIGKILL", isRenderer, "opened again at the same address"],
  ["is frozen", "SIGSTOP", isRenderer, "opened again at the same address"],
  ["died with its browser", "SIGKILL", isMain, "The browser had stopped"],
  ["is frozen with its browser", "SIGSTOP", isMain, "The browser had stopped"],
])("a page that %s comes back signed in, and the results say what was lost", async (_, signal, which, says) => {
  // The browser is this test's own, so that no other test's window is hit.
  const [browser, site, others] = [
    defineBrowser({ localhost: true }),
    await startSite(PAGES),
    chromiumProcesses(isMain),
  ];
  onTestFinished(() => browser.close().finally(site.close));
  const { run, snapshot } = toolsFor(browser, crypto.randomUUID());
  await run({ op: "goto", url: `${site.url}/login` }, { op: "goto", url: "/me" });
  // Chromium itself can crash if a renderer dies during a run's thumbnail, and a snapshot takes none.
  await browser.close();
  const before = await snapshot();
  const main = chromiumProcesses(isMain).find((pid) => !others.includes(pid));
  for (const pid of which === isMain ? [main] : chromiumProcesses(which, main)) process.kill(pid, signal);
  const results = [await snapshot(), await snapshot()];
  expect(results.map(({ text }) => text).join("\n")).toContain(says);
  expect(idIn(results[1], "Cookie session=ann")).toBeGreaterThan(idIn(before, "Cookie session=ann"));
});

test("cancelling a run cancels its call, and the rest of the batch never happens", async () => {
  const { call, run, records } =
    await open(`<button onclick="record('first')">First</button><button onclick="record('last')">Last</button>
    <button onclick="document.body.append('Ready')">Show</button>`);
  const cancel = new AbortController();
  const actions = [
    { op: "click", name: "First" },
    { op: "wait", text: "Ready" },
    { op: "click", name: "Last" },
  ];
  const calling = call("browser_run", { actions, timeoutSeconds: 200 }, cancel.signal).catch(() => {});
  await expect.poll(() => records).toEqual(["first"]);
  cancel.abort();
  await calling;
  expect((await call("browser_snapshot")).text).toMatch(
    /^Your last browser_run was cut off.*1\. clicked button "First"/s,
  );
  expect((await run({ op: "click", name: "Show" }, { op: "click", name: "First" })).isError).toBe(false);
  await expect.poll(() => records).toEqual(["first", "first"]);
});

test("tabs, uploads, downloads and screenshots past their limits are refused", async () => {
  const { run, call } = await open(
    `<input type="file" aria-label="File"><canvas width="1200" height="1500"></canvas>
    <script>const noise = new ImageData(1200, 1500); noise.data.forEach((_, i) => (noise.data[i] = Math.random() * 256)); document.querySelector("canvas").getContext("2d").putImageData(noise, 0, 0)</script>`,
    {
      "/huge": ({ response }) =>
        void response
          .writeHead(200, { "content-disposition": "attachment; filename=huge.bin", "content-length": 1e9 })
          .write(Buffer.alloc(1e6)),
    },
  );
  expect(
    await run({ op: "upload", name: "File", files: [{ name: "a.txt", text: "x".repeat(26 * 2 ** 20) }] }),
  ).toMatchObject({ code: "too_large" });
  expect((await run({ op: "goto", url: "/huge" })).text).toContain("larger than 200 MB");
  expect(await call("browser_screenshot", { fullPage: true, type: "png" })).toMatchObject({ code: "too_large" });
  expect(await run(...Array.from({ length: 20 }, () => ({ op: "tab", url: "about:blank" })))).toMatchObject({
    code: "too_large",
    text: expect.stringContaining("at most 20 tabs"),
  });
});

test("a login in sessionStorage comes back with its tab alone, and a sign-out stays", async () => {
  const page = `<body><script>document.body.append("Token " + sessionStorage.getItem("token"))</script>
    <button onclick="sessionStorage.setItem('token', 'a\\u0022</' + 'script>'); sessionStorage.setItem('cache', 'x'.repeat(1e6))">In</button>
    <button onclick="sessionStorage.clear()">Out</button>`;
  const [browser, site] = [defineBrowser({ scope: "user", localhost: true }), await startSite({ "/": page })];
  onTestFinished(() => browser.close().finally(site.close));
  const [mine, other] = ["mine", "other"].map((thread) => toolsFor(browser, thread, "keeper"));
  await mine.run({ op: "goto", url: site.url }, { op: "click", name: "In" });
  for (const _ of ["once", "twice"]) {
    await browser.close();
    expect((await mine.snapshot()).text).toContain('Token a"</script>');
  }
  expect((await other.goto(site.url)).text).toContain("Token null");
  expect((await mine.run({ op: "click", name: "Out" }, { op: "reload" })).text).toContain("Token null");
  await browser.close();
  expect((await mine.snapshot()).text).toContain("Token null");
});
