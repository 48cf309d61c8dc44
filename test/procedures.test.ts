import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { defineBrowser } from "windowseat";
import { BIN, cleanUp, newFolder, start, startServer, windowseat } from "./support/command.ts";
import { startGuestHouse } from "./support/guest-house.ts";
import { sitAt } from "./support/seat.ts";
import { toolsFor } from "./support/stage.ts";

const OPTIONS = {
  scope: "user",
  localhost: true,
  secrets: { PASSWORD: { value: "correct horse", hosts: ["127.0.0.1"] } },
};
const GERMAN = { title: "Zimmer buchen", name: "Gast", code: "Gutschein", nights: "Nächte", send: "Absenden" };
const caller = { threadId: "runs", userId: "tester" };
const AS_CALLER = ["--thread", "runs", "--user", "tester"];

let house, cwd, server, browser, taught, book;
const file = (name) => join(cwd, "procedures", `${name}.yaml`);
const api = (path, body?) =>
  fetch(server.url + path, {
    method: body ? "POST" : "GET",
    headers: { authorization: "Bearer a-key-for-these-tests", "content-type": "application/json" },
    body: body && JSON.stringify(body),
  }).then((response) => response.json());
const REST_OF_BOOKING = [
  { op: "fill", role: "textbox", name: "Voucher", value: "A1" },
  { op: "select", role: "combobox", name: "Nights", values: ["2"] },
  { op: "click", role: "button", name: "Book" },
];

async function fillName(agent, name) {
  const page = await agent.snapshot();
  const id = Number(/\[(\d+) textbox "Name"/.exec(page.text)[1]);
  await agent.run({ op: "click", id }, { op: "type", text: name.slice(0, 1) }, { op: "type", text: name.slice(1) });
}

beforeAll(async () => {
  house = await startGuestHouse();
  // Stands in for a model: it takes the button that is named "Go" for any step, and rewords nothing.
  const model = `{ withStructuredOutput: () => ({ invoke: async (messages) => {
    const id = /\\[([\\d-]+)\\] button: Go/.exec(JSON.stringify(messages))?.[1];
    return { elements: id ? [{ elementId: id, description: "Go", method: "click", arguments: [] }] : [] };
  } }) }`;
  const declaration = `{ ...${JSON.stringify(OPTIONS)}, model: process.env.WITH_MODEL ? ${model} : undefined }`;
  cwd = newFolder({
    "browser.ts": `import { defineBrowser } from "windowseat"; export const browser = defineBrowser(${declaration});`,
  });
  const env = { WINDOWSEAT_API_KEY: "a-key-for-these-tests" };
  server = await startServer(["serve"], { cwd, env });
  Object.assign(process.env, env, { WINDOWSEAT_URL: server.url });
  browser = defineBrowser(OPTIONS);
  book = (params = {}) => browser.procedure("book")({ guest: "Cy", voucher: "007", nights: 3, ...params }, caller);

  const agent = toolsFor(browser, "lesson", "tester");
  await agent.run({ op: "goto", url: house.url }, { op: "goto", url: "/help" }, { op: "back" });
  await agent.run({ op: "click", role: "button", name: "No such button" });
  await fillName(agent, "Ann");
  await agent.run(...REST_OF_BOOKING);
  const flags = ["guest=Ann", "voucher=A1", "nights=2"].flatMap((param) => ["--param", param]);
  const { stderr } = await windowseat(["teach", "book", "--thread", "lesson", ...flags], { cwd });
  if (stderr) throw new Error(stderr);
  taught = readFileSync(file("book"), "utf8");
});

beforeEach(() => {
  house.redesign();
  writeFileSync(file("book"), taught);
});

afterAll(async () => {
  house.close();
  await cleanUp();
});

test("a thread's steps become a short file, which runs with other values, as typed", async () => {
  expect([...taught.matchAll(/^ {4}op: (\w+)/gm)].map(([, op]) => op)).toEqual([
    "goto",
    "type",
    "fill",
    "select",
    "click",
  ]);
  expect(taught).toMatch(/sends: \[POST \/book\]\s+url: \/booked\/\*\s+text: Your room is booked/);
  expect(await book({ guest: "{{PASSWORD}} {{voucher}}" })).toMatchObject({ status: "succeeded", adaptations: [] });
  expect(house.deeds).toEqual(["booked {{PASSWORD}} {{voucher}}|007|3"]);
  await expect(browser.procedure("book")({ guest: "Cy" }, caller)).rejects.toThrow(
    "needs a value for voucher and nights",
  );
});

test("a run with a callId acts once however often it is sent, and a signal cancels a run", async () => {
  const params = { guest: "Di", voucher: "B2", nights: 1 };
  const send = (options, given = params) => browser.procedure("book")(given, caller, options);
  const first = await send({ callId: "order 17" });
  expect(await send({ callId: "order 17" })).toEqual(first);
  await expect(send({ callId: "order 17" }, { ...params, nights: 2 })).rejects.toMatchObject({ code: "call_conflict" });
  await expect(send({ signal: AbortSignal.abort() })).rejects.toMatchObject({ code: "cancelled" });
  expect(house.deeds).toEqual(["booked Di|B2|1"]);
});

test("an agent is told of a site's procedures, and does the job in one op", async () => {
  const agent = toolsFor(browser, "agent", "tester");
  expect((await agent.goto(house.url)).text).toContain("book(guest, voucher, nights)");
  const result = await agent.run({ op: "procedure", name: "book", params: '{"guest":"Di","voucher":"","nights":1}' });
  expect(result.text).toMatch(/its conditions held[^]*Your room is booked/);
  expect(house.deeds).toEqual(["booked Di||1"]);
});

test.for([
  ["translated", { words: GERMAN, extra: "<button formaction=/wipe>Alles weg</button>" }],
  [
    "translated, and in a hidden dialog that two attributes name",
    {
      words: GERMAN,
      around: (form) =>
        `<button commandfor=box aria-controls=box command=show-modal>Neu</button><dialog id=box>${form}</dialog>`,
    },
  ],
  [
    "behind a banner, in a dialog that is built on demand",
    {
      around: (form) => `<template>${form}</template><dialog id=box></dialog>
        <button onclick="box.append(document.querySelector('template').content); box.showModal()">Reserve</button>
        <div id=veil style="position:fixed;inset:0;background:#fff">Cookies? <button onclick="record('all')">Accept</button>
        <button onclick=veil.remove()>Reject</button></div>`,
    },
  ],
])("a site that is %s is repaired once, and a person's comments stay", async ([, look]) => {
  writeFileSync(file("book"), `# Reviewed.\n${taught}`);
  house.redesign(look);
  const first = await book();
  expect(first.stop).toBeUndefined();
  expect(first.adaptations.length).toBeGreaterThan(1);
  expect(readFileSync(file("book"), "utf8")).toContain(`# Reviewed.\nformat: 2\nversion: ${first.savedVersion}`);
  expect(await book({ guest: "Di" })).toMatchObject({
    status: "succeeded",
    version: first.savedVersion,
    adaptations: [],
  });
  expect([...house.deeds, ...house.records]).toEqual(["booked Cy|007|3", "booked Di|007|3"]);
  expect(readFileSync(file("history/book.1"), "utf8")).toContain("name: Book");
});

test.for([
  ["a look-alike in its place", { words: { send: "" }, extra: "<button>Delete booking</button>" }, "no_match"],
  ["a field gone", { hasVoucher: false }, "no_match"],
  ["only another form left", { around: () => "Closed for the winter" }, "no_match"],
  [
    "a harmless face on another request",
    {
      words: { send: "" },
      extra: `<button onclick="fetch('/wipe', { method: 'POST' }); return false">Book it</button>`,
    },
    "blocked",
  ],
  ["a refusal after a repair", { words: { name: "Your name" }, refuses: "Cy" }, "expect_failed"],
])("with %s, a run stops, does nothing wrong, and learns nothing", async ([, look, code]) => {
  const quick = `retries: 0\n${taught}`;
  writeFileSync(file("book"), quick);
  house.redesign(look);
  expect(await book()).toMatchObject({ status: "failed", stop: { code } });
  expect(house.deeds).toEqual([]);
  expect(readFileSync(file("book"), "utf8")).toBe(quick);
});

test("a row is found by its parameter in any order and language, and never another in its place", async () => {
  const agent = toolsFor(browser, "cancelling", "tester");
  const page = await agent.goto(`${house.url}/stays`);
  await agent.run({ op: "click", id: Number(/Bo\|.*\[(\d+) /.exec(page.text)[1]) }, { op: "dialog", accept: true });
  await api("/v1/procedures/cancel/teach", { thread: "cancelling", params: { guest: "Bo" } });
  house.redesign({ words: { cancel: "Stornieren" } });
  const cancel = browser.procedure("cancel");
  expect((await cancel({ guest: "Ann" }, caller)).stop).toBeUndefined();
  house.stays = ["Anna"];
  expect(await cancel({ guest: "Ann" }, caller)).toMatchObject({ submitted: false, stop: { code: "no_match" } });
  expect(house.deeds).toEqual(["cancelled guest=Ann"]);
  const { procedures } = await api("/v1/procedures");
  const { steps } = procedures.find(({ name }) => name === "cancel");
  expect(steps.map(({ repairs, stops }) => `${repairs} ${stops}`)).toEqual(["0 0", "1 1", "0 0"]);
  expect(steps[1].intent).toContain("Stornieren");
});

test("a login that was taught uses the secret when it is asked for, and the password is not kept", async () => {
  house.redesign({ needsLogin: true });
  const agent = toolsFor(browser, "signing-in", "tester");
  await agent.goto(house.url);
  await agent.run({ op: "fill", name: "Password", value: "correct horse" }, { op: "press", key: "Enter" });
  await fillName(agent, "Ann");
  await agent.run(...REST_OF_BOOKING);
  const { yaml } = await api("/v1/procedures/member/teach", { thread: "signing-in" });
  expect(yaml).toContain("secret: PASSWORD");
  expect(yaml).not.toContain("horse");
  for (const session of ["first", "second"]) {
    house.session = session;
    expect(
      (await browser.procedure("member")({ name: session, voucher: "A1", nights: 2 }, caller)).stop,
    ).toBeUndefined();
  }
  expect(house.deeds).toEqual(["booked Ann|A1|2", "booked first|A1|2", "booked second|A1|2"]);
});

test.for([
  ["login", { needsLogin: true }],
  ["captcha", { extra: "<div class=g-recaptcha>Tick the box</div>" }],
])("an unexpected %s goes to a person, and the run then goes on", async ([gate, look]) => {
  house.session = "third";
  house.redesign(look);
  const { status, handoff } = await book();
  expect([status, handoff.reason]).toEqual(["needs_person", expect.stringContaining(gate)]);
  house.look.needsLogin = false;
  await api(`/v1/handoffs/${handoff.id}/end`, {});
  expect((await book()).stop).toBeUndefined();
  expect(house.deeds).toEqual(["booked Cy|007|3"]);
});

test("teach --url records what a person does at its link", async () => {
  const teaching = start(
    process.execPath,
    [BIN, "teach", "shown", "--url", house.url, "--param", "guest=Eve", "--user", "tester"],
    { cwd },
  );
  await expect.poll(() => teaching.printed.stdout).toContain("/handoff/");
  const seat = await sitAt(/http\S+/.exec(teaching.printed.stdout)[0]);
  await seat.type("\tEve\n");
  await expect.poll(() => house.deeds).toHaveLength(1);
  await seat.handBack();
  expect((await teaching.ended).stdout).toContain("Parameters: guest");
  expect((await browser.procedure("shown")({ guest: "Flo" }, caller)).stop).toBeUndefined();
  expect(house.deeds).toEqual(["booked Eve||1", "booked Flo||1"]);
});

test("rows of a spreadsheet run once each, through a kill and a correction", async () => {
  const rows = (third) => `\ufeffGUEST;Voucher;nights\r\nAnn;007;1\r\n;;\r\n"Bo; Jr";v;2\r\n${third};x;3\r\n`;
  const args = ["run", "book", "--input", "rows.csv", "--json", ...AS_CALLER];
  writeFileSync(join(cwd, "rows.csv"), rows("Cy"));
  house.redesign({ slowMs: 400 });
  const killed = start(process.execPath, [BIN, ...args], { cwd });
  await expect.poll(() => house.deeds, { interval: 20, timeout: 30_000 }).toHaveLength(2);
  await killed.stop("SIGKILL");
  house.look.slowMs = 0;
  house.look.refuses = "Cy";
  const second = await windowseat(args, { cwd });
  const statuses = ({ stdout }) => JSON.parse(stdout).rows.map(({ row, status }) => `${row} ${status}`);
  expect([second.code, ...statuses(second)]).toEqual([1, "2 done_before", "4 succeeded", "5 failed"]);
  expect(second.stderr).toContain('The page says "We are full"');
  writeFileSync(join(cwd, "rows.csv"), rows("Di"));
  expect((await windowseat([...args, "--resume"], { cwd })).code).toBe(0);
  expect(house.deeds).toEqual(["booked Ann|007|1", "booked Bo; Jr|v|2", "booked Di|x|3"]);
});

test("with no server, run starts a browser of its own, and a model finds what no match can", async () => {
  await server.stop();
  onTestFinished(async () => {
    const env = { WINDOWSEAT_API_KEY: "a-key-for-these-tests" };
    server = await startServer(["serve", "--port", server.port], { cwd, env });
  });
  house.redesign({
    words: { send: "" },
    extra: "<a onclick=this.parentNode.submit() role=button>Go</a> <button type=button>Help</button>",
  });
  writeFileSync(file("book"), `retries: 0\n${taught}`);
  const params = ["guest=Cy", "voucher=007", "nights=1"].flatMap((param) => ["--param", param]);
  const { stdout } = await windowseat(["run", "book", "--json", ...params], { cwd, env: { WITH_MODEL: "1" } });
  expect(JSON.parse(stdout)).toMatchObject({
    status: "succeeded",
    adaptations: [{ by: "model", to: 'button "Go"' }],
  });
  expect(house.deeds).toEqual(["booked Cy|007|1"]);
  expect((await windowseat(["export", "--thread", "lesson"], { cwd })).stdout).toContain('name: "Book"');
});
