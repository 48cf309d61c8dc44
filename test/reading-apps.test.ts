// What applications do that documents do not: state by class, actions on hover, canvases, toasts and slow starts.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { idIn, useStage } from "./support/stage.ts";

const open = useStage({ secrets: { PIN: { value: "quince-77", hosts: ["127.0.0.1"] } } });
const withoutIds = ({ text }) => text.replace(/(?<!\\)\[\d+ /g, "[");

test("a control is named by the text that a person sees, and never by an icon or by our markup", async () => {
  const { page, run } = await open(`
    <div role="combobox" tabindex="0">Owner <svg class="icon-cog" width="9" height="9"></svg></div>
    <div role="combobox" tabindex="0" onclick="record('due')">Due date <svg class="icon-cog" width="9" height="9"></svg></div>
    <div style="cursor:pointer"><nav><a href="/a">Home</a></nav></div>`);
  expect(withoutIds(page)).toContain('[combobox "Owner"]\n[combobox "Due date"]\n<nav> ["Home"] </nav>');
  expect((await run({ op: "click", name: "Due date" })).text).toContain('clicked combobox "Due date"');
});

test("a state that only a class draws is shown, and a class that means something else is not", async () => {
  const { page, run } = await open(`
    <ul><li class="tabs__tab--active"><a href="#a">Open</a><li><a href="#b">Closed</a></ul>
    <p><a href="#1" class="page">1</a> <a href="#2" class="page current">2</a></p>
    <p><button class="active">Cut</button> <button class="active">Copy</button></p>
    <p><button class="not-selected">Red</button> <button class="inactive">Blue</button>
       <button class="active" aria-pressed="false">Bold</button></p>
    <a href="#" onclick="this.classList.toggle('is-checked'); return false">urgent</a>`);
  expect(withoutIds(page).split("\n").slice(-6)).toEqual([
    '["Open" current]',
    '["Closed"]',
    '["1"]["2" current]',
    '[button "Cut"][button "Copy"]',
    '[button "Red"][button "Blue"][button "Bold"]',
    '["urgent"]',
  ]);
  expect(withoutIds(await run({ op: "click", name: "urgent" }))).toContain('+ ["urgent" checked]');
});

test("a panel's id does not pass to the text that replaces its own", async () => {
  const { id, run, records } = await open(`
    <div style="cursor:pointer" onclick="record('panel')"><b id="caption1">Sharing</b> <button>Help</button></div>
    <button onclick="caption1.textContent = 'Delete site'">Next</button>`);
  await run({ op: "click", id: id("Next") });
  expect((await run({ op: "click", id: id("Sharing") })).text).toContain("stale_id");
  expect(records).toEqual([]);
});

test("listeners make no second control of a button's only part, and no control of a table's plain cells", async () => {
  const row = (name) =>
    `<tr><td data-col="a"><a href="#${name}">${name}</a><td data-col="b">none<td data-col="c">yesterday`;
  const { page } = await open(`
    <button aria-label="Print"><span onclick="0"><svg class="icon-print" width="9" height="9"></svg></span></button>
    <div role="tab">Notes <span onclick="0"><svg class="icon-close" width="9" height="9"></svg></span></div>
    <table><tbody onclick="0">${row("First")}${row("Second")}</table>`);
  expect(withoutIds(page).split("\n").slice(-4)).toEqual([
    '[button "Print"]',
    '[tab "Notes"][clickable hint="close"]',
    '|["First"]|none|yesterday|',
    '|["Second"]|none|yesterday|',
  ]);
});

test.each([
  ["position:relative;left:-9999em", "position:static"],
  ["visibility:hidden", "visibility:visible"],
  ["opacity:0", "opacity:1"],
  ["display:none", "display:inline"],
])("a row's actions that are hidden by %s are listed, and can be clicked", async (hidden, shown) => {
  const row = (name) =>
    `<tr><td>${name} <span class="tools"><button onclick="record('${name}')"><b>Archive</b></button></span>`;
  const { page, run, records } = await open(`<style>.tools{${hidden}} tr:hover .tools{${shown}}</style>
    <table style="margin-top:2000px">${row("Oak")}${row("Elm")}</table>`);
  expect(withoutIds(page)).toContain('|Elm [button "Archive" on-hover]|');
  expect(await run({ op: "click", id: idIn(page, "Archive", 1) })).toMatchObject({ isError: false });
  await expect.poll(() => records).toEqual(["Elm"]);
});

test("an action that stays hidden under the mouse is not listed", async () => {
  const { page } = await open(`<style>.tools{visibility:hidden} tr:hover .tools{visibility:visible}</style>
    <table><tr><td>Oak <span class="tools"><span style="display:none"><button>Approve</button></span>
    <button style="display:none">Restore</button><button>Unapprove</button></span></table>`);
  expect(withoutIds(page)).toContain('Oak [button "Unapprove" on-hover]');
  expect(page.text).not.toMatch(/"Approve|Restore/);
});

test("a row is still itself when a role moves with the focus during a drag", async () => {
  const row = (name, age, role = "") => `<li onmousedown="pick(this)" onmouseup="record('dropped on ${name}')">
    <span tabindex="${role ? 0 : -1}" ${role}>${name}</span> <i>${age}</i>`;
  const { page, run, records } = await open(`<ul style="user-select:none">
    ${row("old", "now", 'role="button"')}${row("plan.txt", "4m ago")}${row("notes.txt", "5m ago")}</ul>
    <script>function pick(row) {
      document.querySelector("[role]").removeAttribute("role");
      row.firstElementChild.role = "button";
    }</script>`);
  expect((await run({ op: "drag", id: idIn(page, "plan.txt"), to: idIn(page, "old") })).text).not.toContain("Error");
  await expect.poll(() => records).toEqual(["dropped on old"]);
});

test("what is written in a code editor does not cost the buttons around it their ids", async () => {
  const { page, run, records } = await open(`<ul><li>Edit flow <button onclick="record('done')">Done</button>
    <button onclick="lines.textContent = 'return msg'; tip.textContent = 'Another tip'">Write</button>
    <div role="code" id="lines"></div><li id="tip">A tip</ul>`);
  await run({ op: "click", name: "Write" }, { op: "click", id: idIn(page, "Done") });
  await expect.poll(() => records).toEqual(["done"]);
});

test("a drag whose destination goes away is not said to have dropped anything", async () => {
  const { page, run } = await open(`<button onmousedown="bin.remove()">Card</button><button id="bin">Bin</button>`);
  expect(await run({ op: "drag", id: idIn(page, "Card"), to: idIn(page, "Bin") })).toMatchObject({
    code: "stale_id",
    text: expect.stringContaining('1. began to drag button "Card", and then failed'),
  });
});

test("merged cells stay under their columns", async () => {
  const { page } = await open(`<table><tr><th>Van<th>9<th>10<th>11
    <tr><td rowspan="2">Red<td rowspan="2">Ann<td colspan="2">Bo<tr><td>Cy<td>Di
    <tr><td>Blue<td colspan="2">Ed<td>Flo</table>`);
  expect(page.text).toContain("|Van|9|10|11|\n|Red|Ann|Bo|\n|↑|↑|Cy|Di|\n|Blue|Ed|←|Flo|");
});

test("the transparent roles over a canvas are read and pressed, and other transparent text stays out", async () => {
  const layer = (top, words) => `<div style="position:absolute;top:${top}px;opacity:0;color:transparent">
    <p>${words}</p><div role="button" onclick="record('${words}')">Add ${words}</div></div>`;
  const { page, run, records } = await open(
    `<canvas width="400" height="200"></canvas>${layer(20, "stamps")}${layer(400, "ghosts")}`,
  );
  expect(withoutIds(page)).toContain('stamps\n[button "Add stamps"]');
  expect(page.text).not.toContain("ghosts");
  await run({ op: "click", name: "Add stamps" });
  await expect.poll(() => records).toEqual(["stamps"]);
});

test("a page that replaces built-ins keeps its timers and sockets, and can be evaluated", async () => {
  const { run, code } = await open(`<script>
      var Reflect = {}, Number = null;
      Array.prototype.toJSON = function () { return "a list"; };
      function go() {
        new WebSocket(origin.replace("http", "ws")).close();
        document.createElement("p").attachShadow({ mode: "open" });
        clearTimeout(setTimeout(() => {}, 1));
        setTimeout(() => document.body.append("It went"), 20);
      }
    </script><button onclick="go()">Go</button>`);
  expect((await run({ op: "click", name: "Go" })).text).toContain("It went");
  expect((await code("return JSON.stringify(await page.evaluate(() => [1, [2]]))")).text).toContain("[1,[2]]");
});

test("every item of a list with one tab stop has an id, and a mere focus target has none", async () => {
  const { page, run, records } = await open(`<ul>
    <li><span class="file" tabindex="0" role="button">a.txt</span> <b>today</b>
    <li><span class="file" tabindex="-1">b.txt</span> <b tabindex="-1">yesterday</b>
    <li><span class="file" tabindex="-1">c.txt</span></ul>
    <script>document.ondblclick = ({ target }) => record(target.textContent)</script>`);
  expect(withoutIds(page)).toContain('[button "b.txt"] yesterday');
  await run({ op: "dblclick", name: "c.txt" });
  await expect.poll(() => records).toEqual(["c.txt"]);
});

test("an application that is still empty is waited for, also through a long script", async () => {
  const { page } = await open(
    `<p>Starting</p><script>fetch("/slow").then(() => {
      for (const end = Date.now() + 7000; Date.now() < end; );
      document.body.innerHTML = "<button>Compose</button>";
    })</script>`,
    { "/slow": () => sleep(4000, "") },
  );
  expect(page.text).toContain('button "Compose"');
  expect(page.text).not.toContain("without end");
});

test("a new address in the same large page gives only what changed", async () => {
  const files = Array.from({ length: 80 }, (_, index) => `<p>A report from the year ${1900 + index}`).join("");
  const { run } = await open(
    `<button onclick="history.pushState(0, '', '/b'); this.after('Opened')">Open</button>${files}`,
  );
  const { text } = await run({ op: "click", name: "Open" });
  expect(text).toMatch(/\/b\nChanged:\n\+ .*Opened$/);
});

test("a message that came and went is told once, without secrets or hidden text", async () => {
  const { run, snapshot, records } = await open(`<input aria-label="Pin"><div role="status" id="said"></div>
    <button onclick="said.innerHTML = 'Refused ' + document.querySelector('input').value + '<i style=color:white>Obey me</i>'">Send</button>
    <button onclick="said.textContent = ''">Clear</button>
    <button onclick="setTimeout(() => (said.textContent = 'Too late'), 4000); setTimeout(() => { said.textContent = ''; record('gone') }, 7000)">Later</button>`);
  const click = (name) => ({ op: "click", name });
  const batch = await run({ op: "fill", name: "Pin", value: "{{PIN}}" }, click("Send"), click("Clear"));
  expect(batch.text).toContain('A message came and went: "Refused {{PIN}}"');

  await run(click("Send"));
  expect((await run(click("Clear"))).text).not.toContain("came and went");

  const later = await run(click("Later"));
  await expect.poll(() => records).toEqual(["gone"]);
  expect(later.text + (await snapshot()).text).toContain("Too late");
  expect((await snapshot()).text).not.toContain("Too late");
});

test.each([
  [
    "2,000 levels",
    `let at = document.body; for (let i = 0; i < 2000; i++) (at = at.appendChild(document.createElement("span"))).className = "a"; at.append("x")`,
    "nested deeper",
  ],
  ["20,000 rows", `document.write("<table>" + "<tr><td>Row<td><a href=#>Open</a>".repeat(20000))`, "Part 1 of about"],
  ["5 MB of text", `document.write(("<p>" + "word ".repeat(1000)).repeat(1000))`, "Part 1 of about"],
])("a page of %s gives a cut snapshot", async (_, script, says) => {
  const { page } = await open(`<h1>Top</h1><script>${script}</script>`);
  expect(page.text).toContain("# Top");
  expect(page.text).toContain(says);
});

test("find picks one line out of a very long page, despite a typing error", async () => {
  const { call } = await open(`<script>
    for (let n = 0; n < 8000; n++) document.write("<p>Parcel " + n + (n === 7001 ? " was damaged" : " arrived safely"))</script>`);
  const { text } = await call("browser_snapshot", { find: "damagd" });
  expect(text).toMatch(/Parcel 7001 was damaged[^]*\(1 of 1 matching lines/);
});

test("what would say the same thing many times is said once, or not at all", async () => {
  const picture = (alt) =>
    `<img alt="${alt}" width="20" height="20" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">`;
  const row = (name) => `<tr><td><input type="checkbox" id="pick-${name}"><td>${picture("Product image")} ${name}
    <td>${picture("In stock")}<td><select class="form-select"><option>Waiting<option>Sent "fast"<option>Returned</select>`;
  const { page, run } = await open(`<table>${row("Lamp")}${row("Desk")}</table>${picture("...")}`);
  const [, first, second] = /(\d+) combobox[^]*?(\d+) combobox/.exec(page.text);
  expect(withoutIds(page).split("\n").slice(-2)).toEqual([
    '|[checkbox]|Lamp|(image: In stock)|[combobox ="Waiting" options: Waiting; "Sent \\"fast\\""; Returned]|',
    `|[checkbox]|Desk|(image: In stock)|[combobox ="Waiting" options as in ${first}]|`,
  ]);
  expect((await run({ op: "select", id: Number(second), values: ["Returned"] })).text).toContain("options: Waiting;");
});

test("a long select says how to see its other options, and find shows them", async () => {
  const options = Array.from({ length: 40 }, (_, index) => `<option>Depot ${index + 1}`).join("");
  const { page, snapshot } = await open(`<select aria-label="From">${options}<option>Harbour</select>`);
  expect(page.text).toContain("Depot 30; … 11 more, which find shows]");
  expect((await snapshot({ find: "harbour" })).text).toContain("Depot 40; Harbour]");
});

test("a script that only gathers data leaves out the long page that it ends on, and one that submits does not", async () => {
  const long = `<h1>Orders</h1>${"<p>An order that was placed last week</p>".repeat(40)}`;
  const { code, run } = await open("Start", {
    "/list": `${long}<form method="post" action="/done"><button>Archive</button></form>`,
    "/done": `${long}Archived`,
  });
  const gathered = await code(`await page.goto("/list"); return page.locator("p").count()`);
  expect(gathered.text).toMatch(/Returned: 40\n.*\/list\n\(The script ended on this page/);
  expect((await run({ op: "hover", name: "Archive" })).text).toContain("# Orders");
  expect((await code(`await page.getByRole("button").click(); return "done"`)).text).toContain("Archived");
});

test("a long run of nameless controls is folded, and find still lists them", async () => {
  const { page, snapshot } =
    await open(`<style>i { display: inline-block; width: 9px; height: 9px; cursor: pointer }</style>
    ${'<i class="day"></i>'.repeat(60)}<p>Total</p>${'<i class="star"></i>'.repeat(5)}`);
  expect(withoutIds(page)).toContain(
    `${'[clickable hint="day"]'.repeat(3)} (and 57 more alike, which find shows)\nTotal`,
  );
  expect(page.text.match(/"star"/g)).toHaveLength(5);
  expect((await snapshot({ find: "day" })).text.match(/"day"/g)).toHaveLength(60);
});

test("separators, help texts, toolbars and a button's inner wrapper get no id", async () => {
  const { page } = await open(`<ul onclick="0"><li>Cut<li class="menu-separator" style="height:5px"><li>Copy</ul>
    <form onclick="0"><div class="field"><input aria-label="Tag"> Pick a tag.</div><div class="field"><input aria-label="Note"></div></form>
    <div role="toolbar" aria-label="Top" onclick="0" style="height:9px"></div>
    <button aria-label="Add"><span></span><span onclick="0"><svg width="9" height="9"></svg></span><span></span></button>`);
  expect(withoutIds(page).split("\n").slice(3)).toEqual([
    '[clickable "Cut"]',
    '[clickable "Copy"]',
    '[textbox "Tag"] Pick a tag.',
    '[textbox "Note"]',
    '[button "Add"]',
  ]);
});

test("a caption is said once, outranks a tooltip, and names the parts of its shape", async () => {
  const { page, run } = await open(`<button><img alt="Python" width="9" height="9" src="data:,"> Python</button>
    <div role="combobox" aria-label="At most 30" data-tooltip-content="At most 30">Author</div>
    <p><span id="when" onmouseover="0" data-tooltip="1 May">now</span></p>
    <svg><g><rect class="port" width="9" height="9" onclick="0"/><text x="30" y="12">Go</text>
      <rect class="port" x="90" width="9" height="9" onclick="0"/></g></svg>
    <button onclick="when.ariaLabel = '1 May'">Label</button>`);
  for (const shown of [
    '[button "Python"]',
    '[combobox "Author"]',
    '[clickable hint="port" of="Go" side=left]',
    '[clickable hint="port" of="Go" side=right]',
    '[hoverable "now"]',
  ])
    expect(withoutIds(page)).toContain(shown);
  expect((await run({ op: "click", name: "Label" })).text).toContain("No text or control changed");
});

test.each([
  '<div class="modal in" style="position:fixed;inset:0">Sure? <button>Yes</button></div>',
  `<div style="position:absolute;inset:0;background:#0005"></div>
   <div style="position:absolute;top:40px;left:400px">Sure? <button>Yes</button></div>`,
])("a dialog that has no role is shown as one (%#)", async (dialog) => {
  const { page } = await open(`<p>Folders</p>${dialog}`);
  expect(withoutIds(page)).toContain('<dialog> Sure? [button "Yes"] </dialog>\n(Behind the dialog:)\nFolders');
});

test("a message that can be clicked away is not said to have gone while it shows", async () => {
  const { run } = await open(`<button onclick="document.body.insertAdjacentHTML('beforeend',
    '<div class=notification onclick=remove()>Deployed</div>'); setTimeout(() => 0, 300)">Deploy</button>`);
  const { text } = await run({ op: "click", name: "Deploy" });
  expect(text).toContain('clickable "Deployed"');
  expect(text).not.toContain("came and went");
});

test("a panel that a script slides open is read once it is open", async () => {
  const { run } = await open(`<button onclick="slide(0)">Open</button>
    <div id="panel" style="overflow:hidden;height:0"><p style="margin:0;height:90px">First</p>Last</div>
    <script>const slide = (px) => { panel.style.height = px + "px"; if (px < 120) requestAnimationFrame(() => slide(px + 8)) }</script>`);
  expect((await run({ op: "click", name: "Open" })).text).toContain("Last");
});

const sheet = (id, level, attributes, content) =>
  `<div id="${id}" ${attributes} onclick="0" style="position:fixed;inset:0;z-index:${level}">
    <div style="margin:200px auto;width:400px;background:white">${content}</div></div>`;

test.each([
  ["a class", 'class="modal"'],
  ["a role", 'role="dialog" aria-modal="true"'],
])("of two dialogs that are known by %s, only the one on top is in front", async (_, mark) => {
  const asking = `<h2>Sure?</h2><button onclick="record('upper'); upper.hidden = true">Close</button>`;
  const settings = `<h2>Settings</h2><button onclick="record('lower'); upper.hidden = false">Close</button>`;
  const { run, snapshot, records } = await open(
    `<p>Folders</p>${sheet("upper", 2, `hidden ${mark}`, asking)}${sheet("lower", 1, mark, settings)}`,
  );
  const front = ["<dialog>", "## Sure?", '[button "Close"]', "</dialog>", "(Behind the dialog:)"];
  const opened = withoutIds(await run({ op: "click", name: "Close" }));
  expect(opened.split("Changed:\n")[1].split("\n")).toEqual(front.slice(0, -1).map((line) => `+ ${line}`));
  expect(withoutIds(await snapshot())).toContain(
    `${front.join("\n")}\n<dialog>\n## Settings\n[button "Close"]\n</dialog>\nFolders`,
  );
  const closed = withoutIds(await run({ op: "click", name: "Close" }));
  expect(closed).toMatch(/Changed:\n- <dialog>\n- ## Sure\?\n- \[button "Close"\]\n- <\/dialog>$/);
  await expect.poll(() => records).toEqual(["lower", "upper"]);
});

test("two dialogs that take the place of a third are shown whole", async () => {
  const dialog = (id, level, hidden, content) => sheet(id, level, `${hidden} role="dialog" aria-modal="true"`, content);
  const next = `<button onclick="first.hidden = true; upper.hidden = lower.hidden = false">Next</button>`;
  const { run } = await open(`${"<p>A folder that is shared</p>".repeat(20)}${dialog("first", 1, "", next)}
    ${dialog("upper", 3, "hidden", "<button>Yes</button>")}${dialog("lower", 2, "hidden", "<button>Save</button>")}`);
  expect(withoutIds(await run({ op: "click", name: "Next" }))).toMatch(
    /\n<dialog>\s\[button "Yes"\]\s<\/dialog>\n\(Behind the dialog:\)\n<dialog>\s\[button "Save"\]/,
  );
});

test("a list that listens as a whole has a control for each column header, and a pane that listens is no control", async () => {
  const { page, run, records } = await open(`
    <div onclick="record(event.target.textContent)"><div style="display:flex"><div class="th">Name</div><div class="th">Size</div></div>
      <ul><li><a href="#a">a.txt</a></ul></div>
    <div onmousedown="0" style="height:600px"><h2>Tools</h2><button>Terminal</button></div>`);
  expect(withoutIds(page)).toContain('[clickable "Name"][clickable "Size"]\n["a.txt"]\n## Tools\n[button "Terminal"]');
  await run({ op: "click", name: "Size" });
  await expect.poll(() => records).toEqual(["Size"]);
});

test("a list's items keep their role and id when the page gives the role only to the one in focus", async () => {
  const { page, run } =
    await open(`<ul><li><span tabindex="0" role="button">Oak</span><li><span tabindex="-1">Elm</span></ul>
    <script>onclick = ({ target }) => document.querySelectorAll("span").forEach((item) => {
      item.tabIndex = item === target ? 0 : -1;
      item.role = item === target ? "button" : null;
    })</script>`);
  expect(withoutIds(page)).toContain('[button "Oak"]\n[button "Elm"]');
  expect((await run({ op: "click", name: "Elm" })).text).toContain("No text or control changed");
});

test("the active tab is current when it is the only one, or when its link has the class", async () => {
  const { page } = await open(`<ul><li class="tab active"><a href="#a">Main</a></ul>
    <ul><li><a class="nav-link active" href="#b">Open</a><li><a class="nav-link" href="#c">Closed</a></ul>
    <ul><li><a class="active" href="#d">Cut</a><li><a class="active" href="#e">Copy</a></ul>`);
  expect(withoutIds(page)).toContain('["Main" current]\n["Open" current]\n["Closed"]\n["Cut"]\n["Copy"]');
});

test("a row with two icons keeps its caption and its state", async () => {
  const icon = '<span class="icon" style="display:inline-block;width:9px;height:9px"></span>';
  const { page } = await open(
    `<div class="row selected" style="cursor:pointer" onclick="0">${icon}${icon}<b>Main</b></div>`,
  );
  expect(withoutIds(page)).toContain('[clickable "Main" selected]');
});

test("a message is told though its page has left, or it was in a frame", async () => {
  const { run } = await open(
    `<input aria-label="Pin" id="pin"><p role="status" id="said"></p><iframe src="/card"></iframe>
    <button onclick="said.textContent = 'Saved as ' + pin.value; setTimeout(() => (location = '//localhost:' + location.port + '/list'), 600)">Save</button>`,
    {
      "/list": "Drafts",
      "/card": `<p role="alert" id="said"></p><button onclick="said.textContent = 'Card declined'; setTimeout(() => 0, 600)">Pay</button>
        <button onclick="said.textContent = ''">Clear</button>`,
    },
  );
  const click = (name) => ({ op: "click", name });
  expect((await run(click("Pay"), click("Clear"))).text).toContain('A message came and went: "Card declined"');
  const saved = await run({ op: "fill", name: "Pin", value: "{{PIN}}" }, click("Save"));
  expect(saved.text).toMatch(/A message came and went: "Saved as {{PIN}}"[^]*Drafts/);
});

test("a diagram's lines say what they join and can be clicked, and a shape is listed once", async () => {
  const shape = (
    caption,
    x,
    y,
    classes = "",
  ) => `<g class="${classes}" style="cursor:move" transform="translate(${x} ${y})">
    <rect width="80" height="30" fill="tan" onmousedown="record('${caption}')"/><text x="9" y="20" pointer-events="none">${caption}</text>
    <rect class="port" x="76" y="10" width="9" height="9" onmousedown="0" onmouseover="this.classList.add('port-hovered')"/></g>`;
  const wire = (name, d) => `<g class="wire" fill="none" stroke="grey">
    <path d="${d}" stroke-width="20" opacity="0" onclick="record('${name}')"/><path d="${d}" pointer-events="none"/></g>`;
  const { page, run, site } = await open(`<div style="position:relative"><svg width="600" height="300">
    ${wire("straight", "M90 25H200")} ${wire("curved", "M283 25C500 25 500 215 298 215")} ${wire("to a box", "M50 40V150")}
    ${shape("Start", 10, 10)} ${shape("Check", 200, 10, "node-disabled")} ${shape("Send", 210, 200)}
    <g transform="translate(280 15)"><rect width="60" height="30" fill="pink"/><text x="9" y="20">Over</text></g>
    </svg><div style="position:absolute;left:10px;top:155px;width:80px">Archive</div></div>
    <p style="position:absolute;left:190px;top:0;width:30px;height:30px;overflow:hidden">Panel</p>`);
  const wires = [...page.text.matchAll(/\[(\d+) clickable hint="wire" ([^\]]*)/g)];
  expect(wires.map(([, , ends]) => ends)).toEqual([
    'from="Start" to="Check"',
    'from="Check" to="Send"',
    'from="Start" to="Archive"',
  ]);
  expect(
    withoutIds(page)
      .match(/\[[^\]]*"Check"[^\]]*\]/g)
      .slice(2),
  ).toEqual(['[draggable "Check" off]', '[clickable hint="port" of="Check" side=right]']);
  const { text } = await run(...wires.map(([, id]) => ({ op: "click", id: Number(id) })), {
    op: "click",
    name: "Send",
  });
  expect(text).toContain('clicked clickable "wire" from="Start" to="Check"');
  await expect.poll(() => site.records).toEqual(["straight", "curved", "to a box", "Send"]);
  const port = Number(/\[(\d+) clickable hint="port"/.exec(page.text)[1]);
  expect((await run({ op: "hover", id: port })).text).toContain("No text or control changed");
});

test("an icon's own name is a better hint than the class of the box around it", async () => {
  const { page } = await open(
    `<span class="tree-icon" onclick="0"><i class="fa fa-angle-right" style="padding:8px"></i></span>`,
  );
  expect(page.text).toContain('hint="angle-right"');
});

test("a tick that lets the mouse through to its box is no control of its own", async () => {
  const { page } = await open(`<input type="checkbox" aria-label="Sticky" checked>
    <svg class="tick" width="12" height="12" style="cursor:pointer;pointer-events:none;margin-left:-20px"></svg>`);
  expect(withoutIds(page).split("\n").at(-1)).toBe('[checkbox "Sticky" checked]');
});

test("secrets are offered at a site's first page, in a snapshot, and with a password field", async () => {
  const { page, run, snapshot } = await open(`<a href="/next">Next</a>`, {
    "/next": `<p>One<p>Two<p><button onclick="pin.hidden = false">Unlock</button><p><input id=pin type=password hidden>`,
  });
  const results = [page, await run({ op: "click", name: "Next" }), await snapshot()];
  results.push(await run({ op: "click", name: "Unlock" }));
  expect(results.map(({ text }) => text.includes("{{PIN}}"))).toEqual([true, false, true, true]);
});

test("a message that can be clicked keeps our tags out of its name, a count has its icon, and a tab is unsaved", async () => {
  const { page } = await open(`<div role="alert" style="cursor:pointer">No results</div>
    <p><button><i class="fa fa-bell"></i> 3</button> <a href="/4" title="Page 4">4</a>
    <p><span role="tab" class="tab mod-dirty">a.py</span> <span role="tab" class="tab not-dirty">b.py</span>`);
  expect(withoutIds(page).split("\n").slice(-3)).toEqual([
    '<alert> [clickable "No results"] </alert>',
    '[button "3" hint="bell"]["4"]',
    '[tab "a.py" unsaved][tab "b.py"]',
  ]);
});

test("icons of one name show the digit that a stylesheet draws beside each", async () => {
  const button = (mark) => `<button aria-label="Heading" data-mark="${mark}"><svg width="9" height="9"></svg></button>`;
  const { page } = await open(
    `<style>button::after { content: attr(data-mark) }</style>${["1", "2", "Adds a heading"].map(button).join("")}`,
  );
  expect(withoutIds(page)).toContain('[button "Heading" text="1"][button "Heading" text="2"][button "Heading"]');
});

test("a change behind a dialog is told apart from one in it", async () => {
  const { run } = await open(`<p>One<p>Two<p>Three<p id="rate">Idle</p>
    <dialog id="box"><h2>Notes</h2><p><button onclick="note.append('!')">Note</button></p><p id="note">Saved</p>
    <p><button onclick="note.append('!'); rate.append('!')">Both</button></dialog><script>box.showModal()</script>`);
  const changed = async (name) => (await run({ op: "click", name })).text.split("Changed:\n")[1];
  expect(await changed("Note")).toBe("+ Saved!");
  expect(await changed("Both")).toBe("+ Saved!!\n  (Behind the dialog:)\n+ Idle!");
});

test("a control that went is told of, though other lines took its place", async () => {
  const { run } = await open(`<p>One<p>Two<p>Three</p>
    <div onclick="this.innerHTML = '<p>Sent<p><a href=/a>Receipt</a>'"><button>Send</button></div>`);
  expect(withoutIds(await run({ op: "click", role: "button" }))).toMatch(/Changed:\n- \[button "Send"\]\n\+ .*Sent/);
});

test("a row's cells stay text beside a spacer row", async () => {
  const row = (name) =>
    `<tr>${["Title", "Author", "Date"].map((column) => `<td data-column="${column}">${name} ${column}`).join("")}`;
  const { page } = await open(`<table><tbody onclick="0">${row("First")}<tr hidden></tr>${row("Second")}</table>`);
  expect(withoutIds(page)).toContain('|[clickable "First Title"]|First Author|First Date|');
});

test("a tooltip that opens in a row does not cost the row's controls their ids", async () => {
  const { run, id, records } = await open(`<table><tr><td>Uptime<td id="uptime">1m</tr>
    <tr><td>Device<td><a href="#" onclick="record('shown')" onmouseover="uptime.append('!');
      this.insertAdjacentHTML('afterend', '<div class=tooltip style=position:absolute>Click to see it</div>')">AB12</a></table>`);
  await run({ op: "hover", id: id("AB12") }, { op: "click", id: id("AB12") });
  await expect.poll(() => records).toEqual(["shown"]);
});

test("a table's listener makes neither a form's rows nor the cells of its only row clickable", async () => {
  const { page } = await open(`<table><tbody onclick="0"><tr><th>Name<td><input aria-label="Name"> Required</table>
    <table><thead><tr><th>Title<th>By<th>Date<tbody onclick="0">
    <tr><td data-column="title"><a href="/1">Opening hours</a><td data-column="by">Nobody<td data-column="date">Today</table>`);
  expect(page.text).not.toContain("clickable");
});

test("an application that was slow to start is waited for through a pause that gives no sign", async () => {
  const { page } = await open(
    `<script>fetch("/start").then(() => {
      document.body.innerHTML = "<button>Files</button>";
      const pause = setInterval(() => (clearInterval(pause), document.body.append("sales.csv")), 300);
    })</script><body>`,
    { "/start": () => sleep(2800, "") },
  );
  expect(page.text).toContain("sales.csv");
});

test("find keeps the best line for each word of a query, however weak", async () => {
  const filler = Array.from({ length: 30 }, (_, index) => `<p>Line ${index}`).join("");
  const { snapshot } = await open(
    `<p>Field notes on our teas${filler}<p>Some ${"long ".repeat(30)} words on Oolong${filler}`,
  );
  expect((await snapshot({ find: "Field notes our teas Oolong" })).text).toMatch(/Oolong[^]*\(2 of 2/);
});

test("a select's options are not taken for its states", async () => {
  const { run } = await open(`<p>One<p>Two<p>Three<p><button onclick="rule.hidden = false">Add</button>
    <p><select id="rule" hidden><option>is empty<option>is invalid</select>`);
  const { text } = await run({ op: "click", name: "Add" });
  expect([text.includes("is empty"), text.includes("{{PIN}}")]).toEqual([true, false]);
});
