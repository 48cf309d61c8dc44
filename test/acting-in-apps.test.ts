import { expect, test } from "vitest";
import { codeEditor } from "./support/code-editor.ts";
import { toolsFor, useStage } from "./support/stage.ts";

const open = useStage({ secrets: { GATE: { username: "ann", value: "open sesame", hosts: ["127.0.0.1"] } } });

test("a code editor says how much of its text is shown, and fill replaces all of it exactly", async () => {
  const { page, run, records } = await open(codeEditor());
  expect(page.text).toContain('editor "Source" 3 of up to 50 lines; scroll it for the rest]\nline 1\nline 2\nline 3\n');
  const value = "if (a) {\n\tb('é');\n\n}\nlast\n";
  const save = { op: "click", name: "Save" };
  const result = await run(
    { op: "fill", name: "Source", value },
    save,
    { op: "fill", name: "Source", value: "" },
    save,
  );
  expect(result.isError).toBe(false);
  await expect.poll(() => records).toEqual([value, ""]);
});

test.each([
  ["drops its selection once", `keys.addEventListener("paste", () => (all = false), { capture: true, once: true })`],
  [
    "pastes late",
    `keys.onpaste = ({ clipboardData }) => (setTimeout(put, 100, clipboardData.getData("text/plain")), false)`,
  ],
])("fill replaces the text of a code editor that %s", async (_, script) => {
  const { run, records } = await open(codeEditor(script));
  const result = await run({ op: "fill", name: "Source", value: "new\ntext" }, { op: "click", name: "Save" });
  expect(result.isError).toBe(false);
  await expect.poll(() => records).toEqual(["new\ntext"]);
});

test("a code editor whose library gives its text is shown whole, and one that refuses a fill fails it", async () => {
  const { page, run } = await open(codeEditor("frame.CodeMirror = { getValue: () => text }; readOnly = true"));
  expect(page.text).toMatch(/editor "Source" 50 lines\]\nline 1\n[^]*\nline 50\n/);
  expect(await run({ op: "fill", name: "Source", value: "line 1\nnew" })).toMatchObject({
    code: "wrong_target",
    text: expect.stringContaining('line 2 is "line 2"'),
  });
});

test("a panel that a code editor opens over its text is shown, and its field can be filled", async () => {
  const { page, run, records } = await open(
    codeEditor(`frame.insertAdjacentHTML("beforeend", '<div id="finder" hidden style="position:absolute;top:0;right:0">' +
      '<input aria-label="Go to line" onchange="record(value)"></div>');
      keys.onkeydown = () => (finder.hidden = false)`),
  );
  expect(page.text).not.toContain("Go to line");
  expect((await run({ op: "press", name: "Source", key: "Control+g" })).text).toContain('textbox "Go to line"');
  await run({ op: "fill", name: "Go to line", value: "40" });
  await expect.poll(() => records).toEqual(["40"]);
});

test("a grid that keeps a textarea out of sight is no code editor", async () => {
  const { page } = await open(`<div style="overflow:hidden"><textarea style="position:absolute;width:1px"></textarea>
    <div style="white-space:pre">Total</div><button>Add row</button></div>`);
  expect(page.text).toContain('button "Add row"');
});

test("fill fires change once, and leaves the focus and a list of suggestions where they are", async () => {
  const { run, records } = await open(`<input aria-label="Town" onchange="record(event.isTrusted + value)"
    oninput="hints.hidden = false" onblur="hints.hidden = true"><p id="hints" hidden>Lima, Peru</p><input aria-label="Next">`);
  expect((await run({ op: "fill", name: "Town", value: "Lim" })).text).toContain("Lima, Peru");
  await expect.poll(() => records).toEqual(["trueLim"]);
  await run(
    { op: "press", key: "Tab" },
    { op: "fill", name: "Town", value: "Ri" },
    { op: "type", text: "o" },
    { op: "press", key: "Tab" },
  );
  await expect.poll(() => records).toEqual(["trueLim", "trueRi", "trueRio"]);
});

test("select picks what the open list offers, and nothing of that name elsewhere", async () => {
  const link = (name, where) => `<a href="#" onclick="record('${name} ${where}'); return false">${name}</a>`;
  const { run, records } = await open(`${link("bug", "outside")} ${link("gone", "outside")}
    <div role="combobox" aria-label="Labels" onclick="labels.hidden = false">Labels<p id="labels" hidden>${link("bug", "inside")}</p></div>
    <button aria-expanded="false" onclick="sizes.hidden = false">Size</button><p id="sizes" hidden><button onclick="record('Large')">Large</button></p>`);
  await run({ op: "select", name: "Labels", values: ["bug"] }, { op: "select", name: "Size", values: ["large"] });
  expect(await run({ op: "select", name: "Labels", values: ["gone"] })).toMatchObject({ code: "not_found" });
  expect(records).toEqual(["bug inside", "Large"]);
});

test.each([
  ["{ ArrowRight: 5, ArrowLeft: -5, PageUp: 50, PageDown: -50 }"],
  ["{ ArrowRight: -5, ArrowLeft: 5 }"],
  ["{ ArrowUp: 5, ArrowDown: -5 }"],
])("fill sets a slider whose keys are %s, or says where it stopped", async (keys) => {
  const { run, records } =
    await open(`<div id="knob" role="slider" tabindex="0" aria-label="Price" aria-valuemin="0" aria-valuemax="200" aria-valuenow="200"
    onkeydown="ariaValueNow = Math.min(200, Math.max(0, +ariaValueNow + ((${keys})[event.key] ?? 0)))">o</div>
    <button onclick="record(knob.ariaValueNow)">Filter</button>`);
  const fill = (value) => ({ op: "fill", name: "Price", value });
  await run(fill(65), { op: "click", name: "Filter" });
  await expect.poll(() => records).toEqual(["65"]);
  expect(await run(fill(81))).toMatchObject({ isError: true, text: expect.stringContaining("is at 80") });
  expect(await run(fill(300))).toMatchObject({ isError: true, text: expect.stringContaining("from 0 to 200") });
});

test("drag drops at a point of its target, and picks nothing up for a point outside it", async () => {
  const { id, run, code, records } =
    await open(`<p style="cursor:move;user-select:none" onmousedown="record('up')">Node</p>
    <section aria-label="Board" style="margin:40px;width:400px;height:200px" onmouseup="record([event.offsetX, event.offsetY])"></section>`);
  const drag = { op: "drag", id: id("Node"), to: id("Board") };
  expect((await run({ ...drag, x: 500, y: 10 })).text).toContain("is 400 by 200");
  await run({ ...drag, x: 30, y: 150 });
  await code(`await page.getById(${drag.id}).dragTo(page.getById(${drag.to}), { targetPosition: { x: 7, y: 9 } })`);
  await expect.poll(() => records).toEqual(["up", "30,150", "up", "7,9"]);
});

test("click and dblclick reach the body of a shape, and not the margin of its group", async () => {
  const { run, records } =
    await open(`<svg><g style="cursor:move" onmousedown=""><rect width="160" height="50" fill="transparent"/>
    <rect x="20" y="8" width="120" height="34" fill="tan" onclick="event.detail === 1 && record('chosen')" ondblclick="record('opened')"/><text x="40" y="30" pointer-events="none">Timer</text></g></svg>`);
  await run({ op: "click", name: "Timer" });
  await expect.poll(() => records).toEqual(["chosen"]);
  await run({ op: "dblclick", name: "Timer" });
  await expect.poll(() => records).toEqual(["chosen", "chosen", "opened"]);
});

test("the pickers of the File System Access API take an upload and give a download", async () => {
  const { run, records } = await open(`<script>Reflect = {}</script>
    <button onclick="showOpenFilePicker().then(([handle]) => handle.getFile()).then(async (file) => record(file.name + ':' + await file.text()))">Open</button>
    <button onclick="save()">Save</button><script>async function save() {
      const stream = await (await showSaveFilePicker({ suggestedName: "plan.txt" })).createWritable();
      await stream.write("two rooms and a hall");
      await stream.write({ type: "write", position: 0, data: new TextEncoder().encode("six") });
      await stream.truncate(9);
      await stream.close();
    }</script>`);
  await run({ op: "upload", name: "Open", files: [{ name: "old.txt", text: "one room" }] });
  await run({ op: "click", name: "Save" });
  const uploadSaved = () => run({ op: "upload", name: "Open", files: [{ name: "plan.txt" }] });
  await expect.poll(uploadSaved).toMatchObject({ isError: false });
  await expect.poll(() => records).toEqual(["old.txt:one room", "plan.txt:six rooms"]);
});

test("a Paste button gets what its own origin copied in its own window", async () => {
  const { run, goto, browser, site, records } = await open(`<input aria-label="Note" value="typed">
    <button onclick="navigator.clipboard.writeText('row 4')">Copy</button>
    <button onclick="navigator.clipboard.readText().then((text) => record('got ' + text), (error) => record(error.name))">Paste</button>`);
  const paste = { op: "click", name: "Paste" };
  const pasted = async (result, expected) => {
    expect((await result).isError).toBe(false);
    await expect.poll(() => records).toEqual([expected]);
    records.length = 0;
  };
  await pasted(run({ op: "click", name: "Copy" }, { op: "reload" }, paste), "got row 4");
  await pasted(toolsFor(browser, crypto.randomUUID(), "tester").run({ op: "goto", url: site.url }, paste), "got ");
  await pasted(
    run({ op: "press", name: "Note", key: "Control+a" }, { op: "press", key: "Control+c" }, paste),
    "got typed",
  );
  await goto(site.otherUrl);
  await pasted(run(paste), "NotAllowedError");
});

test("a secret with a user name answers HTTP authentication once, on its own hosts alone", async () => {
  const given = [];
  const guarded =
    (login) =>
    ({ request, response }) => {
      const { authorization, host } = request.headers;
      if (authorization) given.push(host.split(":")[0]);
      if (authorization === `Basic ${btoa(login)}`) return `Welcome, ${authorization}`;
      response.writeHead(401, { "www-authenticate": 'Basic realm="Staff"' }).end("Keep out");
    };
  const right = await open(guarded("ann:open sesame"));
  expect(right.page.text).toContain("Welcome, Basic {{GATE}}");
  expect(await right.code("return page.evaluate(() => 1)")).toMatchObject({ code: "refused" });
  expect((await right.goto(right.site.otherUrl)).text).toContain("Hand off");
  const wrong = await open(guarded("ann:another"));
  expect(wrong.page.text).toContain("Hand off");
  expect(given).toEqual(["127.0.0.1", "127.0.0.1"]);
});

test("a wrongly guessed role finds the only entry or list of that name, and never turns a tick into a press", async () => {
  const { run, records } = await open(`<button onclick="record('work')">work</button>
    <div style="cursor:pointer" role="menu" aria-expanded="false" onclick="record('list')">Milestone</div>`);
  const { text } = await run(
    { op: "click", role: "listitem", name: "work" },
    { op: "click", role: "combobox", name: "Milestone" },
  );
  expect(text).toContain('2. clicked clickable "Milestone"');
  expect(await run({ op: "click", role: "checkbox", name: "work" })).toMatchObject({ code: "not_found" });
  expect(records).toEqual(["work", "list"]);
});

test("links that do the same are one link, and other twins are listed under their headings", async () => {
  const { run } = await open(
    `<h2>Notebook</h2><p><a href="#">New</a></p><div><a href="/next">View</a> <a href="/next">Item</a></div>
    <h2>Console</h2><p><a href="#">New</a></p><a class="big" href="next">View</a> <a href="/next" data-method="delete">Item</a>`,
    { "/next": "Arrived" },
  );
  expect((await run({ op: "click", name: "New" })).text).toMatch(/"New"\] under "Notebook"\n.*"New"\] under "Console"/);
  expect(await run({ op: "click", name: "Item" })).toMatchObject({ code: "ambiguous" });
  expect((await run({ op: "click", name: "View" })).text).toContain("Arrived");
});

test.each([
  ["a message and a row", ["/orders/1/", "/orders/1/"], "R-1", ["ul", "ol"], true],
  ["a row that adds the way back", ["/orders/1/", "/orders/1/?next=%2F&utm_source=list"], "R-1", ["ul", "ol"], true],
  ["two rows that name one item", ["/orders/1/", "/orders/1/"], "R-1", ["ul", "ul"], true],
  ["two rows with one tag", ["/orders/1/?tag=orders", "/orders/1/?tag=orders"], "Orders", ["ul", "ul"], true],
  ["two rows with a command", ["/orders/1/remove", "/orders/1/remove"], "Remove", ["ul", "ul"], false],
  ["two rows with an address for a script", ["/drop", "/drop"], "Remove", ["ul", "ul"], false],
  ["two lists with different queries", ["/orders/1/", "/orders/1/?part=2"], "R-1", ["ul", "ol"], false],
])("links of one name in %s are one link only if it is clear that they do the same", async (...row) => {
  const [, [first, second], name, [list, otherList], areOne] = row;
  const between = list === otherList ? "" : `</${list}><${otherList}>`;
  const { run } = await open(
    `<${list}><li>Oak <a href="${first}">${name}</a>${between}<li>Elm <a href="${second}">${name}</a></${otherList}>`,
    { "/orders/1/": "Arrived" },
  );
  expect((await run({ op: "click", name })).text).toContain(areOne ? "Arrived" : "(ambiguous)");
});

test("a tooltip is no twin of the control that it names", async () => {
  const { run, records } = await open(`<button aria-label="Add" onclick="record('added'); tip.hidden = false">+</button>
    <div id="tip" hidden class="popover ui-tooltip" style="position:absolute;top:60px" onmousedown="0">Add</div>`);
  await run({ op: "click", name: "Add" }, { op: "click", name: "Add" });
  await expect.poll(() => records).toEqual(["added", "added"]);
});

test("a list that is drawn in place of a hidden select is found by that select's label", async () => {
  const drawn = (what) => `<span><span role="combobox" tabindex="0" onclick="record('${what}')">Choose</span></span>`;
  const { page, run, records } =
    await open(`<label for="a">Country</label><select id="a" hidden></select>${drawn("country")}
    <fieldset><legend>Customer:</legend><select hidden></select>${drawn("customer")}</fieldset>`);
  expect(page.text).toContain('combobox "Choose" label="Country"]');
  await run({ op: "click", role: "combobox", name: "Customer" }, { op: "click", name: "Country" });
  await expect.poll(() => records).toEqual(["customer", "country"]);
});

test("a step calls an empty drawn list by its label, and its options are under no heading", async () => {
  const { run } = await open(`<label for="a">Customer</label><select id="a" hidden></select><span>
    <span role="combobox" tabindex="0" class="picker picker--single" style="display:inline-block;width:90px;height:20px"
      onclick="list.hidden = false"></span></span>
    <h2>Lines</h2><ul id="list" role="listbox" hidden><li role="option">Ann<li role="option">Ann</ul>`);
  const { text, code } = await run({ op: "select", name: "Customer", values: ["Ann"] });
  expect([code, text]).toEqual(["ambiguous", expect.stringContaining('opened combobox "Customer"')]);
  expect(text).not.toContain("under");
});

test("an editable code editor is shown as one, with its length", async () => {
  const { page } = await open(`<div id="code" class="xy-content" role="textbox" contenteditable>a = 1</div>
    <script>code.cmView = { view: { state: { doc: "a = 1\\nb = 2" } } } /* This stands in for CodeMirror 6. */</script>`);
  expect(page.text).toContain('textbox hint="code editor" 2 lines ="a = 1\\nb = 2"]');
});

test("Control+v pastes what its own window copied, though another window has copied since", async () => {
  const { run, browser, site } = await open(
    `<input aria-label="From" oncopy="event.stopPropagation()"><input aria-label="To">`,
  );
  const other = toolsFor(browser, crypto.randomUUID(), "tester");
  const press = (name, key) => ({ op: "press", name, key });
  const copy = (value) => [
    { op: "fill", name: "From", value },
    press("From", "Control+a"),
    { op: "press", key: "Control+c" },
  ];
  await run(...copy("mine"));
  const empty = await other.run({ op: "goto", url: site.url }, press("To", "Control+v"));
  expect(empty.text).toContain("Nothing has been copied in this window");
  expect(empty.text).not.toContain("mine");
  expect((await other.run(...copy("theirs"), press("To", "Control+v"))).text).toContain('"To" ="theirs"');
  expect((await run(press("To", "Control+v"))).text).toContain('"To" ="mine"');
});

test("quotes, dashes and dots match as they are typed, and a name that is missed gets a lead", async () => {
  const { run, records } = await open(`<button onclick="record('yes')">Yes, I’m&nbsp;sure…</button> “Mon–Fri”
    <select aria-label="Who" onchange="record(value)"><option>Ann<option value="o">O’Neil</select>
    <button aria-expanded="false" aria-controls="more">Docs</button><div id="more" hidden><button>Edit</button></div>`);
  const { isError } = await run(
    { op: "expect", text: '"Mon-Fri"' },
    { op: "click", name: "Yes, I'm sure..." },
    { op: "select", name: "Who", values: ["O'Neil"] },
  );
  expect(isError).toBe(false);
  await expect.poll(() => records).toEqual(["yes", "o"]);
  expect((await run({ op: "click", name: "Yes, I am sure" })).text).toMatch(/like it:\n\[\d+ button "Yes, I’m/);
  expect((await run({ op: "click", name: "Edit" })).text).toMatch(/Open that first:\n\[\d+ button "Docs"/);
});

test("fill ends with a key in any field, and a link that a class greys out is not clicked", async () => {
  const { page, run, records } = await open(`<style>#go.disabled { cursor: default }</style>
    <textarea aria-label="Flow" onkeyup="go.className = ''"></textarea>
    <a href="#" id="go" class="disabled" onclick="record('go')">Deploy</a> <a href="#" class="disabled">Alerts off</a>`);
  expect(page.text).toMatch(/"Deploy" disabled\]\[\d+ "Alerts off"\]/);
  expect(await run({ op: "click", name: "Deploy" })).toMatchObject({ code: "disabled" });
  await run({ op: "fill", name: "Flow", value: "[1,\n2]" }, { op: "click", name: "Deploy" });
  await expect.poll(() => records).toEqual(["go"]);
});

test.each([
  ["the same", "<h3>Ann</h3><button>Delete</button>", "<h3>Ann</h3><button>Delete</button>", undefined],
  ["another text", "<h3>No. 1</h3><button>Delete</button>", "<h3>No. 2</h3><button>Delete</button>", "stale_id"],
  [
    "other data",
    "<p data-id=1>Ann</p><button>Delete</button>",
    "<p data-id=2>Ann</p><button>Delete</button>",
    "stale_id",
  ],
  ["buttons alone", "<button>Delete</button>", "<button>Delete</button>", "stale_id"],
])("an id outlives a redraw only if nothing could have changed its meaning: %s", async (_, before, after, code) => {
  const { id, run, records } = await open(`<section id="panel">${before}</section>
    <a href="#" onclick="panel.innerHTML = '${after}'; panel.lastChild.onclick = () => record('hit')">Refresh</a>`);
  expect((await run({ op: "click", id: id("Refresh") }, { op: "click", id: id("Delete") })).code).toBe(code);
  await expect.poll(() => records).toEqual(code ? [] : ["hit"]);
});

test("a drag rests over its target for long enough that a page's timer notices it", async () => {
  const { run, id, records } = await open(`<p style="cursor:move" onmousedown="return false">Node</p><br><br>
    <button onmouseover="setTimeout(() => (this.armed = true), 200)" onmouseup="record(this.armed ? 'joined' : 'missed')">Slot</button>`);
  await run({ op: "drag", id: id("Node"), to: id("Slot") });
  await expect.poll(() => records).toEqual(["joined"]);
});
