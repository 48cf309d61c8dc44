import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesUnder } from "./support/command.ts";
import { toolsFor, useStage } from "./support/stage.ts";

const vault = { tester: "tester-pass-1", ann: "ann-pass-1", bo: "bo-pass-1" };
const open = useStage({
  debugOn: ["localhost"],
  async secrets({ userId }) {
    if (!vault[userId]) throw new Error("The vault refused the token s.abc123");
    return { PASSWORD: { value: vault[userId], hosts: ["127.0.0.1"] } };
  },
});

test("each user types their own secret, as the vault has it now, and no result or file holds it", async () => {
  const { browser, site, records } = await open(
    `<input aria-label="Code" onchange="record(this.value); document.body.append(this.value)">`,
  );
  const enter = (user) =>
    toolsFor(browser, user, user).run(
      { op: "goto", url: site.url },
      { op: "fill", name: "Code", value: "{{PASSWORD}}" },
    );
  const results = [await enter("ann"), await enter("bo")];
  vault.ann = "ann-pass-2";
  results.push(await enter("ann"));
  expect(records).toEqual(["ann-pass-1", "bo-pass-1", "ann-pass-2"]);
  expect(results.map(({ text }) => text).join()).not.toContain("-pass-");
  const refused = await enter("nobody");
  expect([refused.code, refused.text.includes("abc123"), records.length]).toEqual(["setup", false, 3]);
  await browser.close();
  expect(filesUnder(process.env.WINDOWSEAT_DATA_DIR).filter((file) => readFileSync(file).includes("-pass-"))).toEqual(
    [],
  );
});

test("on the developer's own hosts, and no others, a result lists console errors and failed requests", async () => {
  const { site, run } = await open(
    `<button onclick="console.error('No cart', 7); fetch('/missing?token=1', { method: 'POST' })">Pay</button>`,
  );
  const pay = async (url) => (await run({ op: "goto", url }, { op: "click", name: "Pay" })).text;
  expect(await pay(site.url)).not.toMatch(/Console error|Request failed/);
  expect((await pay(site.otherUrl)).match(/^(Console|Request).*/gm).toSorted()).toEqual([
    'Console error: "No cart 7"',
    `Request failed: POST ${site.otherUrl}/missing (HTTP 404)`,
  ]);
});
