import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { codeEditor } from "./support/code-editor.ts";
import { useProcedureDesk } from "./support/procedure-desk.ts";
import { idIn } from "./support/stage.ts";

const open = useProcedureDesk({ secrets: { PASSWORD: { value: "correct horse", hosts: ["127.0.0.1"] } } });

const at = (left, top, more = "") =>
  `style="position:absolute;margin:0;left:${left}px;top:${top}px;width:200px;height:40px;${more}"`;
const move = (seat, x, y) => seat.send({ type: "mouse", action: "move", x: x / 1280, y: y / 720 });
const GEARS = ["Labels", "Milestone", "Assignees"].map(
  (name, index) =>
    `<${["p", "div", "section"][index]}><b>${name}</b> <button aria-label=gear onmousedown="record('${name}')"></button></${["p", "div", "section"][index]}>`,
);

test("controls of one name are told apart by the text near them, in any order", async () => {
  const job = await open({ "/": GEARS.join("") });
  await job.agent.run({ op: "click", id: idIn(await job.agent.goto(job.site.url), "gear", 1) });
  expect((await job.teach()).steps[1]).toMatchObject({ intent: 'Click button "gear" by "Milestone"' });
  job.site.pages["/"] = [GEARS[1], GEARS[2], GEARS[0]].join("");
  expect(await job.run()).toMatchObject({ status: "succeeded", adaptations: [] });
  job.site.pages["/"] = GEARS[0];
  expect((await job.run()).stop.code).toBe("no_match");
  expect(job.site.records).toEqual(["Milestone", "Milestone"]);
});

test("where only its position tells a control from others, teach says so, and a run stops if their number changes", async () => {
  const buttons = (count) =>
    Array.from({ length: count }, (_, index) =>
      `<button>Add</button>`.replace(">", ` onmousedown=record(${index})>`),
    ).join("");
  const job = await open({ "/": buttons(3) });
  await job.agent.run({ op: "click", id: idIn(await job.agent.goto(job.site.url), "Add", 1) });
  const { stdout } = await job.command("teach", job.name, "--thread", job.agent.threadId);
  expect(stdout).toContain("Warning: Only its position (2 of 3)");
  expect((await job.run()).stop).toBeUndefined();
  job.site.pages["/"] = buttons(4);
  expect((await job.run()).stop.code).toBe("no_match");
  expect(job.site.records).toEqual(["1", "1"]);
});

test.for([
  ["row", (title) => `<td>${title}<td><a href=/trash onclick="record('${title}'); return false">Trash</a>`, "Trash", 1],
  [
    "name",
    (title, id) =>
      `<td>Post ${id}00<td><a href=#${id} aria-label="Trash “${title}”" onclick="record('${title}')">Trash</a>`,
    "Trash “Second post”",
    0,
  ],
])("a target follows the parameter in its %s", async ([, cells, name, nth]) => {
  const rows = ["First post", "Second post", "Third post"].map((title, id) => `<tr>${cells(title, id + 1)}`);
  const job = await open({ "/": `<table>${rows.join("")}</table>` });
  await job.agent.run({ op: "click", id: idIn(await job.agent.goto(job.site.url), name, nth) });
  await job.teach({ title: "Second post" });
  expect(await job.run({ title: "Third post" })).toMatchObject({ status: "succeeded", adaptations: [] });
  expect((await job.run({ title: "Fourth post" })).stop.code).toBe("no_match");
  expect(job.site.records).toEqual(["Second post", "Third post"]);
});

test("a field that is numbered after its row is found in another row", async () => {
  const rows = ["Tea", "Jam", "Oil"].map(
    (name, index) => `<tr><td>${name}<td><input name=form-${index}-price onchange="record('${name} ' + value)">`,
  );
  const job = await open({ "/": `<table>${rows.join("")}</table>` });
  await job.agent.goto(job.site.url);
  await job.agent.call("browser_run", { code: 'await page.locator("[name=form-1-price]").fill("4.50")' });
  expect((await job.teach({ product: "Jam", price: "4.50" })).steps[1].warning).toBeUndefined();
  expect(await job.run({ product: "Oil", price: "7.25" })).toMatchObject({ status: "succeeded", adaptations: [] });
  await expect.poll(() => job.site.records).toEqual(["Jam 4.50", "Oil 7.25"]);
});

test("in an application that fills the window, a popover's field is used, and nothing else is pressed", async () => {
  const tools = "A B C D E F G"
    .split(" ")
    .map((name) => `<button onclick="record('${name}')">${name}</button>`)
    .join("");
  const job = await open({
    "/": `<div style="position:fixed;inset:0">${tools}<button onclick="year.hidden = false">Change date</button></div>
      <input id=year aria-label=Year hidden ${at(300, 200)} onchange="record(value)">`,
  });
  await job.agent.goto(job.site.url);
  await job.agent.run(
    { op: "click", role: "button", name: "Change date" },
    { op: "fill", role: "textbox", name: "Year", value: "2040" },
  );
  await job.teach({ year: "2040" });
  expect(await job.run({ year: "2041" })).toMatchObject({ status: "succeeded", adaptations: [] });
  job.site.pages["/"] = job.site.pages["/"].replace("year.hidden = false", "");
  expect((await job.run({ year: "2042" })).stop.code).toBe("no_match");
  expect(job.site.records).toEqual(["2040", "2041"]);
});

test("a message that is told only to screen readers confirms a run", async () => {
  let answer = "Tag added";
  const job = await open({
    "/": `<button onclick="fetch('/tags', { method: 'POST' }).then((answer) => answer.text()).then((text) => { said.textContent = text })">Add</button>
      <p id=said aria-live=assertive style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(1px,1px,1px,1px)"></p>`,
    "/tags": ({ response }) => void response.end(answer),
  });
  await job.agent.goto(job.site.url);
  await job.agent.run({ op: "click", role: "button", name: "Add" });
  expect((await job.teach()).yaml).toContain("text: Tag added");
  expect((await job.run()).status).toBe("succeeded");
  answer = "No tag added";
  expect((await job.run()).status).toBe("unconfirmed");
});

test("a shortcut that went to whatever had the focus is replayed there", async () => {
  const job = await open({
    "/": `<button onclick="cell.focus()">Run</button><div id=cell tabindex=-1 aria-label="Cell"><p>Output</p></div>
      <script>onkeydown = ({ key }) => key === "F2" && record(document.activeElement.id)</script>`,
  });
  await job.agent.goto(job.site.url);
  await job.agent.run({ op: "click", role: "button", name: "Run" }, { op: "press", key: "F2" });
  await job.teach();
  expect((await job.run()).stop).toBeUndefined();
  await expect.poll(() => job.site.records).toEqual(["cell", "cell"]);
});

test("a login name is a parameter of the login, and not of the addresses that contain it", async () => {
  const job = await open({
    "/login":
      "<form method=post action=/in><label>User <input name=user></label><label>Password <input type=password name=pw></label><button>Go</button></form>",
    "/in": "Hello",
    "/annie/shop": "<a href=/in>annie/shop</a>",
  });
  await job.agent.run(
    { op: "goto", url: `${job.site.url}/login` },
    { op: "fill", name: "User", value: "annie" },
    { op: "fill", name: "Password", value: "{{PASSWORD}}" },
    { op: "click", name: "Go" },
    { op: "goto", url: "/annie/shop" },
  );
  await job.teach();
  expect(await job.run({ user: "bob" })).toMatchObject({ status: "succeeded", url: `${job.site.url}/annie/shop` });
});

const GESTURES = `<style>.menu a { display: none } .menu:hover a { display: block }</style>
  <div class=menu ${at(0, 0, "height:80px")}><button style=height:40px>File</button><a href=# onclick="record('export')">Export</a></div>
  <button ${at(300, 0)} ondblclick="record('opened')">Report</button>
  <div ${at(0, 150)} draggable=true ondragstart="event.dataTransfer.setData('text', 'card')">Card</div>
  <div id=board ${at(300, 150, "height:200px")} ondragover=event.preventDefault()
    ondrop="record('dropped ' + Math.round(event.offsetX / 10) + ' ' + Math.round(event.offsetY / 10)); this.append('dropped')">Board ${"·".repeat(3)}</div>
  <div id=terms ${at(600, 0, "height:100px;overflow:auto")} onscroll="agree.disabled = this.scrollTop < 140"><p style=height:400px>Terms</p></div>
  <button id=agree disabled ${at(600, 150)} onclick="record('agreed')">Agree</button>`;
const GESTURED = ["export", "opened", "dropped 15 12", "agreed"];

test("a person's hover, double click, drag and scroll are recorded, and replay", async () => {
  const job = await open({ "/": GESTURES });
  const { steps } = await job.demonstrate(async (seat) => {
    const done = (count) => expect.poll(() => job.site.records).toHaveLength(count);
    await seat.mouse([[900, 600]]);
    move(seat, 20, 20);
    await sleep(400);
    await seat.mouse([[20, 50]]);
    await done(1);
    for (const clickCount of [1, 2])
      for (const action of ["down", "up"])
        seat.send({ type: "mouse", action, x: 320 / 1280, y: 20 / 720, button: "left", clickCount });
    await done(2);
    await seat.mouse([
      [20, 160],
      [60, 170],
      [400, 250],
      [450, 270],
      [450, 270],
    ]);
    await done(3);
    seat.send({ type: "wheel", x: 650 / 1280, y: 50 / 720, deltaX: 0, deltaY: 170 });
    await sleep(600);
    await seat.mouse([[620, 170]]);
    await done(4);
  });
  expect(steps.map(({ op }) => op).join(" ")).toBe("goto hover click dblclick drag scroll scroll click");
  expect(await job.run()).toMatchObject({ status: "succeeded", adaptations: [] });
  await expect.poll(() => job.site.records).toEqual([...GESTURED, ...GESTURED]);
});

test("an agent's hover, double click, drag and scroll replay, whatever the areas hold by then", async () => {
  const job = await open({ "/": GESTURES });
  const page = await job.agent.goto(job.site.url);
  const [board, terms] = [/\[(\d+) dropzone/, /\[(\d+) [^\]]*scrollable/].map((pattern) =>
    Number(pattern.exec(page.text)[1]),
  );
  await job.agent.run(
    { op: "hover", name: "File", role: "button" },
    { op: "click", name: "Export" },
    { op: "dblclick", name: "Report" },
    { op: "drag", id: idIn(page, "Card"), to: board, x: 150, y: 120 },
    { op: "scroll", id: terms },
    { op: "scroll", id: terms },
    { op: "click", name: "Agree" },
  );
  await job.teach();
  job.site.pages["/"] = GESTURES.replace("Board", "Other cards").replace(">Terms", ">New terms");
  expect(await job.run()).toMatchObject({ status: "succeeded", adaptations: [] });
  await expect.poll(() => job.site.records).toEqual([...GESTURED, ...GESTURED]);
});

test("what an agent or a person puts into a code editor replays, unless the editor hides a part of it", async () => {
  const job = await open({
    "/": codeEditor("frame.CodeMirror = { getValue: () => text }; frame.onclick = () => keys.focus()"),
  });
  const save = { op: "click", name: "Save" };
  await job.agent.run({ op: "goto", url: job.site.url }, { op: "fill", name: "Source", value: "one" }, save);
  await job.teach({ code: "one" });
  expect(await job.run({ code: "two\n  lines" })).toMatchObject({ status: "succeeded", adaptations: [] });
  const typeInto = (text, count) => async (seat) => {
    await seat.mouse([[100, 30]]);
    seat.send({ type: "text", text });
    await seat.mouse([[20, 78]]);
    await expect.poll(() => job.site.records).toHaveLength(count);
  };
  expect((await job.demonstrate(typeInto("x", 3), {})).error).toBeUndefined();
  expect(await job.run({ source: "four" })).toMatchObject({ status: "succeeded", adaptations: [] });
  expect(job.site.records).toEqual(["one", "two\n  lines", expect.stringMatching(/^x/), "four"]);
  job.site.pages["/"] = codeEditor("frame.onclick = () => keys.focus()");
  expect((await job.demonstrate(typeInto("x", 5))).error.message).toContain("does not give its whole text");
});

test("a failed run's dirty form, open dialog and tab do not spoil the next run", async () => {
  const job = await open({
    "/": `<label>Title <input id=field oninput="onbeforeunload = (event) => event.preventDefault()"></label>
      <button onclick="field.value === 'ask' ? confirm('Sure?') && record('confirmed') : field.value === 'tab' ? open('/other') : record(field.value)">Save</button>
      <select aria-label=Label><option>bug</select>`,
    "/other": "Other",
  });
  const steps = [
    '{ op: fill, target: { role: textbox, name: Title }, value: "{{title}}" }',
    "{ op: click, target: { role: button, name: Save } }",
  ];
  job.write(
    [...steps, "{ op: tab }", '{ op: select, target: { role: combobox, name: Label }, values: ["{{label}}"] }'],
    "retries: 0\nparams: { title: {}, label: { default: bug } }",
  );
  const stops = [];
  for (const params of [{ title: "ask" }, { title: "tab" }, { title: "first", label: "nope" }])
    stops.push((await job.run(params)).stop);
  expect(stops.map(({ code }) => code)).toEqual(["dialog_open", "no_match", "wrong_target"]);
  expect(stops[0].message).toBe(
    'The page waits on a dialog (confirm): "Sure?"\nIf it belongs to the job, add a step "op: dialog" after the step that opens it.',
  );
  expect((await job.run({ title: "second" })).stop).toBeUndefined();
  expect(job.site.records).toEqual(["first", "second"]);
});

test("a name that a person corrected stands, and a repair keeps their keys and comments", async () => {
  const job = await open({ "/": `${GEARS.join("")}<label>Your title <input name=title></label>` });
  job.write([
    "{ op: click, target: { role: button, name: Labels } }",
    'op: fill\n    intent: Type into "Title"\n    value: x\n    target:\n      role: textbox\n      name: Title\n      field: title # checked\n      testId: soon',
  ]);
  expect((await job.run()).adaptations).toMatchObject([{ step: 3 }]);
  expect(job.yaml()).toMatch(
    /name: Labels[^]*Type into "Your title"[^]*name: Your title\s+field: title # checked\s+testId: soon/,
  );
  expect(await job.run()).toMatchObject({ status: "succeeded", adaptations: [] });
  expect(job.site.records).toEqual(["Labels", "Labels"]);
});

const FILL_EMAIL = "{ op: fill, target: { role: textbox, name: Email }, value: ann@example.com }";
const REWORDED = `<input type=email placeholder="E-mail address"><input type=email placeholder="Friend's email">`;

test("a held repair is listed once, and is written only when a person accepts it", async () => {
  const job = await open({ "/": REWORDED });
  job.write([FILL_EMAIL]);
  await job.command("repairs", job.name, "--hold");
  const before = job.yaml();
  await job.run();
  const run = await job.run();
  expect([run.status, run.review.kind, job.yaml()]).toEqual(["succeeded", "unsaved", before]);
  const { stdout } = await job.command("repairs", job.name);
  expect(stdout.match(/windowseat accept .*/g)).toEqual([`windowseat accept ${job.name} ${run.id}`]);
  await job.command("accept", job.name, run.id);
  expect(await job.run()).toMatchObject({ status: "succeeded", adaptations: [] });
  expect(await job.api(`/v1/procedures/${job.name}/reviews`)).toEqual({ runs: [] });
});

test("a rejected repair pins its step, which then stops a run until it is unpinned", async () => {
  const job = await open({ "/": REWORDED });
  job.write([FILL_EMAIL], "retries: 0\nrepairs: review");
  expect((await job.command("reject", job.name, (await job.run()).id)).stdout).toContain("pinned step 2");
  expect((await job.run()).stop.message).toContain("The step is pinned");
  expect((await job.info()).steps[1]).toMatchObject({ pinned: true, repairs: 1, stops: 1 });
  await job.command("pin", job.name, "2", "--off");
  expect((await job.run()).status).toBe("succeeded");
});

test("a faulty file is listed with its text and the line at fault", async () => {
  const job = await open({});
  const yaml = "format: 2\nsteps:\n  - op: goto\n    ulr: https://inn.example/\n";
  job.save(yaml);
  expect(await job.info()).toMatchObject({ yaml, fault: { line: 4, text: "    ulr: https://inn.example/" } });
});
