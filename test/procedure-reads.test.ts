import { expect, test } from "vitest";
import { useProcedureDesk } from "./support/procedure-desk.ts";

const open = useProcedureDesk({ secrets: { TOKEN: { value: "s3cret-token", hosts: ["127.0.0.1"] } } });

const cells = (tag, texts) => `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join("")}</tr>`;
const table = (header, rows) =>
  `<table><thead>${cells("th", header)}</thead><tbody>${rows.map((row) => cells("td", row)).join("")}</tbody></table>`;
const pageOf = ({ request }) => Number(new URL(request.url, "http://site").searchParams.get("page") ?? 1);
const ORDERS = Array.from({ length: 7 }, (_, index) => ({ Order: `A${index + 1}`, Total: `${index + 1}0 €` }));
const READ_ORDERS =
  "{ op: read, as: orders, target: { role: table }, columns: [Order, Total], next: { role: link, name: Next }";

function pagedOrders(link = (href) => `<a href="${href}">Next</a>`) {
  return (asked) => {
    const page = pageOf(asked);
    const rows = ORDERS.slice(3 * page - 3, 3 * page).map(Object.values);
    return `${table(["Order", "Total"], rows)}<nav class=pagination>${page < 3 ? link(`?page=${page + 1}`) : "<a class=disabled>Next</a>"}</nav>`;
  };
}

test("a run returns values, texts, lists and tables, its last address and its downloads, with no secret", async () => {
  const job = await open({
    "/": `<h1>Account</h1><label>Plan <select><option>Free<option selected>Team</select></label>
      <label><input type=checkbox checked> Paid</label><dl><dt>Subtotal<dd>10 €<dt>Total<dd>12 €</dl>
      <p>Key: s3cret-token</p><p>Your number is 4711</p><h2>Tags</h2><ul><li>red<li hidden>unseen<li>blue <b>sky</b></ul>
      <table><tr><th><input type=checkbox><th>Day<th>Class ▲<tr><td><input type=checkbox><td rowspan=2>Mon<td>Art
      <tr><td><input type=checkbox><td>Math<input type=password value=hunter22></table><a href=/file download=bill.txt>Bill</a>`,
    "/file": "the bill",
  });
  job.write([
    "{ op: read, as: plan, target: { role: combobox, name: Plan } }",
    "{ op: read, as: paid, target: { role: checkbox, name: Paid } }",
    "{ op: read, as: total, target: { role: text, name: Total } }",
    "{ op: read, as: key, target: { role: text, name: Key } }",
    "{ op: read, as: number, target: { role: text, name: Your number is } }",
    "{ op: read, as: tags, target: { role: list, heading: Tags } }",
    "{ op: read, as: classes, target: { role: table } }",
    "{ op: click, target: { role: link, name: Bill } }",
  ]);
  const { stdout } = await job.command("run", job.name, "--json", "--user", "tester");
  const { stop, outputs, url, downloads } = JSON.parse(stdout);
  expect({ stop, url, downloads }).toEqual({ url: `${job.site.url}/`, downloads: ["bill.txt"] });
  expect(outputs).toEqual({
    plan: "Team",
    paid: "true",
    total: "12 €",
    key: "{{TOKEN}}",
    number: "4711",
    tags: ["red", "blue sky"],
    classes: [
      { Day: "Mon", Class: "Art" },
      { Day: "Mon", Class: "Math" },
    ],
  });
  expect((await job.info()).outputs.map(({ kind }) => kind).join(" ")).toBe("value value text text text list table");
});

test("a pager is followed to its end, and a list that goes past the limit is a failure", async () => {
  const job = await open({ "/": pagedOrders() });
  job.write([`${READ_ORDERS} }`]);
  expect(await job.run()).toMatchObject({ status: "succeeded", outputs: { orders: ORDERS }, submitted: false });
  job.write([`${READ_ORDERS}, pages: 2 }`]);
  const cut = await job.run();
  expect([cut.stop.code, cut.outputs]).toEqual(["too_large", {}]);
});

test("a renamed pager is repaired, and one that cannot be recognised does not pass for the last page", async () => {
  const job = await open({ "/": pagedOrders((href) => `<a href="${href}">Older orders</a>`) });
  job.write([`${READ_ORDERS} }`]);
  expect(await job.run()).toMatchObject({ outputs: { orders: ORDERS }, adaptations: [{ to: 'link "Older orders"' }] });
  expect(await job.run()).toMatchObject({ outputs: { orders: ORDERS }, adaptations: [] });
  job.site.pages["/"] = pagedOrders((href) => `<a href="${href}">${href.at(-1)}</a>`);
  expect((await job.run()).stop.message).toContain('link "2" suggests more pages');
});

test("a button that adds rows gives each row once", async () => {
  const job = await open({
    "/": `<ul id=feed><li>1<li>2</ul><button onclick="setTimeout(() => { feed.innerHTML += '<li>' + (feed.children.length + 1);
      this.disabled = feed.children.length > 3 }, 200)">More</button>`,
  });
  job.write(["{ op: read, as: feed, target: { role: list, id: feed }, next: { role: button, name: More } }"]);
  expect((await job.run()).outputs).toEqual({ feed: ["1", "2", "3", "4"] });
});

test.for([
  ["renamed", table(["Order", "Tax"], [["A1", "2 €"]]), 'has no column "Total"'],
  ["moved", table(["Total", "Order"], [["2 €", "A1"]]), "another order"],
  ["shifted", table(["Order", "Total"], [["new", "A1", "2 €"]]), "one cell for each"],
  ["empty", table(["Order", "Total"], []), "is empty"],
])("a table that is %s is a failure, not data", async ([, html, message]) => {
  const job = await open({ "/": html });
  job.write([`${READ_ORDERS} }`]);
  const { status, stop, outputs } = await job.run();
  expect([status, stop.message, outputs]).toEqual(["failed", expect.stringContaining(message), {}]);
});

test("a list is empty only if the page says so, and another list is not read in its place", async () => {
  const lists = (first) => `<h2>Open</h2>${first}<h2>Done</h2><ul class=tasks><li>Old<li>Older</ul>`;
  const job = await open({ "/": lists("<p>Nothing to do</p>") });
  job.write([
    "{ op: read, as: open, target: { role: list, heading: Open, hooks: [body ul.tasks, ul.tasks] }, empty: Nothing to do }",
  ]);
  expect(await job.run()).toMatchObject({ status: "succeeded", outputs: { open: [] } });
  job.site.pages["/"] = lists("<p>The database is down</p>");
  expect((await job.run()).stop.code).toBe("no_match");
});

test("a text whose label was reworded is repaired, and its neighbour is never read in its place", async () => {
  const job = await open({ "/": "<dl><dt>Total before tax<dd>10 €<dt>Order total<dd>12 €</dl>" });
  const read =
    "{ op: read, as: total, target: { role: text, name: Total, hooks: [body dd], place: 2 of 2, beside: [Total before tax] } }";
  job.write([read]);
  expect(await job.run()).toMatchObject({ outputs: { total: "12 €" }, savedVersion: 2 });
  job.site.pages["/"] = "<dl><dt>Shipping<dd>0 €<dt>Total before tax<dd>10 €</dl>";
  job.write([read]);
  expect((await job.run()).stop.code).toBe("no_match");
});

test("a person teaches reads by pointing, and they follow the data and the parameters", async () => {
  const at = (top) => `position:absolute;margin:0;left:0;top:${top}px`;
  let [names, status] = [["Tea", "Jam", "Oil", "Rye"], "Sent"];
  const job = await open({
    "/": (asked) => {
      const page = pageOf(asked);
      const cards = names
        .slice(2 * page - 2, 2 * page)
        .map((name) => `<div class=card><a class=title href=/${name}>${name}</a> <i>new</i></div>`);
      return `<div class=stock style="${at(0)}">${cards.join("")}</div>${2 * page < names.length ? `<a style="${at(100)}" href="?page=${page + 1}">Next</a>` : ""}
        <div style="${at(200)}">${table(
          ["Guest", "Status"],
          [
            ["Ann", "Open"],
            ["Bob", status],
          ],
        )}</div>`;
    },
  });
  const taught = await job.demonstrate(
    async (seat) => {
      async function point(input, x, y) {
        const known = seat.events.length;
        const answer = () => seat.events.slice(known).find(({ type }) => type === "pointed" || type === "error");
        seat.send({ ...input, x: x / 1280, y: y / 720 });
        await expect.poll(answer).toBeDefined();
        return answer();
      }
      expect(await point({ type: "pager" }, 10, 108)).toMatchObject({ type: "error" });
      expect(await point({ type: "read", kind: "table" }, 10, 232)).toMatchObject({
        count: 2,
        columns: ["Guest", "Status"],
      });
      await point({ type: "read", name: "guests", kind: "table" }, 10, 232);
      expect(await point({ type: "read", name: "status" }, 60, 258)).toMatchObject({
        recorded: "read",
        sample: ["Sent"],
      });
      await point({ type: "read", name: "stock", kind: "list" }, 10, 8);
      await point({ type: "pager" }, 10, 108);
    },
    { guest: "Bob" },
  );
  expect(taught.outputs).toEqual([
    { name: "guests", kind: "table", columns: ["Guest", "Status"] },
    { name: "status", kind: "text" },
    { name: "stock", kind: "list" },
  ]);
  [names, status] = [["Fig", "Nut", "Egg"], "Lost"];
  expect(await job.run({ guest: "Ann" })).toMatchObject({
    adaptations: [],
    outputs: { guests: [{ Status: "Open" }, { Status: "Lost" }], status: "Open", stock: names },
  });
});

test("steps repeat for each row of a list and of a read, and a called procedure's repair goes into its own file", async () => {
  const job = await open({
    "/": `${table(
      ["Item", "In stock"],
      [
        ["Tea", "3"],
        ["Jam", "0"],
      ],
    )}<label>Your note <input id=note></label>
      <button onclick="record(note.value); said.textContent = 'Saved: ' + note.value.toUpperCase()">Save</button><p id=said></p>`,
  });
  const [fill, save] = [
    '{ op: fill, target: { role: textbox, name: Note }, value: "{{text}}" }',
    "{ op: click, target: { role: button, name: Save } }",
  ];
  job.write(
    [fill, save, "{ op: read, as: said, target: { role: text, name: Saved } }"],
    "params: { text: {} }",
    "note",
  );
  job.write(
    [
      "{ op: read, as: stock, target: { role: table } }",
      '{ op: each, in: stock, as: row, steps: [{ op: call, procedure: note, params: { text: "{{row.Item}}={{row.In stock}}" }, outputs: [said] }] }',
      `{ op: each, in: lines, as: line, steps: [${fill.replace("text}}", "line.item}}").replace("Note", "Your note")}, ${save}] }`,
    ],
    "params: { lines: { columns: [item] } }",
  );
  await expect(job.run({ lines: [{ item: "Oil" }, { itme: "Rye" }] })).rejects.toThrow("has no item in row 2");
  const run = await job.run({ lines: [{ item: "Oil" }, { Item: "{{line.item}}" }] });
  expect(run).toMatchObject({
    done: 7,
    steps: 7,
    outputs: { said: ["TEA=3", "JAM=0"] },
    adaptations: [{ procedure: "note", step: 2 }],
  });
  await expect.poll(() => job.site.records).toEqual(["Tea=3", "Jam=0", "Oil", "{{line.item}}"]);
  expect(job.yaml("note")).toContain("name: Your note");
  job.write([`{ op: call, procedure: ${job.name} }`], "params: { text: {} }", "note");
  await expect(job.run({ lines: [] })).rejects.toThrow(`${job.name} calls note calls ${job.name}`);
});

test("a run that waits for a person in the middle of its rows goes on with the next one", async () => {
  const job = await open({
    "/": "<ul><li>a<li>b</ul><button onclick=record(1)>a</button><button onclick=record(2)>b</button>",
  });
  job.write([
    "{ op: read, as: names, target: { role: list } }",
    '{ op: each, in: names, as: name, steps: [{ op: click, target: { role: button, name: "{{name}}" } }, { op: handoff, reason: "Check {{name}}" }] }',
  ]);
  for (const row of [1, 2]) {
    const { stop, handoff } = await job.run();
    expect(stop).toMatchObject({ step: 5, within: `row ${row} of names` });
    await job.api(`/v1/handoffs/${handoff.id}/end`, {});
  }
  expect(await job.run()).toMatchObject({ status: "succeeded", outputs: { names: ["a", "b"] } });
  expect(job.site.records).toEqual(["1", "2"]);
});
