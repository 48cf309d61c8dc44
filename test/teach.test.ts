import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { cleanUp, filesUnder, newFolder, startServer } from "./support/command.ts";
import { clickInView, liveView, openPersonsBrowser } from "./support/person.ts";
import { inspectScreen } from "./support/screens.ts";
import { sitAt } from "./support/seat.ts";
import { PASSWORD, place, spot, startSupperClub } from "./support/supper-club.ts";

const KEY = "k".repeat(32);

let club, dev, person, page, folder;

const button = (name) => page.getByRole("button", { name, exact: true });
const link = (name) => page.getByRole("link", { name, exact: true });
const region = (name) => page.getByRole("region", { name, exact: true });
const serve = (port = "0") =>
  startServer(["dev", "--allow-localhost", "--port", port], {
    cwd: folder,
    env: { WINDOWSEAT_API_KEY: KEY },
  });

function send(path, body?) {
  const headers = { authorization: `Bearer ${KEY}` };
  return fetch(dev.url + path, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
}
const api = async (path, body?) => (await send(path, body)).json();

/** Axe takes a second or two of CPU a screen, so the lesser screens are looked at only when screenshots are asked for. */
const inspect = (name, always = false) => (always || process.env.SCREENSHOTS) && inspectScreen(page, name);

async function signIn() {
  await clickInView(page, ...spot(1));
  await page.keyboard.type("ann");
  await page.keyboard.press("Tab");
  await page.keyboard.insertText(PASSWORD);
  await page.keyboard.press("Enter");
  await expect.poll(() => club.records.splice(0)).toContain("form");
}

async function runFor(guest, room) {
  await page.getByLabel("who").fill(guest);
  await page.getByLabel("room").fill(room);
  await button("Run").and(page.locator("[aria-disabled=false]")).waitFor();
  await page.keyboard.press("Enter");
}

beforeEach(async () => {
  folder = newFolder();
  [club, dev, person] = await Promise.all([startSupperClub(), serve(), openPersonsBrowser()]);
  page = person.page;
  await page.goto(`${dev.url}/#token=${KEY}`);
});

afterEach(async () => {
  await person?.close();
  club?.close();
  await cleanUp();
});

test("a person teaches a job in Studio, signing in on the way, and then runs it as the site changes", async () => {
  await link("Procedures").click();
  await page.getByText("No procedures yet").waitFor();
  await inspect("procedures-empty");
  await link("Teach").click();
  await page.getByLabel("Name").fill("book table");
  await page.getByLabel("Page to start on").fill(club.url);
  await page.keyboard.press("Enter");
  expect(await page.getByRole("alert").textContent()).toContain("as in book-table");
  await inspect("teach-form");
  await page.getByLabel("Name").fill("book");
  await button("Start recording").click();

  await liveView(page);
  expect(await region("Handoff").textContent()).toMatch(/Recording what you do.*Passwords.*not kept/);
  await inspect("teach-recording");
  await page.reload();
  await signIn();
  await clickInView(page, ...spot(1));
  await page.keyboard.type("Bobb");
  for (const key of ["Backspace", "Tab", "g"]) await page.keyboard.press(key);
  await clickInView(page, ...spot(3));
  await clickInView(page, ...spot(4));
  await expect.poll(() => club.bookings).toEqual([{ guest: "Bob", room: "Garden", terms: "on" }]);
  await button("Hand back").click();

  await page.getByLabel("Name for guest").fill("who");
  await button("Save parameters").click();
  await page.getByText("Saved as version 2").waitFor();
  await inspect("teach-result", true);
  const [{ params }] = (await api("/v1/procedures")).procedures;
  expect(params).toEqual([{ name: "who" }, { name: "room", example: "Garden" }]);

  // It replays with other values, past a lost login and a reworded button.
  Object.assign(club, { session: "", submit: "Book now" });
  await link("Open to run").click();
  await runFor("007", "Cellar");
  await liveView(page.getByRole("region", { name: "Handoff" }));
  await inspect("run-handoff");
  await signIn();
  await button("Hand back").click();
  await page.getByText("with 1 adaptation").waitFor();
  expect(club.bookings.slice(1)).toEqual([{ guest: "007", room: "Cellar", terms: "on" }]);
  await expect.poll(() => region("Runs").textContent()).toMatch(/"Book".*"Book now".*\d+%.*Written back as version 3/);
  await inspect("run-adapted");

  // A person accepts a new confirmation with one button.
  club.pages["/thanks"] = "<title>Booked</title><h1>See you at dinner</h1>";
  await runFor("Di", "Bar");
  await region("Runs").getByText("Submitted, not confirmed").waitFor();
  expect(await region("Runs").textContent()).toMatch(/Did it work\?Page saidSee you at dinner/);
  await inspect("run-unconfirmed", true);
  await button("Accept").click();
  await page.getByText("Accepted by a person").waitFor();
  await inspect("run-accepted");
  expect((await api("/v1/procedures")).procedures[0].yaml).toContain("text: See you at dinner");
  expect(club.bookings.splice(2)).toEqual([{ guest: "Di", room: "Bar", terms: "on" }]);

  // A stop shows its evidence, and the list shows the step and a faulty file.
  club.submit = "";
  await runFor("Cy", "Bar");
  await page
    .getByText(/^Stopped at step/)
    .first()
    .waitFor();
  await region("Steps").getByText("Repaired once Stopped 1 run").waitFor();
  expect(club.bookings).toHaveLength(2);
  await inspect("run-stopped", true);

  writeFileSync(join(folder, "procedures/broken.yaml"), "format: 1\nsteps: [\n");
  await link("Procedures").click();
  await page.getByText("Faulty file").waitFor();
  expect(await page.getByRole("article").allTextContents()).toEqual([
    expect.stringMatching(/book.*Last run.*Failed/),
    expect.stringMatching(/broken.*line \d/),
  ]);
  await inspect("procedures-list");

  // The password is in no file, and in no step.
  const files = filesUnder(folder);
  expect(files).toContain(join(folder, "procedures/book.yaml"));
  expect(files.filter((file) => readFileSync(file).includes(PASSWORD))).toEqual([]);
  // The store is encrypted, so its steps are read through the export.
  const exported = await (await send("/v1/threads/procedure:book/export")).text();
  expect(exported).toContain('"Bob"');
  expect(exported).not.toContain(PASSWORD);
}, 240_000);

async function openBooking(lastStep = "") {
  const steps = [
    `{ op: goto, url: "${club.url}/" }`,
    '{ op: fill, target: { role: textbox, name: Guest }, value: "{{guest}}" }',
    "{ op: click, target: { role: button, name: Book, type: submit, field: book, form: POST /bookings }, until: { sends: POST /bookings }, " +
      'requests: [{ to: POST /bookings, fields: { guest: "{{guest}}", room: Bar, book: "" } }] }',
    lastStep,
  ].filter(Boolean);
  mkdirSync(join(folder, "procedures"), { recursive: true });
  const text = `format: 2\nparams:\n  guest: {}\nsteps:\n${steps.map((step) => `  - ${step}\n`).join("")}`;
  writeFileSync(join(folder, "procedures/book.yaml"), text);
  await link("Procedures").click();
  await link("Open book").click();
}

async function book(guest) {
  await page.getByLabel("guest").fill(guest);
  await button("Run").and(page.locator("[aria-disabled=false]")).click();
}

test("a run that waits for a sign-in goes on at hand-back, wherever that is done", async () => {
  const ways = {
    reloaded: () => page.reload(),
    inbox: async () => {
      await page.getByRole("link", { name: /^Inbox/ }).click();
      await page.getByRole("article").getByRole("link").first().click();
    },
    link: async () => page.goto((await api("/v1/threads/procedure:book/handoffs")).handoffs[0].link),
  };
  await openBooking();
  const screen = page.url();
  for (const [guest, leave] of Object.entries(ways)) {
    club.session = "";
    await book(guest);
    await liveView(page);
    await leave();
    await signIn();
    await button("Hand back").click();
    await expect.poll(() => club.bookings.at(-1)?.guest, { timeout: 30_000 }).toBe(guest);
    await page.goto(screen);
    await page.getByText(/^Done in/).waitFor();
    club.records.length = 0;
  }
  expect(club.bookings.map(({ guest }) => guest)).toEqual(Object.keys(ways));
}, 180_000);

test("a person holds repairs, rejects one, unpins its step and accepts the next", async () => {
  const file = () => readFileSync(join(folder, "procedures/book.yaml"), "utf8");
  const pin = (pressed) => page.getByRole("button", { name: /^Pin\w* step 3/, pressed });
  club.pages["/"] =
    "<form method=post action=/bookings><input name=guest aria-label=Guest><input name=room value=Bar hidden><button name=book>Book now</button></form>";
  club.pages["/bookings"] = ({ body }) => (club.bookings.push(new URLSearchParams(body).get("guest")), "Booked");
  await openBooking();
  await page.getByLabel("Save no repair until I accept it").click();
  await expect.poll(file).toContain("repairs: review");

  await book("Ann");
  await page.getByText("Save this repair?").waitFor();
  await inspect("repair-held", true);
  await button("Reject").click();
  await pin(true).waitFor();
  expect(file()).not.toContain("Book now");
  await book("Bo");
  await page.getByText(/^It stopped at step 3/).waitFor();
  await inspect("repair-pinned");

  await pin(true).click();
  await pin(false).waitFor();
  await book("Cy");
  await button("Accept").click();
  await expect.poll(file).toContain("name: Book now");
  expect(club.bookings).toEqual(["Ann", "Cy"]);
}, 120_000);

test("a faulty file shows its text, with the line at fault marked", async () => {
  await openBooking("{ op: tap }");
  expect(await page.locator("pre mark").textContent()).toBe("  - { op: tap }");
  expect(await page.locator("pre").textContent()).toContain("op: goto");
  expect(await page.getByRole("alert").textContent()).toMatch(/line 8.*expected an op/);
  await inspect("faulty-file", true);
});

test("a person teaches reads by pointing, and a run shows what it read", async () => {
  const stock = (items, more) =>
    `<h1 style="margin:0">Stock</h1><ul class=stock style="position:absolute;margin:0;padding:0;left:20px;top:55px;line-height:20px">${items.map((item) => `<li>${item}`).join("")}</ul>
    <p ${place(3)}>Total: <b id=total>${items.length + 1} kinds</b></p>${more ? `<a href="/more" ${place(5)}>Next</a>` : ""}`;
  Object.assign(club.pages, { "/stock": stock(["Tea", "Jam", "Oil"], true), "/more": stock(["Rye", "Salt"]) });
  const point = async (x, y) => {
    const layer = page.locator(".pointing-layer");
    const scale = (await layer.evaluate((element) => element.clientWidth)) / 1280;
    await layer.click({ position: { x: x * scale, y: y * scale } });
  };
  const addRead = async (name) => {
    await page.getByLabel("Name of the output").fill(name);
    await button("Add read").click();
    await page.getByText(`Runs will return ${name}`).waitFor();
  };
  await page.goto(`${dev.url}/#teach`);
  await page.getByLabel("Name").fill("stock");
  await page.getByLabel("Page to start on").fill(`${club.url}/stock`);
  await button("Start recording").click();
  await liveView(page);

  await button("Read from the page").click();
  await point(80, 175);
  await page.getByText("“4 kinds”").waitFor();
  await addRead("total");
  await button("Read from the page").click();
  await page.getByLabel("Read as").selectOption("Table");
  await point(30, 65);
  await page.getByText("There is no table there").waitFor();
  await page.getByLabel("Read as").selectOption("List");
  await page.getByText("3 items: “Tea”, “Jam”, “Oil”").waitFor();
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "read-pointed.png") });
  await addRead("items");
  await button("It has more pages").click();
  await point(...spot(5));
  await page.getByText("Runs will read every page").waitFor();
  await button("Read from the page").click();
  await inspect("read-pointing", true);
  await button("Hand back").click();

  club.pages["/stock"] = stock(["Figs", "Nuts"], true);
  await link("Open to run").click();
  await button("Run").click();
  expect(await region("Outputs").textContent()).toMatch(/^total3 kindsitems4\sitemsFigsNutsRyeSalt$/);
  await inspect("run-outputs", true);
  expect(person.faults).toEqual([]);
}, 120_000);

const WORKBENCH = (otherUrl) => `<body onload="record('loaded')">
  <input aria-label="Title" ${place(1)} onchange="record(value)">
  <input aria-label="Day" type="date" ${place(2)} onchange="record(value)">
  <div id="host" ${place(3)}></div>
  <iframe src="${otherUrl}/frame" frameborder="0" ${place(4)}></iframe>
  <div ${place(5)} ondblclick="record('opened')"><b>The first of the rows</b></div>
  <button aria-label="Clear" ${place(6)} onclick="confirm('Sure?') && record('cleared')"><svg><rect /></svg></button>
  <button ${place(7)} onclick="box.click(); plant.focus(); document.execCommand('insertText', false, 'x')">Plant</button>
  <input id="box" type="checkbox" aria-label="Box" ${place(1, 1)}><input id="plant" aria-label="Bed" ${place(2, 1)}>
  <a href="/popup" target="_blank" ${place(8)}>More</a>
  <input type="file" aria-label="Menu" ${place(9)}>
  <input aria-label="Reference" ${place(10)}><input name="sms_code" aria-label="Digits" ${place(11)}>
  <script>host.attachShadow({ mode: "closed" }).innerHTML =
    '<input aria-label="Tag" style="width:200px;height:30px" onkeydown="event.key === \\'Enter\\' && record(value)">'</script>`;

async function demonstrate(thread) {
  club.records.length = 0;
  club.pages["/bench"] = WORKBENCH(club.otherUrl);
  club.pages["/frame"] =
    `<body style="margin:0"><button onclick="record('framed')" style="width:200px;height:30px">Inner`;
  club.pages["/popup"] = `<button ${place(1)} onclick="record('popup')">Agree</button>`;
  const handoff = await api("/v1/demonstrations", { thread, url: `${club.url}/bench` });
  return { handoff, seat: await sitAt(handoff.link) };
}

async function answer(seat, kind, fields = {}) {
  await expect.poll(() => seat.latest("prompt").prompt?.kind).toBe(kind);
  seat.send({ type: "answer", id: seat.latest("prompt").prompt.id, accept: true, ...fields });
}

test("frames, shadow roots, pickers, dialogs and popups replay, and a page plants no step", async () => {
  const { handoff, seat } = await demonstrate("bench");
  const click = (row) => seat.mouse([spot(row)]);
  await click(1);
  await seat.type("Tea ");
  seat.send({ type: "compose", text: "ちゃ" });
  seat.send({ type: "text", text: "茶" });
  await click(2);
  seat.send({ type: "pick", value: "2030-01-02" });
  await click(3);
  await seat.type("green\n");
  for (const row of [4, 5]) await click(row);
  const [x, y] = spot(5);
  for (const action of ["down", "up"])
    seat.send({ type: "mouse", action, x: x / 1280, y: y / 720, button: "left", clickCount: 2 });
  await click(6);
  await answer(seat, "confirm");
  for (const row of [7, 8]) await click(row);
  await expect.poll(() => seat.latest("page")).toMatchObject({ url: `${club.url}/popup`, loading: false });
  await click(1);
  const done = ["2030-01-02", "Tea 茶", "cleared", "framed", "green", "loaded", "opened", "popup"];
  await expect.poll(() => club.records.toSorted()).toEqual(done);
  await seat.handBack();

  const { yaml } = await api("/v1/procedures/bench/teach", { thread: "bench", demonstration: handoff.id });
  const ops = [...yaml.matchAll(/^ {4}op: (\w+)/gm)].map(([, op]) => op).join(" ");
  expect(ops).toBe("goto fill fill fill press click dblclick click dialog click click tab click");
  club.records.length = 0;
  const params = { title: "Tea 茶", day: "2030-01-02", tag: "green" };
  expect(await api("/v1/procedures/bench/runs", { thread: "bench", params })).toMatchObject({
    status: "succeeded",
  });
  await expect.poll(() => club.records.toSorted()).toEqual(done);
}, 120_000);

test("a demonstration outlasts a restart and keeps no code or card, and a take-over is not recorded", async () => {
  const { handoff, seat } = await demonstrate("till");
  await seat.mouse([spot(9)]);
  await answer(seat, "files", { files: [{ name: "menu.txt", mimeType: "text/plain", base64: "YQ==" }] });
  for (const [row, text] of [
    [10, "4242 4242 4242 4242"],
    [11, "918273"],
    [1, "Before\t"],
  ]) {
    await seat.mouse([spot(row)]);
    await seat.type(text);
  }
  await expect.poll(() => club.records).toContain("Before");
  await dev.stop();
  dev = await serve(dev.port);
  async function enterTitle(at, title) {
    const again = await sitAt(at);
    await expect.poll(() => again.latest("page")).toMatchObject({ url: `${club.url}/bench`, loading: false });
    await again.mouse([spot(1)]);
    await again.type(`${title}\t`);
    await again.handBack();
  }
  await enterTitle(handoff.link, "After");
  await enterTitle((await api("/studio/thread/take-over", { thread: "till" })).link, "Private");
  await expect.poll(() => club.records.at(-1)).toContain("Private");

  await page.goto(`${dev.url}/#thread=till`);
  const [download] = await Promise.all([page.waitForEvent("download"), button("Export as Playwright test").click()]);
  expect(download.suggestedFilename()).toBe("till.spec.ts");
  const exported = readFileSync(await download.path(), "utf8");
  expect(exported).toMatch(/menu\.txt.*"Reference".*"Digits".*"Before".*reload.*"After"/s);
  expect(exported).not.toMatch(/4242|9182|Private/);
  await inspect("thread-export");

  await link("Save as procedure").click();
  await page.getByLabel("Name").fill("till");
  await inspect("save-form");
  await button("Save").click();
  await page.getByRole("heading", { name: "till is saved" }).waitFor();
  expect(person.faults).toEqual([]);
}, 120_000);
