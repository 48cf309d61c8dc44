import { expect, test } from "vitest";
import { idIn, useStage } from "./support/stage.ts";

const open = useStage();
const button = (name, style = "") => `<button style="${style}" onclick="record('${name}')">${name}</button>`;

test("a target that a mouse cannot reach is refused with the cause, and nothing is clicked", async () => {
  const { id, run, records } = await open(`<body onclick="record('body')">${button("Pay")}
    <div style="position:fixed;left:0;top:0;width:400px;height:60px;background:#eee">We use cookies</div>
    <p style="margin-top:100px"><button disabled>Send</button><button aria-disabled="true">Soft</button><input aria-label="Fixed" readonly></p>`);
  expect(await run({ op: "click", id: id("Pay") })).toMatchObject({
    code: "covered",
    text: expect.stringContaining('"We use cookies"'),
  });
  expect(await run({ op: "click", id: id("Send") })).toMatchObject({ code: "disabled" });
  expect(await run({ op: "click", id: id("Soft") })).toMatchObject({ code: "disabled" });
  expect(await run({ op: "fill", id: id("Fixed"), value: "x" })).toMatchObject({ code: "disabled" });
  expect(records).toEqual([]);
});

test("sticky bars, wrapped links, half-covered and sliding targets are clicked where a person would", async () => {
  const { id, run, records } =
    await open(`<style>@keyframes slide { from { margin-left: 900px } } html { scroll-behavior: smooth }</style>
    <header onclick="record('header')" style="position:sticky;top:0;height:420px;background:#ccc;z-index:1"></header>
    <p style="width:200px;font:16px/40px monospace">xxxxxxxxxxxxxxx <a href="#" onclick="record('Wrapped'); return false">ab cd</a> yyyyyyyyyyyy</p>
    <div style="height:2000px"></div><div style="position:relative">${button("Half", "width:200px")}<i onclick="record('badge')" style="position:absolute;left:0;width:150px;height:30px"></i></div>
    <div style="height:2000px"></div><button onclick="late.style.animation = 'slide 400ms'">Start</button><p id="late">${button("Sliding")}</p>`);
  const result = await run(...["Half", "ab cd", "Start", "Sliding"].map((name) => ({ op: "click", id: id(name) })));
  expect(result.isError).toBe(false);
  await expect.poll(() => records).toEqual(["Half", "Wrapped", "Sliding"]);
});

test.each(["transform:scale(0.5);transform-origin:0 0", "zoom:1.5", "border:30px solid;padding:25px"])(
  "a frame of another site with %s is clicked in the right place",
  async (style) => {
    const { id, run, records } = await open(
      `<div style="height:1500px"></div><script>document.write('<iframe width="600" height="300" style="${style}" src="http://localhost:' + location.port + '/frame"></iframe>')</script>`,
      {
        "/frame": `<div style="height:900px"></div>${Array.from({ length: 30 }, (_, i) => button(`B${i}`)).join("")}<input aria-label="Card" onchange="record(value)">`,
      },
    );
    await run(
      { op: "click", id: id("B23") },
      { op: "fill", id: id("Card"), value: "4242" },
      { op: "press", key: "Tab" },
    );
    await expect.poll(() => records).toEqual(["B23", "4242"]);
  },
);

test("a cover that appears at the last moment gets no click", async () => {
  const { id, run, records } =
    await open(`${button("Pay")}<div id="trap" hidden onpointerup="record('trap')" style="position:fixed;inset:0">Offer</div>
    <script>addEventListener("pointerdown", () => (trap.hidden = false), true)</script>`);
  expect(await run({ op: "click", id: id("Pay") })).toMatchObject({ code: "covered" });
  expect(records).toEqual([]);
});

test("a button in a row that was reused for another item is refused, and one in a row that only ticks is not", async () => {
  const { id, run, records } =
    await open(`<div id="list">${'<div class="row"><b>Open</b> <span></span> <i>0</i> <button>Delete</button></div>'.repeat(3)}</div>
    <button onclick="draw(4)">Next</button><button onclick="document.querySelectorAll('i').forEach((i) => i.textContent++)">Tick</button>
    <script>const draw = (from) => list.querySelectorAll("span").forEach((span, i) => (span.textContent = "Invoice " + (from + i)));
      draw(1); list.onclick = ({ target }) => record(target.parentNode.querySelector("span").textContent)</script>`);
  await run({ op: "click", id: id("Tick") }, { op: "click", id: id("Delete", 1) });
  const next = await run({ op: "click", id: id("Next") });
  expect(await run({ op: "click", id: id("Delete", 1) })).toMatchObject({ code: "stale_id" });
  await run({ op: "click", id: idIn(next, "Delete", 1) });
  await expect.poll(() => records).toEqual(["Invoice 2", "Invoice 5"]);
});

test("a control whose caption shows on hover, or whose title a tooltip takes, keeps its id", async () => {
  const { id, run, records } =
    await open(`<style>nav span { display: none } nav:hover span { display: inline } a, button { padding: 9px }</style>
    <nav><a href="#" title="Edit [e]" onclick="record('edit')"><span>Change page</span></a><button onclick="record('bin')">🗑 <span>Delete</span></button></nav>
    <button title="Print" onmouseenter="title = ''" onclick="record('print')"></button>`);
  await run(...["Edit [e]", "🗑", "Print"].map((name) => ({ op: "click", id: id(name) })));
  await expect.poll(() => records).toEqual(["edit", "bin", "print"]);
});

test("a batch stops at its first failure, and says what ran", async () => {
  const { run, records } = await open(
    `<input aria-label="Name"><input aria-label="Zip" maxlength="5">${button("Save")}`,
  );
  const { text, code } = await run(
    { op: "fill", name: "Name", value: "Ann" },
    { op: "fill", name: "Zip", value: "1234567" },
    { op: "click", name: "Save" },
  );
  expect(code).toBe("wrong_target");
  expect(text).toMatch(
    /Step 2 of 3 \(fill\) failed.*at most 5 characters[^]*1\. filled textbox "Name"[^]*Step 3 did not run/,
  );
  expect(records).toEqual([]);
});

test("a whole name wins, a part must be whole words, and an ambiguous name lists its candidates", async () => {
  const { run, records } = await open(
    `${button("Save draft")}${button("Save")}${button("Unsubscribe")}<p>Ann <button>Edit</button><p>Bob <button onclick="record('Bob')">Edit</button>`,
  );
  await run({ op: "click", role: "button", name: "save" });
  expect(await run({ op: "click", role: "button", name: "subscribe" })).toMatchObject({ code: "not_found" });
  const ambiguous = await run({ op: "click", role: "button", name: "Edit" });
  expect(ambiguous).toMatchObject({ code: "ambiguous", text: expect.stringContaining('in "Bob Edit"') });
  await run({ op: "click", id: idIn(ambiguous, "Edit", 1) });
  await expect.poll(() => records).toEqual(["Save", "Bob"]);
});

test("a day in a calendar is found by its label", async () => {
  const { page, run, records } = await open(
    `<span aria-label="14 March" onclick="record('March')">14</span> <span aria-label="14 April" onclick="record('April')">14</span>`,
  );
  expect(page.text).toContain('clickable "14 March" text="14"');
  await run({ op: "click", name: "14 April" });
  await expect.poll(() => records).toEqual(["April"]);
});

test("every kind of field takes its value, or says why not", async () => {
  const { run, records } =
    await open(`<form onsubmit="record([...new FormData(this).values(), editor.innerText]); return false">
    <input name="a" aria-label="Text" value="old"><input name="b" type="date" aria-label="Day"><input name="c" type="number" aria-label="Count">
    <input name="d" type="range" aria-label="Volume"><select name="e" multiple aria-label="Tags"><option>Red<option value="g">Green<option>Blue</select>
    <input name="f" type="radio" value="r" aria-label="Radio"><input name="g" aria-label="Email" type="email" value="a@b" autofocus>
    <input name="h" aria-label="Cleared" value="x"><div id="editor" contenteditable aria-label="Body"><p>old</p><p>text</p></div>
    <div role="combobox" aria-label="City" onclick="cities.hidden = false">Pick</div><ul id="cities" hidden><li role="option" onclick="record('Lima')">Lima</ul>
    <div role="switch" aria-checked="false" onclick="ariaChecked = 'true'">Alerts</div><input type="checkbox" aria-label="Locked" onclick="return false"><button>Save</button></form>`);
  const filled = await run(
    { op: "type", name: "Email", text: ".test" },
    { op: "fill", name: "Text", value: "naïve 🙂" },
    { op: "fill", name: "Day", value: "2031-02-03" },
    { op: "fill", name: "Count", value: -1.5 },
    { op: "fill", name: "Volume", value: "70" },
    { op: "select", name: "Tags", values: ["red", "g"] },
    { op: "check", name: "Radio" },

    { op: "fill", name: "Cleared", value: "" },
    { op: "fill", name: "Body", value: "new" },
    { op: "select", name: "City", values: "Lima" },
    { op: "check", name: "Alerts" },
    { op: "fill", name: "Count", value: 2 },
    { op: "press", name: "Text", key: "enter" },
  );
  expect(filled.text).not.toContain("Error");
  await expect.poll(() => records).toEqual(["Lima", "naïve 🙂,2031-02-03,2,70,Red,g,r,a@b.test,,new"]);
  expect((await run({ op: "fill", name: "Day", value: "3/2/2031" })).text).toContain("takes a value like 2030-01-31");
  expect((await run({ op: "fill", name: "Count", value: "two" })).text).toContain("takes only a number");
  expect((await run({ op: "select", name: "Tags", values: ["Pink"] })).text).toContain("its options: Red; Green; Blue");
  expect((await run({ op: "check", name: "Locked" })).text).toContain("did not become checked");
  expect(await run({ op: "press", key: "Control+Banana" })).toMatchObject({ code: "bad_input" });
});

test("a form that is rejected says which field and why", async () => {
  const { run } = await open(`<form><p><input aria-label="Email" type="email" required></p><button>Join</button></form>
    <p><input aria-label="Code"></p><p id="why"></p><button onclick="why.textContent = 'Unknown code'">Redeem</button>`);
  expect((await run({ op: "fill", name: "Email", value: "ann" }, { op: "click", name: "Join" })).text).toMatch(
    /The form was not sent[^]*"Email" ="ann" required invalid=".*@/,
  );
  expect((await run({ op: "click", name: "Join" })).text).toContain('The browser rejected "Email"');
  expect((await run({ op: "click", name: "Redeem" })).text).toMatch(/textbox "Code"\]\n\+ Unknown code$/);
});

test("drags work for native drop targets, and for widgets that follow the pointer", async () => {
  const { id, run, records } =
    await open(`<p draggable="true">Card</p><div id="grip" style="cursor:grab;width:60px">Grip</div>
    <div style="height:1500px"></div><div id="bin" ondragover="return false" ondrop="record('dropped')" style="height:80px"></div>
    <script>let moves; grip.onpointerdown = (event) => { moves = 0; event.preventDefault() }; onpointermove = () => moves++;
      onpointerup = ({ target }) => moves > 4 && record("moved to " + target.id)</script>`);
  await run({ op: "drag", id: id("Card"), to: id("bin") }, { op: "drag", id: id("Grip"), to: id("bin") });
  await expect.poll(() => records).toEqual(["dropped", "moved to bin"]);
});

test("scrolling loads more, in the page or in an area, and coordinates reach a canvas", async () => {
  const { id, run, records } =
    await open(`<body style="margin:0"><canvas width="200" height="100" onclick="record([event.offsetX, event.offsetY])"></canvas>
    <div aria-label="Log" style="height:500px;overflow:auto" onscroll="record('area')"><p style="height:700px">Lines</p></div>
    <div style="height:400px"></div><script>onscroll = () => document.body.append("More")</script>`);
  expect((await run({ op: "click", x: 30, y: 40 }, { op: "scroll" })).text).toContain("+ More");
  expect((await run({ op: "scroll", id: id("Log") }, { op: "scroll", id: id("Log") })).text).toMatch(
    /to 100%\n.*goes no further/,
  );
  await expect.poll(() => records).toEqual(["30,40", "area"]);
});

test("dialogs are reported and answered, also the one that guards leaving", async () => {
  const { run, snapshot, records, site } = await open(
    `<button onclick="record(prompt('Your name?', 'anon'))">Ask</button><select aria-label="Mode" onchange="alert('Changed')"><option>A<option>B</select>
    <a href="/next">Leave</a><script>onbeforeunload = (event) => event.preventDefault()</script>`,
    { "/next": "<script>alert('Hello')</script>Arrived" },
  );
  expect(await run({ op: "click", name: "Ask" })).toMatchObject({
    isError: false,
    text: expect.stringContaining('(prompt): "Your name?"'),
  });
  expect((await snapshot()).text).toContain("Your name?");
  expect(await run({ op: "click", name: "Ask" })).toMatchObject({ code: "dialog_open" });
  await run({ op: "dialog", accept: true, text: "Ann" });
  await expect.poll(() => records).toEqual(["Ann"]);
  expect(await run({ op: "select", name: "Mode", values: ["B"] }, { op: "dialog", accept: true })).toMatchObject({
    isError: false,
  });
  for (const leave of [{ op: "click", name: "Leave" }, { op: "reload" }, { op: "goto", url: `${site.url}/next` }]) {
    expect((await run(leave)).text).toContain("(beforeunload)");
    expect((await run({ op: "dialog", accept: false })).text).toContain("No text or control changed");
  }
  expect((await run({ op: "goto", url: "/next" }, { op: "dialog", accept: true })).text).toContain('(alert): "Hello"');
  expect((await run({ op: "dialog", accept: true })).text).toContain("Arrived");
});

test("a popup is reported, and when it closes its opener is current again", async () => {
  const { id, run } = await open(
    `<button onclick="open('/consent', '', 'width=300')">Connect</button><script>onmessage = ({ data }) => document.body.append(data)</script>`,
    {
      "/consent": `<title>Consent</title><button onclick="opener.postMessage('Connected'); window.close()">Allow</button>`,
    },
  );
  expect((await run({ op: "click", id: id("Connect") })).text).toMatch(
    /opened tab 1[^]*Tabs: 0 \(this one\), 1 "Consent"/,
  );
  expect((await run({ op: "tab" }, { op: "click", id: id("Connect") })).text).toContain("is in another tab");
  expect(await run({ op: "click", name: "Allow" })).toMatchObject({
    isError: false,
    text: expect.stringMatching(/tab 0 is current again[^]*Connected/),
  });
});

test("history goes back and forward, and a failed load says why", async () => {
  const { run, site } = await open("First", {
    "/second": "Second",
    "/broken": ({ response }) => void response.destroy(),
  });
  expect((await run({ op: "goto", url: "/second" }, { op: "back" })).text).toContain("First");
  expect((await run({ op: "forward" })).text).toContain("Second");
  expect(await run({ op: "forward" })).toMatchObject({ code: "navigation_failed" });
  expect(await run({ op: "goto", url: "/missing" })).toMatchObject({
    isError: false,
    text: expect.stringContaining("HTTP 404"),
  });
  expect(await run({ op: "goto", url: `${site.url}/broken` })).toMatchObject({ code: "navigation_failed" });
});

test("a press whose next page does not load is not taken for one that did nothing", async () => {
  const { run } = await open(`<form method="post" action="/broken"><button>Save</button></form>`, {
    "/broken": ({ response }) => void response.destroy(),
  });
  expect(await run({ op: "click", name: "Save" })).toMatchObject({
    code: "navigation_failed",
    text: expect.stringMatching(/The page that followed did not load[^]*may have acted[^]*clicked button "Save"/),
  });
  expect((await run({ op: "goto", url: "/broken" })).text).not.toContain("may have acted");
});

test("a download is kept for its window, for the application and for an upload", async () => {
  const attachment = ({ response }) =>
    void response.setHeader("content-disposition", "attachment; filename=bill.csv").end("a,b");
  const { run, browser, threadId, records } = await open(
    `<a href="/bill" target="_blank">Bill</a><label>Attach<input hidden type="file" onchange="read(files[0])"></label>
    <div ondragover="return false" ondrop="read(event.dataTransfer.files[0]); return false" aria-label="Drop here" style="height:50px"></div>
    <script>const read = async (file) => record([file.name, file.type, await file.text()])</script>`,
    {
      "/bill": attachment,
      "/terms.pdf": ({ response }) => void response.setHeader("content-type", "application/pdf").end("%PDF-1.1"),
    },
  );
  expect(await run({ op: "click", name: "Bill" })).toMatchObject({
    text: expect.stringContaining('Downloaded "bill.csv"'),
    artifact: { downloads: ["bill.csv"] },
  });
  expect(await run({ op: "goto", url: "/bill" })).toMatchObject({
    isError: false,
    text: expect.stringContaining('Downloaded "bill (2).csv"'),
  });
  expect(Buffer.from(await browser.download({ threadId, userId: "tester" }, "bill.csv")).toString()).toBe("a,b");
  expect((await run({ op: "goto", url: "/terms.pdf" })).text).toContain('Downloaded "terms.pdf"');
  expect((await run({ op: "click", name: "Attach" })).text).toContain("Use upload");
  await run(
    { op: "upload", name: "Attach", files: [{ name: "bill.csv" }] },
    { op: "upload", name: "Drop here", files: [{ name: "n.txt", base64: "aGk=" }] },
  );
  await expect.poll(() => records).toEqual(["bill.csv,text/csv,a,b", "n.txt,text/plain,hi"]);
  const other = await open(`<input type="file" aria-label="File">`);
  expect(await other.run({ op: "upload", name: "File", files: [{ name: "bill.csv" }] })).toMatchObject({
    code: "not_found",
  });
});

test.each([
  ["moves the caret to the start", "setSelectionRange(0, 0)", "hours.md", "hours.md"],
  ["takes a folder out", "value = value.split('/').pop(); setSelectionRange(0, 0)", "docs/hours.md", "hours.md"],
  [
    "keeps cents after the caret",
    "const end = parseInt(value).toString().length; value = parseInt(value) + '.00'; setSelectionRange(end, end)",
    "105",
    "105.00",
  ],
])("fill keeps its characters in order in a field that %s", async (_, onInput, value, held) => {
  const { run } = await open(`<input aria-label="Entry" oninput="${onInput}">`);
  expect((await run({ op: "fill", name: "Entry", value })).text).toContain(`"Entry" ="${held}"]`);
});
