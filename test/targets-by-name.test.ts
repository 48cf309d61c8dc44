import { expect, test } from "vitest";
import { useStage } from "./support/stage.ts";

const open = useStage();

test("an op looks for a name among the controls that can take it", async () => {
  const { run, records } = await open(`<input aria-label="Replace" onchange="record(value)">
    <button onclick="record('wrong')">Replace</button>
    <select aria-label="Replace mode" onchange="record(value)"><option>One<option>All</select>
    <input type="checkbox" aria-label="Replace" onchange="record('ticked')">
    <button aria-pressed="false" onclick="record('bold'); ariaPressed = true">Bold</button>
    <input type="checkbox" aria-label="Bold headings" onchange="record('wrong')">`);
  const result = await run(
    { op: "fill", name: "Replace", value: "total" },
    { op: "select", name: "Replace", values: ["All"] },
    { op: "check", name: "Replace" },
    { op: "check", name: "Bold" },
  );
  expect(result.isError, result.text).toBe(false);
  await expect.poll(() => new Set(records)).toEqual(new Set(["All", "bold", "ticked", "total"]));
  expect((await run({ op: "click", name: "Replace" })).code).toBe("ambiguous");
});

test("what is suggested for a select is a list in the open dialog", async () => {
  const { run } = await open(`<select aria-label="Folder order"><option>A</select>
    <dialog id="d"><button>Add Folder</button><select aria-label="Kind"><option>B</select></dialog>
    <script>d.showModal()</script>`);
  const { text } = await run({ op: "select", name: "Folder Type", values: ["B"] });
  expect(text).toMatch(/These take select:\n\[\d+ combobox "Kind"\][^\n]*(\n(?!\[)|$)/);
});

test("a tooltip that names an item under the mouse does not make it stale, and new text does", async () => {
  const { run, records } = await open(`<div role="menu">
    <div role="menuitem" data-tooltip-content="Fix first" onmouseover="ariaLabel = dataset.tooltipContent"
      onclick="record('urgent')">urgent</div>
    <div role="menuitem" data-tooltip-content="Careful" onclick="record('wrong')"
      onmouseover="ariaLabel = dataset.tooltipContent; firstChild.data = 'delete'">keep</div></div>`);
  expect((await run({ op: "click", name: "urgent" })).isError).toBe(false);
  expect((await run({ op: "click", name: "keep" })).code).toBe("stale_id");
  await expect.poll(() => records).toEqual(["urgent"]);
});

test("a nameless field is shown and found by the unlinked label before it, and not by a framework's classes", async () => {
  const { page, run, records } = await open(`<div><label>Folder Type</label> <a href="/help">Help</a>
    <select onchange="record(value)"><option class="ng-scope">Both<option>Send</select><input></div>
    <div><input><label>First</label><input><label>Last</label></div>
    <button class="ng-binding ng-scope" style="width:30px;height:30px"></button>`);
  expect(page.text.match(/label="[^"]*"/g)).toEqual(['label="Folder Type"']);
  expect(page.text).not.toContain("ng-");
  const { text } = await run({ op: "select", name: "Folder Type", values: ["Send"] });
  expect(text).toContain('selected "Send" in combobox "Folder Type"');
  await expect.poll(() => records).toEqual(["Send"]);
});

test.each([
  ["the focus leaves", "first.onblur = close", true],
  ["the mouse is pressed elsewhere", "document.onmousedown = close", true],
  ["never", "", false],
])("fill moves on past suggestions that close when: %s", async (_, closing, works) => {
  const { run, records } = await open(`<input id="first" aria-label="Key" oninput="offers.hidden = false"><br>
    <div id="offers" hidden onmousedown="record('wrong')"
      style="position:absolute;width:300px;height:90px;background:#eee">topics</div>
    <input aria-label="Value" onchange="record(first.value + '=' + value)">
    <script>{ const close = () => void (offers.hidden = true); ${closing} }</script>`);
  const result = await run({ op: "fill", name: "Key", value: "topic" }, { op: "fill", name: "Value", value: "hello" });
  expect(result.code).toBe(works ? undefined : "covered");
  await expect.poll(() => records).toEqual(works ? ["topic=hello"] : []);
});

test("a modal inside its own veil is a dialog, and its button is preferred", async () => {
  const { page, run, records } = await open(`<button onclick="record('wrong')">Save</button>
    <div class="ui dimmer" style="position:fixed;inset:0;background:#0008">
    <div class="ui small modal" style="margin:90px;background:white">New label <button onclick="record('saved')">Save</button></div></div>`);
  expect(page.text).toMatch(/<dialog>\s*New label/);
  await run({ op: "click", name: "Save" });
  await expect.poll(() => records).toEqual(["saved"]);
});

test("a diagram that is dropped on is not called by the caption of a shape", async () => {
  const { page, run } = await open(`<button>Shape</button><div id="chart" style="overflow:auto;height:200px">
    <svg width="600" height="900"><text x="20" y="20">comment</text></svg></div>`);
  const to = Number(/\[(\d+) [^\]]*scroll/.exec(page.text)?.[1]);
  expect((await run({ op: "drag", name: "Shape", to, x: 90, y: 90 })).text).toContain('in element "chart"');
});
