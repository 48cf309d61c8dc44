import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startBistro } from "../examples/bistro/site.ts";
import { signInToBistro } from "./support/bistro-sign-in.ts";
import { cleanUp, filesUnder, newFolder, ROOT, startServer } from "./support/command.ts";
import { liveView, openPersonsBrowser } from "./support/person.ts";

let person;
beforeAll(async () => void (person = await openPersonsBrowser()));
afterAll(() => Promise.all([person?.close(), cleanUp()]));

// The model is the scripted stand-in. Everything else is real: Studio, the server, LangGraph and the jailed browser.
test(
  "a person signs in once through the card; they confirm a booking, and its cancellation after an eviction",
  { timeout: 180_000 },
  async () => {
    const bistro = await startBistro();
    const { page, faults } = person;
    onTestFinished(() => bistro.close());
    const { records, account } = bistro;
    const dataDir = newFolder();
    const env = {
      WINDOWSEAT_DATA_DIR: dataDir,
      WINDOWSEAT_MODEL: "",
      WINDOWSEAT_PUBLIC_URL: "",
      BISTRO_PORT: String(bistro.port),
      BISTRO_IDLE_SECONDS: "3",
    };
    const first = await startServer(["dev"], { cwd: ROOT, env });
    const get = async (path) =>
      (await fetch(first.url + path, { headers: { authorization: `Bearer ${first.token}` } })).json();
    const ask = async (text) => {
      await page.getByLabel("Message").fill(text);
      await page.keyboard.press("Enter");
    };

    /** The button that humanOnly held back has the focus, so Enter presses it. */
    async function confirm(hasHappened) {
      await page.getByRole("region", { name: "Handoff" }).getByText("press its button to confirm").waitFor();
      expect(hasHappened()).toBe(false);
      await (await liveView(page)).focus();
      await page.keyboard.press("Enter");
      await expect.poll(hasHappened).toBe(true);
      await page.getByRole("button", { name: "Hand back" }).click();
    }

    await page.goto(first.link);
    await page.getByText("Scripted stand-in, not a real model").first().waitFor();
    expect(page.url()).not.toContain(first.token);
    await ask("Book a table for two on Friday");
    await liveView(page);
    const card = page.getByRole("region", { name: "Handoff" });
    expect(await card.innerText()).toContain("Please sign in to Bistro Lune");
    expect(await card.innerText()).toContain(bistro.url);
    const link = await card.getByRole("link", { name: "Open in its own tab" }).evaluate((anchor) => anchor.href);

    // The server restarts while the handoff is pending, and the open tab carries on by itself.
    const firstRun = await first.stop();
    expect(firstRun.code).toBe(0);
    await card.getByText("Reconnecting").waitFor();
    const second = await startServer(["dev", "--port", first.port], { cwd: ROOT, env });
    expect(second.link).toBe(first.link);
    // This comes just after the first picture and moves it down, so an earlier click could miss its field.
    await card.getByText("The browser restarted").waitFor();

    await signInToBistro(page, bistro);
    expect(records.bookings).toEqual([]);
    await card.getByLabel("Note for the agent").fill("Signed in, go ahead");
    await card.getByRole("button", { name: "Hand back" }).click();

    await confirm(() => records.bookings.length > 0);
    await page.getByText(/^Your table for 2 on Friday.* is booked\.$/).waitFor();
    expect(records.bookings).toMatchObject([{ party: 2, status: "confirmed" }]);
    expect(new Date(records.bookings[0].date).getUTCDay()).toBe(5);
    expect((await fetch(link)).status).toBe(410);

    await expect.poll(async () => (await get("/v1/browsers")).browsers).toMatchObject([{ state: "stopped" }]);
    await page.getByRole("link", { name: "New chat" }).click();
    await page.getByText("What should the agent do?").waitFor();
    await ask("Cancel my booking");
    await confirm(() => records.bookings[0].status === "cancelled");
    await page.getByText(/^Your table .* is cancelled\.$/).waitFor();
    expect(records).toMatchObject({ logins: 1, bookings: [{ status: "cancelled" }] });
    expect(records.codes).toHaveLength(1);

    const { chats } = await get("/studio/overview");
    const messages = JSON.stringify(await Promise.all(chats.map(({ thread }) => get(`/studio/chat?thread=${thread}`))));
    expect(chats).toHaveLength(2);
    expect(messages).toContain("Signed in, go ahead");
    expect(messages).not.toContain(account.password);

    const holding = (text) =>
      filesUnder(dataDir).filter((file) =>
        ["utf8", "utf16le"].some((encoding) => readFileSync(file).includes(text, 0, encoding)),
      );
    // A thread's id is found, which shows that this search can read the files.
    expect(holding(chats[0].thread).join()).toContain("checkpoints.sqlite");
    expect(holding("Signed in, go ahead")).toEqual([]);
    expect(holding(account.password)).toEqual([]);
    const logs = JSON.stringify([firstRun, await second.stop()]);
    expect(holding(account.password)).toEqual([]);
    expect(logs).not.toContain(account.password);
    expect(logs).not.toContain(link.split("/").at(-1));
    expect(faults).toEqual([]);
  },
);

test("a chat whose handoff expires says so, keeps its transcript, and ends", async () => {
  const bistro = await startBistro();
  onTestFinished(() => bistro.close());
  const env = {
    WINDOWSEAT_DATA_DIR: newFolder(),
    WINDOWSEAT_MODEL: "",
    WINDOWSEAT_HANDOFF_SECONDS: "3",
    BISTRO_PORT: String(bistro.port),
  };
  const dev = await startServer(["dev"], { cwd: ROOT, env });
  const { page } = person;
  await page.goto(dev.link);
  await page.getByLabel("Message").fill("Book a table for two on Friday");
  await page.keyboard.press("Enter");
  await page
    .getByRole("main")
    .getByText(/^The handoff expired/)
    .waitFor();
  await page.getByRole("region", { name: "Outcome" }).waitFor();
  expect(await page.getByRole("main").innerText()).toContain("The site wants you to sign in.");
  const overview = () => fetch(`${dev.url}/studio/overview`, { headers: { authorization: `Bearer ${dev.token}` } });
  await expect.poll(async () => (await (await overview()).json()).chats).toMatchObject([{ status: "idle" }]);
});

test("a model's words stream in, stay text, and can be stopped", async () => {
  const words = "**Bold** <img src=x> ![a](/healthz) [run](javascript:alert(1)) [site](https://site.example/) Done.";
  // LangChain's own fake stands in for the model, and writes a letter at a time.
  const cwd = newFolder({
    "agent.ts": `import { FakeListChatModel } from "@langchain/core/utils/testing";
      import { createAgent } from "langchain";
      const model = new FakeListChatModel({ responses: [${JSON.stringify(words)}, "Endless".repeat(1000)], sleep: 10 });
      model.bindTools = () => model;
      export const agent = createAgent({ model });`,
  });
  const dev = await startServer(["dev"], { cwd });
  const { page, faults } = person;
  await page.goto(dev.link);
  await page.getByLabel("Message").fill("<i>Hello</i>");
  await page.keyboard.press("Enter");
  await page.getByText("Done.").waitFor();
  await page.getByRole("button", { name: "Send" }).waitFor();

  const main = page.getByRole("main");
  expect(await main.innerText()).toContain("Bold <img src=x> ![a](/healthz) [run](javascript:alert(1)) site Done.");
  expect(await main.locator("img, i").count()).toBe(0);
  expect(await main.getByRole("link").evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    "https://site.example/",
  ]);

  await page.getByLabel("Message").fill("More");
  await page.keyboard.press("Enter");
  await page.getByText("EndlessEndless").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Send" }).waitFor();
  expect(faults).toEqual([]);
});
