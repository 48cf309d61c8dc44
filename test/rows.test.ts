import { hash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, realpathSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { cleanUp, newFolder, ROOT, startServer, windowseat } from "./support/command.ts";
import { startGuestHouse } from "./support/guest-house.ts";

const RELEASED = join(ROOT, "test/fixtures/released");

afterAll(cleanUp);

/** A project with the procedure that the first release taught, pointed at a guest house of its own. */
async function project() {
  const [house, cwd] = [await startGuestHouse(), realpathSync(newFolder())];
  const path = (name) => join(cwd, name);
  mkdirSync(path("procedures"));
  const yaml = readFileSync(join(RELEASED, "book.yaml"), "utf8").replaceAll(/http:\/\/127\.0\.0\.1:\d+/g, house.url);
  writeFileSync(path("procedures/book.yaml"), yaml);
  const server = await startServer(["dev", "--allow-localhost"], { cwd });
  onTestFinished(house.close);
  onTestFinished(() => server.stop());
  const command = (...args) => windowseat([...args, "--allow-localhost"], { cwd });
  return { house, path, command, run: (...args) => command("run", "book", ...args) };
}

const asks = (counts) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`${counts} rows.*--resume.*--restart`)),
});

test("a renamed file and next month's file are neither repeated nor skipped until the user says which", async () => {
  const { house, path, run } = await project();
  writeFileSync(path("may.csv"), "name\nAnn\n");
  expect((await run("--input", "may.csv")).code).toBe(0);
  expect((await run("--input", "may.csv")).stdout).toContain("1 of them by an earlier run");

  renameSync(path("may.csv"), path("guests.csv"));
  expect(await run("--input", "guests.csv")).toMatchObject(asks("1 of the 1"));
  expect((await run("--input", "guests.csv", "--resume")).code).toBe(0);
  expect(house.deeds.splice(0)).toEqual(["booked Ann|A1|2"]);

  writeFileSync(path("guests.csv"), "name\nAnn\n");
  expect(await run("--input", "guests.csv")).toMatchObject(asks("1 of the 1"));
  writeFileSync(path("guests.csv"), "name\nBo\nAnn\n");
  expect(await run("--input", "guests.csv")).toMatchObject(asks("1 of the 2"));
  expect((await run("--input", "guests.csv", "--restart")).code).toBe(0);
  writeFileSync(path("guests.csv"), "name\nCy\n");
  expect((await run("--input", "guests.csv")).code).toBe(0);
  expect(house.deeds).toEqual(["booked Bo|A1|2", "booked Ann|A1|2", "booked Cy|A1|2"]);

  writeFileSync(path("codes.csv"), "name,voucher\nDi,007\n");
  expect((await run("--input", "codes.csv")).code).toBe(0);
  writeFileSync(path("resaved.csv"), "name,voucher\nDi ,7\n");
  expect(await run("--input", "resaved.csv")).toMatchObject(asks("1 of the 1"));
});

test("a row that the site refused is corrected in the results file, and no other row runs again", async () => {
  const { house, path, run } = await project();
  house.redesign({ refuses: "Nobody" });
  writeFileSync(path("in.csv"), "name\n+49 30 1234\nNobody\n");
  const first = await run("--input", "in.csv", "--output", "out.csv");
  expect(first.stdout).toContain("1 of 2 rows are done. 1 reached the site without a success");
  await run("--input", "in.csv", "--output", "out.csv");
  const results = readFileSync(path("out.csv"), "utf8");
  expect(results).toMatch(/'\+49 30 1234"?,2,done_before,.*\/booked\/1,[^]*Nobody,3,failed,[^]*We are full/);

  writeFileSync(path("out.csv"), results.replace("Nobody,3", "Bo,3"));
  expect(await run("--input", "out.csv")).toMatchObject(asks("1 of the 2"));
  expect((await run("--input", "out.csv", "--resume")).code).toBe(0);
  expect(house.deeds).toEqual(["booked +49 30 1234|A1|2", "booked Bo|A1|2"]);
});

test("progress of version 1 is honoured, under the same name and under another", async () => {
  const { house, path, run } = await project();
  const name = hash("sha256", JSON.stringify(["book", path("rows.csv")])).slice(0, 16);
  copyFileSync(join(RELEASED, "rows-progress.jsonl"), path(`.windowseat/rows-${name}.jsonl`));
  for (const copy of ["rows.csv", "renamed.csv"]) copyFileSync(join(RELEASED, "rows.csv"), path(copy));
  const outcome = async (...args) =>
    JSON.parse((await run("--json", "--input", ...args)).stdout).rows.map(({ status, run: ran }) => [
      status,
      Boolean(ran),
    ]);
  const onlyCyRan = [
    ["done_before", false],
    ["failed", false],
    ["failed", true],
    ["done_before", false],
  ];

  expect(await run("--input", "renamed.csv")).toMatchObject(asks("3 of the 4"));
  expect(await outcome("renamed.csv", "--resume")).toEqual(onlyCyRan);
  utimesSync(path("rows.csv"), new Date("2100-01-01"), new Date("2100-01-01"));
  expect(await run("--input", "rows.csv")).toMatchObject(asks("3 of the 4"));
  utimesSync(path("rows.csv"), new Date("2020-01-01"), new Date("2020-01-01"));
  expect(await outcome("rows.csv")).toEqual(onlyCyRan);
  expect(house.deeds).toEqual([]);
});

test("a file of format 1 runs, and its first repair waits for a person", async () => {
  const { house, path, run, command } = await project();
  expect((await run("--param", "name=Bo")).code).toBe(0);
  expect(house.deeds).toEqual(["booked Bo|A1|2"]);

  house.redesign({ words: { send: "Book now" } });
  const held = await run("--param", "name=Cy");
  expect(held.stdout).toMatch(
    /POST \S+\/book \(guest, voucher, nights\).*does not say which fields.*Nothing was submitted/,
  );
  expect([held.code, house.deeds]).toEqual([1, []]);
  await command(.../windowseat (accept .*)/.exec(held.stdout)[1].split(" "));
  expect(readFileSync(path("procedures/book.yaml"), "utf8")).toMatch(/^format: 2[^]*guest: "{{name}}"/);
  expect([(await run("--param", "name=Cy")).code, house.deeds]).toEqual([0, ["booked Cy|A1|2"]]);

  // The accepted request is now the taught one, so the next repair needs nobody.
  house.redesign({ words: { send: "Book it now" } });
  expect([(await run("--param", "name=Di")).code, house.deeds]).toEqual([0, ["booked Di|A1|2"]]);
});
