import { once } from "node:events";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import WebSocket from "ws";
import { cleanUp, newFolder, ROOT, start, startServer } from "./support/command.ts";
import { clickInView, liveView, openPersonsBrowser } from "./support/person.ts";
import { inspectScreen, SIZES } from "./support/screens.ts";
import { stall, startSmallSite } from "./support/small-site.ts";

const HOSTILE = "<img src=x onerror=alert(1)><i>x</i>";

let site, dev, person, page, dataDir, options;

const goTo = (path) => ({ op: "goto", url: site.url + path });
const button = (name) => page.getByRole("button", { name, exact: true });
const tile = (text) => page.getByRole("article").filter({ hasText: text });
const timeline = () => page.getByRole("region", { name: "Timeline" });
const open = (screen) => page.goto(`${dev.url}/#${screen}`);

async function api(path, body) {
  const headers = { authorization: `Bearer ${dev.token}` };
  return (await fetch(dev.url + path, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) })).json();
}
const call = (thread, tool, input, userId = "ann") =>
  api(`/v1/threads/${encodeURIComponent(thread)}/tools/${tool}`, { input, userId });

async function inspect(name) {
  await inspectScreen(page, name);
  expect(await page.locator("i, img[onerror]").count()).toBe(0);
}

// The model is a stand-in that makes the calls planned for a chat's first message. Everything else is real.
beforeAll(async () => {
  site = await startSmallSite();
  dataDir = newFolder();
  options = JSON.stringify({
    evaluateOn: ["127.0.0.1"],
    scope: "user",
    localhost: [site.port],
    humanOnly: [`GET ${site.url}/log/paid`],
  });
  const plans = {
    "Work on the pad": [
      {
        actions: [goTo("/log/began"), goTo("/pad"), { op: "wait", text: "Never shown" }, goTo("/log/blind")],
        timeoutSeconds: 200,
      },
    ],
    "Sign in": [{ actions: [goTo("/login")] }],
    "Read the site": [
      { actions: [goTo("/pad")] },
      { actions: [goTo("/")] },
      {
        status: "succeeded",
        summary: "It is small.",
        quote: "Small site",
        notes: [HOSTILE, "Press is on the first page"],
      },
    ],
    "Give up": [{ actions: [goTo("/")] }, { status: "escalated", summary: "This needs a person." }],
    Pay: [{ actions: [goTo("/")] }, { actions: [goTo("/log/paid")] }, { reason: "Please pay." }],
    "Who am I?": [{ actions: [goTo("/me")] }],
  };
  const cwd = newFolder({
    "browser.ts": `import { defineBrowser } from "windowseat";
      export const browser = defineBrowser(${options});`,
    "agent.ts": `import { BaseChatModel } from "@langchain/core/language_models/chat_models";
      import { AIMessage } from "@langchain/core/messages";
      import { createAgent } from "langchain";
      import { notesMiddleware, verificationMiddleware } from "windowseat";
      import { browser } from "./browser.ts";
      class Planned extends BaseChatModel {
        _llmType() { return "planned"; }
        bindTools = () => this;
        async _generate(messages) {
          const turn = messages.filter(({ type }) => type === "ai").length;
          const args = ${JSON.stringify(plans)}[messages.find(({ type }) => type === "human").text][turn];
          const tool_calls = args ? [{ id: "c" + turn, name: args.status ? "finish" : args.reason ? "browser_handoff" : "browser_run", args }] : [];
          const message = new AIMessage({ content: args ? "" : ${JSON.stringify(`Done. ${HOSTILE}`)}, tool_calls });
          return { generations: [{ text: message.text, message }] };
        }
      }
      export const modelLabel = "A stand-in model";
      // Only the plans that end in finish are checked.
      const verification = { ...verificationMiddleware({ browser, verify: () => true }) };
      const { wrapModelCall } = verification;
      verification.wrapModelCall = (request, handler) => (request.state.outcome ? wrapModelCall(request, handler) : handler(request));
      const middleware = [notesMiddleware({ browser }), verification, browser.middleware()];
      export const agent = createAgent({ model: new Planned({}), middleware });`,
  });
  [dev, person] = await Promise.all([
    startServer(["dev"], { cwd, env: { WINDOWSEAT_DATA_DIR: dataDir } }),
    openPersonsBrowser(),
  ]);
  page = person.page;
  page.setDefaultTimeout(20_000);
  await page.goto(dev.link);
});
afterEach(() => expect(person.faults).toEqual([]));
afterAll(async () => {
  await person?.close();
  await cleanUp();
  site?.close();
});

async function chat(text, user) {
  await open("");
  await page.getByLabel("Chat as user").fill(user);
  await page.getByLabel("Message").fill(text);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: text }).waitFor();
  const thread = new URL(page.url()).hash.replace("#chat=", "");
  return async () => {
    await page.getByText(`Done. ${HOSTILE}`).waitFor();
    return (await api(`/studio/chat?thread=${thread}`)).messages.filter(({ role }) => role === "tool");
  };
}

test("before any agent has run, each screen says so", async () => {
  await page.getByLabel("Chat as user").waitFor();
  await inspect("new-chat");
  await open("inbox");
  await page.getByText("Nothing is waiting for you").waitFor();
  await inspect("inbox-empty");
  await open("browsers");
  await page.getByText("No browsers yet").waitFor();
  await open("thread=unknown");
  await page.getByText("There is no such thread").waitFor();
});

test("a person watches a chat and takes over; the agent waits, is told, and repeats nothing", async () => {
  const results = await chat("Work on the pad", "ann");
  await button("Watch").click();
  await liveView(page);
  await page.getByRole("region", { name: "Watching" }).getByText(site.url).waitFor();
  await page.getByRole("heading", { name: "Timeline" }).waitFor();
  await expect.poll(() => site.log).toEqual(["began"]);
  await inspect("chat-watching");

  await button("Take over").click();
  await page.getByRole("region", { name: "Handoff" }).waitFor();
  await expect.poll(async () => (await api("/studio/overview")).chats[0].status).toBe("paused");
  expect(await page.title()).toBe("(1) Windowseat");
  await clickInView(page, 950, 520);
  await page.keyboard.type("hush-hush\n");
  await expect.poll(() => site.log).toContain("hush-hush");
  const thread = (await api("/studio/overview")).chats[0].thread;
  const held = await api(`/studio/thread/timeline?thread=${thread}`);
  expect(held.map(({ tool }) => tool)).toEqual(["browser_run", "take_over"]);
  expect(held[1].hasThumbnail).toBe(false);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("public\n");
  await expect.poll(() => site.log).toContain("public");
  await inspect("chat-taken-over");
  await page.getByLabel("Note for the agent").fill("I did the pad");
  await button("Hand back").click();

  const [told, ...more] = await results();
  expect(told.text).toMatch(
    /log\/began.*not run again.*took the browser over.*I did the pad.*textbox "Pad" ="public"/s,
  );
  expect(more).toEqual([]);
  expect(site.log).toEqual(["began", "hush-hush", "public"]);
  expect(await page.title()).toBe("Windowseat");
  await timeline().getByText("read the page").waitFor();
  const entries = await api(`/studio/thread/timeline?thread=${thread}`);
  expect(entries.slice(0, 2)).toEqual(held);
  expect(JSON.stringify(entries)).not.toContain("hush");
  await inspect("chat-timeline");
});

test("on a phone, a run is stopped from its live view", async () => {
  await page.setViewportSize(SIZES.phone);
  await chat("Work on the pad", "ann");
  await button("Watch").click();
  await expect.poll(() => site.log.filter((mark) => mark === "began")).toHaveLength(2);
  await button("Stop run").click();
  await timeline().getByText("Stopped", { exact: true }).waitFor();
  expect((await api("/studio/overview")).chats[0].status).toBe("idle");
  expect(site.log).not.toContain("blind");
});

test("a thread over HTTP has its page: live view, timeline, older entries, and Stop", async () => {
  const thread = `order/42 ${HOSTILE}`;
  for (let made = 0; made < 50; made++) await call(thread, "browser_snapshot", {});
  const code = `await page.evaluate(() => { document.title = document.body.textContent = ${JSON.stringify(HOSTILE)} })`;
  await call(thread, "browser_run", { actions: [goTo("/"), { op: "click", role: "button", name: "Press" }] });
  // A call gets no picture if the next action begins at once.
  const newest = async () => (await api(`/studio/thread/timeline?thread=${encodeURIComponent(thread)}`)).at(-1);
  await expect.poll(newest).toMatchObject({ hasThumbnail: true });
  await call(thread, "browser_run", { code });
  await call(thread, "browser_snapshot", {});
  const stalled = call(thread, "browser_run", stall(site.url, "stalled"));
  await expect.poll(() => site.log).toContain("stalled");

  await page.setViewportSize(SIZES.phone);
  await button("Menu").click();
  await page.getByRole("navigation").getByRole("link", { name: thread }).click();
  await liveView(page);
  await button("Stop call").click();
  expect(await stalled).toMatchObject({ code: "cancelled" });
  await button("Stop call").waitFor({ state: "hidden" });

  const entries = timeline().getByRole("listitem");
  await entries.first().getByText("Stopped", { exact: true }).waitFor();
  expect(await entries.nth(3).innerText()).toMatch(/Press.*\d m?s · \d+\stokens/s);
  await expect
    .poll(() =>
      entries
        .nth(3)
        .locator("img")
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
  await entries.nth(1).locator("summary").click();
  expect(await entries.nth(1).locator("pre").innerText()).toContain(`${HOSTILE} | ${site.url}`);
  await inspect("thread");
  await button("Show older").click();
  await expect.poll(() => entries.count()).toBe(54);
  expect(await button("Show older").count()).toBe(0);
});

test("actions that were chosen before a take-over do not run after it", async () => {
  await call("thinking", "browser_run", { actions: [goTo("/")] });
  const { id } = await api("/studio/thread/take-over", { thread: "thinking" });
  await api(`/v1/handoffs/${id}/end`, {});
  const late = await call("thinking", "browser_run", { actions: [goTo("/log/stale")] });
  expect(late).toMatchObject({
    code: "cancelled",
    text: expect.stringMatching(/took the browser over.*did not run.*Small site/s),
  });
  expect(site.log).not.toContain("stale");
});

test("a timeline that is slow, or fails, says so and comes back", async () => {
  await call("plain", "browser_run", { actions: [goTo("/")] });
  const { promise: shown, resolve: release } = Promise.withResolvers();
  const error = { code: "storage_failed", message: "The disk is full. Free some space." };
  await page.route("**/timeline?*", (route) => shown.then(() => route.fulfill({ status: 500, json: { error } })));
  await open("thread=plain");
  await timeline().getByText("Loading").waitFor();
  release();
  await timeline().getByText(error.message).waitFor();
  await inspect("thread-error");
  await page.unrouteAll({ behavior: "wait" });
  await call("plain", "browser_run", { actions: [{ op: "click", id: 999 }] });
  await timeline().getByText("Failed", { exact: true }).waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the watch socket needs the key, outside its URL, and Studio's own origin", async () => {
  const keyed = (key) => ["windowseat", `windowseat.key.${Buffer.from(key).toString("base64url")}`];
  const connect = (protocols, { query = "", origin = dev.url } = {}) =>
    new WebSocket(`${dev.url}/studio/watch?thread=plain${query}`, protocols, { origin });
  const refusal = async (socket) => (await once(socket, "error"))[0].message;
  expect(await refusal(connect([], { query: `&token=${dev.token}` }))).toContain("401");
  expect(await refusal(connect(keyed("wrong")))).toContain("401");
  expect(await refusal(connect(keyed(dev.token), { origin: "https://other.example" }))).toContain("403");
  expect((await fetch(`${dev.url}/studio/thread/thumbnail?thread=plain&entry=1`)).status).toBe(401);

  const socket = connect(keyed(dev.token));
  await new Promise((framed) => socket.on("message", (_, isFrame) => isFrame && framed()));
  expect(socket.protocol).toBe("windowseat");
  socket.close();
});

test("the inbox lists the handoffs of agents in other processes", async () => {
  const agent = (thread, reason, env) => {
    const script = `import { defineBrowser } from "windowseat";
      const browser = defineBrowser(${options});
      const tools = Object.fromEntries(browser.tools().map((tool) => [tool.name, tool]));
      const use = (name, args) =>
        tools[name].invoke({ type: "tool_call", id: name, name, args }, { configurable: { thread_id: "${thread}" } });
      await use("browser_run", { actions: [${JSON.stringify(goTo("/"))}] });
      const { artifact } = await use("browser_handoff", { reason: ${JSON.stringify(reason)} });
      console.log((await browser.waitForHandoff(artifact.id)).state);`;
    return start(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT, env }).ended;
  };
  const remote = agent("remote", `Please sign in. ${HOSTILE}`, {
    WINDOWSEAT_URL: dev.url,
    WINDOWSEAT_API_KEY: dev.token,
  });
  const ownPool = agent("own-pool", "Please solve the captcha.", { WINDOWSEAT_DATA_DIR: dataDir });
  await open("inbox");
  await expect.poll(() => page.title(), { timeout: 40_000 }).toBe("(2) Windowseat");
  await tile(`Please sign in. ${HOSTILE}`).getByText(site.url).waitFor();
  await inspect("inbox");

  const opened = person.context.waitForEvent("page");
  await tile("captcha").getByRole("link", { name: "Open in a new tab" }).click();
  const tab = await opened;
  await liveView(tab);
  expect(new URL(tab.url()).origin).not.toBe(dev.url);
  await tab.getByRole("button", { name: "Decline" }).click();
  expect((await ownPool).stdout).toBe("declined\n");
  await tab.close();
  await expect.poll(() => page.title()).toBe("(1) Windowseat");

  await tile("Please sign in").getByRole("link", { name: "Open" }).click();
  await liveView(page);
  await timeline().getByText("handed the browser to a person").waitFor();
  const entries = await api("/studio/thread/timeline?thread=remote");
  expect(entries.at(-1)).toMatchObject({ tool: "browser_handoff", hasThumbnail: false });
  await inspect("thread-handoff");
  await button("Hand back").click();
  expect((await remote).stdout).toBe("handed_back\n");
});

test("each user has their own logins; a stopped browser keeps them, and a forgotten one does not", async () => {
  await (
    await chat("Sign in", "bob")
  )();
  const whoIs = async (user) => (await (await chat("Who am I?", user))())[0].text;
  expect(await whoIs("ann")).toContain("Signed out");

  await open("browsers");
  const bob = page.getByRole("article").filter({ has: page.getByRole("heading", { name: /^bob/ }) });
  await expect.poll(() => bob.innerText()).toMatch(/Running.*stops in (9|10):\d\d.*\d+ MB.*Sign in/s);
  await page
    .getByRole("main")
    .getByText(/^Sandbox: /)
    .waitFor();
  await inspect("browsers");
  await bob.getByRole("button", { name: "Stop" }).click();
  await bob.getByText("Stopped").waitFor();
  await bob.getByRole("button", { name: "Forget logins…" }).click();
  await inspect("forget");
  await button("Cancel").click();
  expect(await whoIs("bob")).toContain("Signed in");

  await open("browsers");
  await bob.getByRole("button", { name: "Forget logins…" }).click();
  await button("Forget logins").click();
  await bob.waitFor({ state: "hidden" });
  expect((await call("bobs", "browser_run", { actions: [goTo("/me")] }, "bob")).text).toContain("Signed out");
});

test("a job shows its outcome, and its notes can be deleted or go with their browser", async () => {
  const outcome = page.getByRole("region", { name: "Outcome" });
  const noted = async () => (await api("/studio/notes")).sites;
  await open("notes");
  await page.getByText("No notes yet").waitFor();
  if (process.env.SCREENSHOTS) await inspect("notes-empty");
  await chat("Read the site", "cy");
  await outcome.getByText("Evidence").click();
  expect(await outcome.innerText()).toMatch(/Succeeded.*Quoted from the page\s+Small site/s);
  if (process.env.SCREENSHOTS) await inspect("outcome");

  await chat("Give up", "cy");
  await outcome.getByText("Escalated").waitFor();
  await button("Hand back").waitFor();
  if (process.env.SCREENSHOTS) await inspect("escalated");
  await button("Hand back").click();
  await button("Open the window").click();
  await page.getByText("You have the browser").waitFor();

  await open("notes");
  await tile("Press is on the first page").waitFor();
  await inspect("notes");
  await button(`Delete the note: ${HOSTILE}`).click();
  await expect.poll(noted).toMatchObject([{ owner: "cy", notes: [{}, { text: "Press is on the first page" }] }]);
  await button(`Delete all on ${site.url}`).click();
  await page.getByText("No notes yet").waitFor();
  await chat("Read the site", "cy");
  await outcome.waitFor();
  await api("/studio/browser/forget", { id: (await noted())[0].browserId });
  await expect.poll(noted).toEqual([]);
});

test("in a chat, a step that is held for a person is no failure, and a declined handoff no success", async () => {
  const results = await chat("Pay", "di");
  await button("Decline").click();
  await results();
  expect((await page.locator(".call-words").allInnerTexts()).slice(1)).toEqual([
    expect.stringMatching(/^Held for a person: Open/),
    "Declined: Hand the browser to you",
  ]);
  expect([await page.locator(".call .icon-check").count(), await page.locator(".call.failed").count()]).toEqual([1, 0]);
  if (process.env.SCREENSHOTS) await inspect("chat-declined");
});

test("serve lets Studio name no user", async () => {
  const server = await startServer(["serve", "--no-jail"], { cwd: newFolder(), env: { WINDOWSEAT_API_KEY: "key" } });
  const headers = { authorization: "Bearer key" };
  const body = JSON.stringify({ thread: "t", text: "Hello", userId: "ann" });
  expect((await fetch(`${server.url}/studio/chat/send`, { method: "POST", headers, body })).status).toBe(403);
  expect(await (await fetch(`${server.url}/studio/overview`, { headers })).json()).not.toHaveProperty("defaultUser");
});
