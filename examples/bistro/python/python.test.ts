import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { cleanUp, newFolder, ROOT, start, startServer } from "../../../test/support/command.ts";
import { sitAt } from "../../../test/support/seat.ts";
import { startBistro } from "../site.ts";

afterAll(cleanUp);

test("a Python agent books a table through the server, and pauses for the sign-in and the confirmation", async () => {
  const bistro = await startBistro();
  onTestFinished(() => bistro.close());
  const { account, records } = bistro;
  const env = { BISTRO_PORT: String(bistro.port), WINDOWSEAT_API_KEY: "a-key-for-this-test" };
  const server = await startServer(["serve"], {
    cwd: join(import.meta.dirname, ".."),
    env: { ...env, WINDOWSEAT_DATA_DIR: newFolder() },
  });
  const python = start(join(ROOT, ".tools/python/bin/python"), ["agent.py"], {
    cwd: import.meta.dirname,
    env: { ...env, WINDOWSEAT_URL: server.url },
  });
  async function seatFor(reason) {
    const printed = () => python.printed.stdout + python.printed.stderr;
    // Python writes a line in pieces, so the link is whole only once white space follows it.
    const line = new RegExp(`${reason} (\\S+)\\s`);
    await expect.poll(printed, { timeout: 90_000 }).toMatch(line);
    return sitAt(line.exec(printed())[1]);
  }

  const signing = await seatFor("Please sign in.");
  await signing.mouse([[370, 240]]);
  await signing.type(`${account.email}\t${account.password}\n`);
  await expect.poll(() => records.codes).toHaveLength(1);
  // A test cannot read the picture, so it enters the code until the page that takes it has appeared.
  const enterCode = async () => records.logins || (await signing.type(`${records.codes[0]}\n`));
  await expect.poll(enterCode, { interval: 2000 }).toBe(1);
  await signing.handBack();

  const confirming = await seatFor("Please press the button to confirm.");
  expect(records.bookings).toEqual([]);
  await confirming.type("\n");
  await expect.poll(() => records.bookings).toMatchObject([{ party: 2, status: "confirmed" }]);
  await confirming.handBack();
  expect(await python.ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/Booked: Table for 2 on Friday/) });
});
