import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { idIn, useStage } from "./support/stage.ts";

const open = useStage();
const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join("");

test.each([
  ["a long table", `<table>${repeat(5000, (i) => `<tr><td>Item ${i}<td><a href="/${i}">Edit</a>`)}</table>`],
  ["one endless word", repeat(30_000, (i) => ((i * 2654435761) % 1e9).toString(36))],
  ["rare characters", repeat(20_000, (i) => String.fromCodePoint(0x20000 + i))],
  ["one huge value", `<textarea>${repeat(20_000, (i) => `line ${i}\n`)}</textarea>`],
  [
    "one line of links, under a huge title",
    `<title>${"🙂".repeat(9000)}</title>${repeat(5000, (i) => `<a href="/${i}">${i}</a> `)}`,
  ],
])("the default budget holds on %s", async (_, html) => {
  const { page, snapshot } = await open(html);
  for (const { text } of [page, await snapshot({ part: 2 })]) {
    expect(countTokens(text)).toBeLessThanOrEqual(4000);
    expect(countTokens(text)).toBeGreaterThan(2000);
    expect(text).toMatch(/Next: browser_snapshot with part: [23]/);
  }
  expect(countTokens((await snapshot({ maxTokens: 300 })).text)).toBeLessThanOrEqual(300);
});

test("the parts hold every line once, and their ids work", async () => {
  const { snapshot, run, records } = await open(
    repeat(900, (i) => `<p><button onclick="record(${i})">Entry ${i}</button></p>`),
  );
  const parts = [await snapshot()];
  while (parts.at(-1).text.includes("Next:")) parts.push(await snapshot({ part: parts.length + 1 }));
  expect(parts.flatMap(({ text }) => text.match(/Entry \d+/g))).toEqual(
    Array.from({ length: 900 }, (_, i) => `Entry ${i}`),
  );
  await run({ op: "click", id: idIn(parts.at(-1), "Entry 899") });
  await expect.poll(() => records).toEqual(["899"]);
  expect((await snapshot({ part: 99 })).text).toContain(`the last is ${parts.length}`);
});

test("find ranks lines in any script, and shows what is around them", async () => {
  const filler = repeat(1500, (i) => `<p>Our plan number ${i} is a plan.</p>`);
  const { snapshot } =
    await open(`${filler}<h2>Billing</h2><p>Far</p><p>Above</p><p>Cancellation of your plan is free.</p><button>Proceed</button>${filler}
    <p>ご予約の取り消しはこちら</p>${filler}<p>Отмена брони</p><p>Crème brûlée</p>${filler}<table><tr><th>Order<th>Total${repeat(300, (i) => `<tr><td>A${i}<td>${i} €`)}</table>`);
  const found = async (find) => (await snapshot({ find })).text;
  expect(await found("cancel plan")).toMatch(
    /## Billing\n…\nAbove\nCancellation of your plan is free.\n\[\d+ button "Proceed"\]/,
  );
  expect(await found("取り消し")).toContain("ご予約の取り消しはこちら");
  expect(await found("отмена")).toContain("Отмена брони");
  expect(await found("creme brulee")).toContain("Crème brûlée");
  expect(await found("A217")).toContain("|Order|Total|\n…\n|A216|216 €|\n|A217|217 €|");
  expect(await found("zebra")).toContain("No line matches");
  expect(countTokens(await found("plan"))).toBeLessThan(1500);
});

test("a link into a long page shows the page from there, and symbols are found as written", async () => {
  const { run, snapshot } = await open(
    `<a href="#rates">Rates</a>${repeat(1500, (i) => `<p>u is ${i}</p>`)}<h2><span id="rates"></span>Our rates</h2><p>Use %U here</p>`,
  );
  expect((await run({ op: "click", name: "Rates" })).text).toContain("…\n## Our rates\nUse %U here");
  expect((await snapshot({ find: "%U" })).text).toMatch(/Use %U here\n\(1 of 1 /);
});

test("a form far down a long page that is rejected by a reload shows its error, with ids that work", async () => {
  const form = ({ body }) => {
    const email = new URLSearchParams(body).get("email");
    if (email?.includes("@")) return `Subscribed ${email}`;
    return `${repeat(1500, (i) => `<p>Paragraph ${i}</p>`)}<form method="post"><p><input name="email" aria-label="Email"></p>
      ${email === null ? "" : "<p>That is no address.</p>"}<p><input aria-label="Name"></p><button>Subscribe</button></form>`;
  };
  const { run } = await open(form);
  const rejected = await run({ op: "fill", name: "Email", value: "ann" }, { op: "click", name: "Subscribe" });
  expect(rejected.text).toMatch(/textbox "Email"\]\nThat is no address\./);
  const accepted = await run(
    { op: "fill", id: idIn(rejected, "Email"), value: "ann@x.test" },
    { op: "click", id: idIn(rejected, "Subscribe") },
  );
  expect(accepted.text).toContain("Subscribed ann@x.test");
});
