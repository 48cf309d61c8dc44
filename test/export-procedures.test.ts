// An exported procedure runs under Playwright alone, with other values than it was taught with.
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { chromiumPath } from "../bench/support/chromium.ts";
import { claimProcedure, startClaimsOffice } from "./support/claims-office.ts";
import { cleanUp, newFolder, ROOT, start, startServer, windowseat } from "./support/command.ts";
import { startGuestHouse } from "./support/guest-house.ts";

const list = (title, items) => `<div role="combobox" tabindex="0" onclick="this.lastChild.hidden = false">${title}
  <div hidden>${items.map((item) => `<a href="#" style="display:block" onclick="record('${title} ${item}')">${item}</a>`).join("")}</div></div>`;
const stock = (rows, next = "") =>
  `<table><tr><th>Item<th>Left${rows.map((item) => `<tr><td>${item}<td>3`).join("")}</table>${next}`;

/** It reads a table over two pages, and calls a taught procedure for each row. */
const restock = (url) => `format: 2
steps:
  - { op: goto, url: "${url}/stock" }
  - intent: "A comment stays one line:\\nrecord('broken out')"
    op: read
    target: { role: table }
    columns: [Item, Left]
    next: { role: link, name: Next }
    as: items
  - op: each
    in: items
    as: item
    steps:
      - { op: call, procedure: book, params: { guest: "{{item.Item}} {{{{x}}" } }
`;

const GUEST = `O'Neil "\${x}" & co`;
const files = {};
const reports = {};
let house, office, threadExport;

beforeAll(async () => {
  [house, office] = await Promise.all([startGuestHouse(), startClaimsOffice()]);
  Object.assign(house.pages, {
    "/issue": list("Owner", ["Ann", "Bo"]) + list("Labels", ["bug", "idea"]),
    "/stock": stock(["Lamp"], `<a href="/stock-2">Next</a>`),
    "/stock-2": stock(["Desk"]),
  });
  const cwd = newFolder();
  const server = await startServer(["dev", "--allow-localhost"], { cwd });
  async function command(...args) {
    const { code, stdout, stderr } = await windowseat(args, { cwd });
    if (code !== 0) throw new Error(stdout + stderr);
    return stdout;
  }
  const act = (thread, ...actions) => command("call", "browser_run", JSON.stringify({ actions }), "--thread", thread);
  const teach = (name, param) => command("teach", name, "--thread", name, "--param", param, "--allow-localhost");
  const idOf = (text, pattern) => Number(pattern.exec(text)[1]);

  const name = idOf(await act("book", { op: "goto", url: house.url }), /(\d+) textbox "Name"/);
  await act(
    "book",
    { op: "fill", id: name, value: "Zoe" },
    { op: "select", name: "Nights", values: ["2"] },
    { op: "click", name: "Book" },
  );
  await teach("book", "guest=Zoe");
  const cancel = idOf(await act("cancel", { op: "goto", url: `${house.url}/stays` }), /Bo\|.*?\[(\d+) button/);
  await act("cancel", { op: "click", id: cancel });
  await act("cancel", { op: "dialog" });
  await teach("cancel", "stay=Bo");
  await act("label", { op: "goto", url: `${house.url}/issue` }, { op: "select", name: "Labels", values: ["bug"] });
  await teach("label", "label=bug");
  writeFileSync(join(cwd, "procedures/restock.yaml"), restock(house.url));
  writeFileSync(join(cwd, "procedures/claim.yaml"), claimProcedure(office.url));
  for (const each of ["book", "cancel", "label", "restock", "claim"])
    files[each] = await command("export", each, "--allow-localhost");
  threadExport = await command("export", "--thread", "label", "--allow-localhost");
  await server.stop();

  const use = { launchOptions: { executablePath: chromiumPath() }, actionTimeout: 8000 };
  const folder = newFolder({
    "playwright.config.mjs": `export default ${JSON.stringify({ reporter: "json", workers: 1, use })}`,
    "taxi.txt": "Taxi",
  });
  symlinkSync(join(ROOT, "test/node_modules"), join(folder, "node_modules"));
  for (const [each, file] of Object.entries(files)) writeFileSync(join(folder, `${each}.spec.ts`), file);
  for (const records of [house.deeds, house.records]) records.length = 0;
  const env = {
    PARAM_GUEST: GUEST,
    PARAM_STAY: "Ann",
    PARAM_LABEL: "idea",
    PARAM_NAME: "Cy",
    PARAM_RECEIPT: "taxi.txt",
  };
  const { stdout } = await start(process.execPath, ["node_modules/@playwright/test/cli.js", "test"], {
    cwd: folder,
    env,
  }).ended;
  const report = JSON.parse(stdout);
  if (report.errors.length > 0) throw new Error(report.errors[0].message);
  for (const { file, specs } of report.suites) reports[file.split(".")[0]] = specs[0].tests[0].results[0];
}, 400_000);

afterAll(async () => {
  for (const site of [house, office]) site.close();
  await cleanUp();
});

const outputsOf = (name) => JSON.parse(Buffer.from(reports[name].attachments[0].body, "base64"));

test.for(["book", "cancel", "label", "restock", "claim"])("the export of %s passes", (name) => {
  expect(reports[name].errors, files[name]).toEqual([]);
});

test("the sites' records show the new values, and nothing else", () => {
  expect(house.deeds).toEqual([
    `booked ${GUEST}||2`,
    "cancelled guest=Ann",
    "booked Lamp {{x}}||2",
    "booked Desk {{x}}||2",
  ]);
  expect(house.records).toEqual(["Labels idea"]);
  expect(office.claims).toEqual(["Cy|Travel|taxi.txt|Taxi"]);
});

test("what it reads is returned", () => {
  expect(outputsOf("claim")).toEqual({ reference: "=R-Cy" });
  expect(outputsOf("restock").items).toEqual(["Lamp", "Desk"].map((Item) => ({ Item, Left: "3" })));
});

test("a list with no name is found by its text, and not by its position", () => {
  for (const file of [files.label, threadExport])
    expect(file).toContain('page.getByRole("combobox").filter({ hasText: "Labels" })');
});
