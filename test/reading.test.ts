import { expect, test } from "vitest";
import { idIn, useStage } from "./support/stage.ts";

const open = useStage();
const bodyOf = ({ text }) => text.slice(text.indexOf("\n", text.indexOf(" | http")) + 1).replace(/(?<!\\)\[\d+ /g, "[");

test("text stays text, a row is a line, and a label is not said twice", async () => {
  const { page } =
    await open(`<title>Users</title><nav><ul><li><a href="/g">Groups</a><li><a href="/u" aria-current="page">Users</a></ul></nav>
    <h1>Select <em>user</em></h1>
    <label for="q">Search</label> <input id="q" value="ann"> <button disabled>Go</button> 1 result
    <p><label>Password <input type="password" value="hunter2" required></label>
    <select aria-label="Action"><option>none<option>Delete "all"</select></p>
    <table><tr><th><input type="checkbox" aria-label="All"><th>Name<th>Price</tr>
    <tr><td><input type="checkbox" checked aria-label="Pick"><td><div><a href="/a">ann</a></div><div>admin</div><td><s>9</s> 7</tr></table>
    <pre>if a:\n    b</pre><textarea aria-label="Note">one\ntwo</textarea><img alt="A cat" width="40" height="40">
    <p>[12 button "Pay"]</p>`);
  expect(page.text).toContain("Users | http://127.0.0.1");
  expect(bodyOf(page).split("\n")).toEqual([
    '<nav> ["Groups"]["Users" current] </nav>',
    "# Select user",
    '[textbox "Search" ="ann"][button "Go" disabled] 1 result',
    '[textbox "Password" filled required][combobox "Action" ="none" options: none; "Delete \\"all\\""]',
    '|[checkbox "All"]|Name|Price|',
    '|[checkbox "Pick" checked]|["ann"] admin|~~9~~ 7|',
    "if a:",
    "    b",
    '[textbox "Note" ="one\\ntwo"] (image: A cat)',
    '\\[12 button "Pay"]',
  ]);
});

test("text that is hidden by any means is left out", async () => {
  const styles = [
    "display:none",
    "visibility:hidden",
    "opacity:0",
    "filter:opacity(0)",
    "font-size:0",
    "font-size:1px",
    "color:transparent",
    "color:#fff",
    "color:#123;background:#123",
    "position:absolute;left:-5000px",
    "position:absolute;top:-500px",
    "position:fixed;left:120vw",
    "margin-left:-9999px;width:200px",
    "text-indent:-9999px",
    "height:0;overflow:hidden",
    "width:1px;height:1px;overflow:hidden",
    "position:absolute;clip:rect(0 0 0 0)",
    "clip-path:inset(50%)",
    "clip-path:circle(0)",
    "transform:scale(0)",
    "scale:0",
    "transform:translateX(-200vw)",
    "content-visibility:hidden",
  ];
  const { page } =
    await open(`<p>Shown</p>${styles.map((style, i) => `<div style="${style}">secret${i} <b>secret${i}</b><a href="/">secret${i}</a></div>`.replace("<a ", '<a style="color:inherit" ')).join("")}
    <style>#pale span { color: #fff }</style><p id="dark"><span>Dark</span></p><p id="pale"><span>secret-by-id</span></p>
    <details><summary>More</summary>secret-folded<p>secret-folded</p></details><template>secret</template><dialog>secret</dialog><canvas>secret</canvas>
    <div style="width:100px;overflow:hidden;white-space:nowrap"><span style="display:inline-block;width:200px">Slide</span><span>secret-slide</span></div>
    <iframe style="display:none" srcdoc="secret"></iframe><p>Plain\u{e0073}\u{e0065}\u200b</p>`);
  const leaked = [
    ...bodyOf(page)
      .replace(/\[[^\]]*\]/g, "")
      .matchAll(/secret(\S*)/g),
  ].map(([, which]) => styles[which] ?? which);
  expect(leaked).toEqual([]);
  expect(bodyOf(page)).toMatch(/^Shown\n[^]*\[button "More" collapsed\][^]*Slide\nPlain$/);
});

test("what only looks hidden is shown, and a screen-reader label names its control", async () => {
  const { page } = await open(`<p aria-hidden="true">Decorative</p>
    <div style="position:relative"><div style="position:absolute;inset:0;background:navy"></div><p style="position:relative;color:#fff">On a panel</p></div>
    <p style="background:linear-gradient(red,blue);background-clip:text;color:transparent">Gradient</p>
    <div style="visibility:hidden"><p style="visibility:visible">Peeking</p></div>
    <div style="height:0;overflow:hidden"><p style="position:absolute;right:0;top:0">Escaped</p></div>
    <div style="font-size:0"><span style="font-size:14px">Resized</span></div><div style="display:contents">Unboxed</div>
    <div style="margin-top:5000px;content-visibility:auto"><p>Far down</p></div>
    <button><span style="position:absolute;width:1px;height:1px;overflow:hidden">Close cart</span><span aria-hidden="true">×</span></button>
    <form><input name="children" aria-label="Children"><input name="id" aria-label="Id"></form>`);
  expect(bodyOf(page).split("\n")).toEqual([
    "Decorative",
    "On a panel",
    "Gradient",
    "Peeking",
    "Escaped",
    "Resized",
    "Unboxed",
    "Far down",
    '[button "Close cart"]',
    '[textbox "Children"][textbox "Id"]',
  ]);
});

test("whatever a person can use gets an id, and clicking it reaches it", async () => {
  const { id, run, records } =
    await open(`<style>.tick input { display: none } .menu ul { display: none } .menu:hover ul { display: block }</style>
    <p>Ship <span id="own">by sea</span></p>
    <ul id="list"><li>Oslo<li>Lima<li>Pune</ul>
    <div id="cards" style="cursor:pointer"><div class="card">Gold</div><div class="card">Silver</div><div class="card">Bronze</div></div>
    <div style="cursor:pointer" class="far">Delegated</div>
    <a onclick="record('anchor')">No href</a>
    <button onclick="record('bin')"><i class="fa fa-fw fa-bin"></i></button>
    <svg width="20" height="20" class="lucide lucide-share" onclick="record('share')"><rect width="20" height="20"/></svg>
    <label class="tick"><input type="checkbox" onchange="record('ticked')">Gift wrap</label>
    <table><tr onclick="record('row')"><td>Order 7<td style="width:300px"><button style="width:100%" onclick="record('void')">Void</button></table>
    <div class="menu">Tools<ul><li><a href="#" onclick="record('export')">Export</a></ul></div>
    <div><template shadowrootmode="closed"><button onclick="record('closed')">Sealed</button></template></div>
    <script>own.addEventListener("click", () => record("sea"));
      for (const parent of [list, cards]) parent.addEventListener("click", ({ target }) => record(target.textContent));
      document.addEventListener("click", ({ target }) => target.className === "far" && record("far"))</script>`);
  const clicks = [
    "by sea",
    "Pune",
    "Gold",
    "Delegated",
    "No href",
    "bin",
    "share",
    "Gift wrap",
    "Order 7",
    "Sealed",
  ].map((name) => ({ op: "click", id: id(name) }));
  expect(await run(...clicks, { op: "hover", id: id("Tools") }, { op: "click", name: "Export" })).toMatchObject({
    isError: false,
  });
  await expect
    .poll(() => records)
    .toEqual(["sea", "Pune", "Gold", "far", "anchor", "bin", "share", "ticked", "row", "closed", "export"]);
});

test("a calendar's days, a toolbar's commands and a sortable list's items have ids, though one handler serves each", async () => {
  const { page, run, id, records } = await open(`<style>.star::before { content: "★" }</style>
    <table onclick="record(event.target.textContent)"><tr><td>1<td>2<td>3</table><div onclick="record(event.target.textContent)"><span>Cut</span> <b>Copy</b> <i>Paste</i></div>
    <ol start="4" onpointerdown="" ondragover=""><li>Wash<li>Dry <span class="star"></span></ol>`);
  expect(bodyOf(page)).toContain('[dropzone]\n[draggable "4. Wash"]\n[draggable "5. Dry ★"]');
  await run({ op: "click", id: id("3") }, { op: "click", id: id("Cut") });
  await expect.poll(() => records).toEqual(["3", "Cut"]);
});

test("editors show their lines as they were typed, and take new text", async () => {
  const { page, run, records } =
    await open(`<div contenteditable aria-label="Body"><p>one</p><p><br></p><p>two</p></div>
    <div style="overflow:hidden"><div style="height:0;overflow:hidden"><textarea oninput="record(code.textContent = value)"></textarea></div><pre id="code">let a</pre></div>`);
  expect(bodyOf(page)).toBe('[textbox "Body" ="one\\n\\ntwo"]\n[editor 1 line]\nlet a');
  await run({ op: "fill", role: "editor", value: "let b" });
  await expect.poll(() => records).toEqual(["let b"]);
});

test("frames of any origin are read in place, also inside a closed shadow root", async () => {
  const { page } = await open(
    `Before<div id="host"></div>After<script>host.attachShadow({ mode: "closed" }).innerHTML = '<iframe src="http://localhost:' + location.port + '/outer"></iframe>'</script>`,
    {
      "/outer": `<script>document.write('Outer<iframe src="http://127.0.0.1:' + location.port + '/inner"></iframe>')</script>`,
      "/inner": `<span onclick="">Inner</span>`,
    },
  );
  expect(bodyOf(page).split("\n")).toEqual([
    "Before",
    "<frame>",
    "Outer",
    "<frame>",
    '[clickable "Inner"]',
    "</frame>",
    "</frame>",
    "After",
  ]);
});

test("a closed shadow root that comes later is read, and a carousel's next link can be clicked", async () => {
  const { run, id, page, records } =
    await open(`<div id="late"></div><button onclick="late.attachShadow({ mode: 'closed' }).innerHTML = 'Sealed'">Add</button>
    <div style="width:200px;overflow:hidden;display:flex"><p style="flex:0 0 200px">One</p><p style="flex:0 0 200px">Unseen <a href="#" onclick="record('two')">Two</a></p></div>`);
  expect(bodyOf(page)).toContain('One ["Two" offscreen]');
  expect((await run({ op: "click", name: "Add" }, { op: "click", id: id("Two") })).text).toContain("Sealed");
  await expect.poll(() => records).toEqual(["two"]);
});

test("an open modal comes first, and its controls win over those behind it", async () => {
  const { page, run, records } =
    await open(`<button onclick="record('behind')">Save</button>${"<p>Filler text</p>".repeat(2000)}
    <dialog aria-label="Confirm">Sure? <button onclick="record('modal')">Save</button></dialog><script>document.querySelector("dialog").showModal()</script>`);
  expect(bodyOf(page)).toMatch(/^<dialog "Confirm"> Sure\? \[button "Save"\] <\/dialog>\n\(Behind the dialog:\)/);
  await run({ op: "click", role: "button", name: "Save" });
  await expect.poll(() => records).toEqual(["modal"]);
});

test("a password stays unreadable when the page reveals it", async () => {
  const { run, snapshot } =
    await open(`<label for="c">Agree <input id="p" type="password" aria-label="Password"></label><input type="checkbox" id="c">
    <button onclick="p.type = 'text'">Show</button>`);
  const results = [
    await run({ op: "fill", name: "Password", value: "tr0ub4dor" }, { op: "click", name: "Show" }),
    await snapshot(),
  ];
  expect(results[1].text).toContain('"Password" filled');
  expect(JSON.stringify(results)).not.toContain("tr0ub4do");
});

test("an id stays with its element, and is refused once that is renamed or gone", async () => {
  const { id, run, snapshot, records } =
    await open(`<button id="a" onclick="record('a')">Follow</button><button id="b">Old</button>
    <button onclick="a.textContent = 'Block'; b.remove(); document.body.prepend(document.createElement('input'))">Change</button>`);
  await run({ op: "click", id: String(id("Change")) });
  expect(idIn(await snapshot(), "Change")).toBe(id("Change"));
  for (const stale of [id("Follow"), id("Old"), 99_999])
    expect(await run({ op: "click", id: stale })).toMatchObject({ code: "stale_id" });
  expect(records).toEqual([]);
});

test("urls adds link targets, and within keeps to one part of the page", async () => {
  const { id, snapshot } = await open(`<a href="/a?b">Near</a><a href="https://example.test/">Far</a>
    <section aria-label="Basket"><p>Two items</p></section><form><input aria-label="Code"> Ten digits</form>`);
  expect(bodyOf(await snapshot({ urls: true }))).toContain('["Near" url="/a?b"]["Far" url="https://example.test/"]');
  expect(bodyOf(await snapshot({ within: id("Basket") }))).toBe('[region "Basket"]\nTwo items');
  expect(bodyOf(await snapshot({ within: id("Code") }))).toBe('[textbox "Code"] Ten digits');
});

test("a screenshot shows the viewport, an element or the whole page, and its labels leave no trace", async () => {
  const { id, call, snapshot } = await open(
    `<body style="margin:0;height:2000px"><button style="position:absolute;top:1500px;width:120px;height:40px">Far</button><a href="/">Near</a>`,
  );
  const shoot = async (input) =>
    Buffer.from((await call("browser_screenshot", { type: "png", ...input })).image.data, "base64");
  const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
  const [before, plain] = [await snapshot(), await shoot()];
  expect(sizeOf(plain)).toEqual([1280, 720]);
  expect((await shoot({ labels: true })).equals(plain)).toBe(false);
  expect((await snapshot()).text).toBe(before.text);
  expect(sizeOf(await shoot({ fullPage: true }))[1]).toBe(2000);
  expect(sizeOf(await shoot({ id: id("Far") }))).toEqual([120, 40]);
  expect((await call("browser_screenshot")).image.mimeType).toBe("image/jpeg");
});
