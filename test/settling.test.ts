import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { useStage } from "./support/stage.ts";

const open = useStage();
const slow =
  (ms, body) =>
  ({ response }) =>
    void sleep(ms).then(() => response.end(body));
const never = () => {};
const go = { op: "click", name: "Go" };

test.each([
  ["a chain of requests", `fetch('/slow').then(() => fetch('/slow')).then(() => (out.textContent = 'Outcome'))`],
  ["a debounce", `setTimeout(() => fetch('/slow').then(() => (out.textContent = 'Outcome')), 400)`],
  ["a fade", `out.textContent = 'Outcome'; out.animate({ opacity: [0, 0, 0, 1] }, 500)`],
  [
    "a busy mark",
    `out.ariaBusy = 'true'; setTimeout(() => { out.ariaBusy = 'false'; out.textContent = 'Outcome' }, 1500)`,
  ],
  ["a redirect by script", `location = '/hop'`],
  ["a frame", `out.innerHTML = '<iframe src=/rendered></iframe>'`],
])("a click's outcome is shown after %s", async (_, script) => {
  const { run } = await open(`<button onclick="${script}">Go</button><p id="out"></p>`, {
    "/slow": slow(300, "ok"),
    "/hop": `<script>location.replace("/rendered")</script>`,
    "/rendered": `<script>fetch("/slow").then(() => document.body.append("Outcome"))</script><body>`,
  });
  const { text } = await run(go);
  expect(text).toContain("Outcome");
  expect(text).not.toContain("still");
});

test("an application whose markup is all hidden until a slow script has run is waited for", async () => {
  const menu = '<li><a href="/">Entry</a>'.repeat(300);
  const forScreenReaders = `<a href="#main" style="position:absolute;top:-999em">Skip to the main content</a>
    <h1 style="position:absolute;width:1px;height:1px;overflow:hidden">Write a new post for the site</h1>`;
  const { page } = await open(`${forScreenReaders}<ul hidden>${menu}</ul><script src="/editor.js"></script>`, {
    "/editor.js": slow(4500, `document.body.append("The editor has started")`),
  });
  expect(page.text).toContain("The editor has started");
});

test("an application that shows its frame late has the usual time to fill it", async () => {
  const start = `document.body.innerHTML = "<button>Menu</button>";
    fetch("/files").then(() => document.body.append("Three files"))`;
  const { page } = await open(`<body><script src="/shell.js"></script>`, {
    "/shell.js": slow(3200, start),
    "/files": slow(500, "ok"),
  });
  expect(page.text).toContain("Three files");
});

test("a splash screen is waited for, and a moving background is not taken for one", async () => {
  const sheet = (id, level) => `<style>@keyframes spin { to { rotate: 1turn } }</style>
    <div id="${id}" style="position:fixed;inset:0;background:white;z-index:${level}"><p style="animation:spin 1s infinite">*</p></div>`;
  const { page } = await open(`<button>Menu</button>${sheet("logo", 1)}
    <script>setTimeout(() => logo.replaceWith("Three files"), 3500)</script>`);
  expect(page.text).toContain("Three files");
  expect((await open(`<button>Menu</button>${sheet("sky", -1)}`)).page.text).not.toContain("still");
});

test("a named target is waited for while the page is known to be loading", async () => {
  const { run, records } = await open(
    `<button onclick="fetch('/slow').then(() => (late.hidden = false))">Go</button>
    <button id="late" hidden onclick="record('pressed')">Continue</button>`,
    { "/slow": slow(6000, "ok") },
  );
  expect((await run(go, { op: "click", name: "Continue" })).isError).toBe(false);
  await expect.poll(() => records).toEqual(["pressed"]);
});

test("text with a bar in it can be waited for", async () => {
  const { run } = await open("<button>Python | Idle</button><p>Draft | Saved</p>");
  expect((await run({ op: "expect", text: "Python | Idle" }, { op: "expect", text: "Draft | Saved" })).isError).toBe(
    false,
  );
});

test("a link's download is waited for, though the page makes no request for it", async () => {
  const { run } = await open(`<a href="/slow" download="late.txt">Go</a>`, { "/slow": slow(600, "ok") });
  expect((await run(go)).text).toContain('Downloaded "late.txt"');
});

test("polling, streams, spinners and clocks are not waited for", async () => {
  const { run } = await open(
    `<style>@keyframes spin { to { rotate: 1turn } }</style><p style="animation: spin 1s infinite; pointer-events: none">Spinner</p><p id="clock"></p>
    <button onclick="out.textContent = 'Outcome'">Go</button><p id="out"></p>
    <script>new EventSource("/never"); (async () => { for (let n = 0; ; n++) await (await fetch("/poll?" + n)).text() })();
      (function tick() { clock.textContent = Date.now(); setTimeout(tick, 20) })()</script>`,
    { "/never": never, "/poll": slow(100, "ok") },
  );
  const { text } = await run(go);
  expect(text).toContain("+ Outcome");
  expect(text).not.toContain("still");
});

test("a long poll that a step answers is not waited for when it starts again", async () => {
  let held;
  const { run } = await open(
    `<button onclick="fetch('/send', { method: 'POST' })">Go</button><p id="out"></p>
    <script>(async () => { for (let n = 0; ; n++) out.textContent = await (await fetch("/news?" + n)).text() })()</script>`,
    {
      "/news": ({ response }) => void (held = response),
      "/send": (request) => (held.end("Outcome"), slow(100, "ok")(request)),
    },
  );
  const { text } = await run(go);
  expect(text).toContain("+ Outcome");
  expect(text).not.toContain("still");
});

test("what never finishes is said to be loading, and is no error", async () => {
  const { run, site } = await open(`<button onclick="fetch('/never')">Go</button>`, {
    "/never": never,
    "/stuck": `Half a page<script src="/never"></script>`,
  });
  expect(await run(go)).toMatchObject({ isError: false, text: expect.stringMatching(/still loading: .*\/never/) });
  expect(await run({ op: "goto", url: "/stuck" })).toMatchObject({
    isError: false,
    text: expect.stringMatching(/still loading[^]*Half a page/),
  });
  const { call } = await open("Start");
  const unanswered = await call("browser_run", {
    actions: [{ op: "goto", url: `${site.url}/never` }],
    timeoutSeconds: 1,
  });
  expect(unanswered).toMatchObject({ isError: false, text: expect.stringContaining("has not answered yet") });
  expect((await call("browser_run", { actions: [{ op: "goto", url: site.url }] })).text).toContain('button "Go"');
});

test("only the lines that changed are shown, with the page's errors", async () => {
  const { run } = await open(`<p>Kept</p><p id="gone">Going</p><p>Also kept</p><p id="count">0 items</p><p>Kept too</p>
    <button onclick="gone.remove(); count.textContent = '1 item'; missing()">Go</button>`);
  const { text } = await run(go);
  expect(text).toMatch(/Page error: "missing is not defined"\n.*\nChanged:\n- Going\n\+ 1 item$/);
});

test("wait and expect look in every frame, and typed text proves nothing", async () => {
  const { run, call } = await open(
    `<input aria-label="Note"><iframe srcdoc="<p>Working</p><script>setTimeout(() => (document.body.innerHTML = 'All <b>done</b>'), 1500)</script>"></iframe>`,
  );
  expect(
    await run(
      { op: "wait", text: "all done" },
      { op: "expect", gone: "Working" },
      { op: "expect", url: "http://127.0.0.1:*/" },
    ),
  ).toMatchObject({ isError: false });
  const soon = (...actions) => call("browser_run", { actions, timeoutSeconds: 1.5 });
  expect(await soon({ op: "fill", name: "Note", value: "Saved" }, { op: "expect", text: "Saved" })).toMatchObject({
    code: "expect_failed",
    text: expect.stringContaining("except in a field"),
  });
  expect(await soon({ op: "wait", url: "**/thanks" })).toMatchObject({
    code: "timeout",
    text: expect.stringContaining("does not match"),
  });
});
