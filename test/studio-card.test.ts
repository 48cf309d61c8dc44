import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { axeOn } from "./support/axe.ts";
import { CONTROLS, HOSTILE, startCardSite } from "./support/card-site.ts";
import { cleanUp, newFolder, ROOT, start, startServer, windowseat } from "./support/command.ts";
import { startFlakyLine } from "./support/flaky-line.ts";
import { liveView, openPersonsBrowser } from "./support/person.ts";

const KEY = "key-of-the-card-test";
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const MB = 1024 * 1024;
let site, server, person, phones;

beforeAll(async () => {
  site = await startCardSite();
  const env = { WINDOWSEAT_API_KEY: KEY, WINDOWSEAT_FRAME_ORIGINS: `https://app.example, ${site.url}/` };
  [server, person] = await Promise.all([
    startServer(["serve", "--no-jail", "--allow-localhost"], { cwd: newFolder(), env }),
    openPersonsBrowser(),
  ]);
  phones = await person.context.browser().newContext(PHONE);
  phones.on("weberror", (error) => person.faults.push(error.error().message));
  for (const context of [person.context, phones]) {
    context.setDefaultTimeout(20_000);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  }
});
afterEach(() => {
  const faults = person.faults.splice(0);
  if (faults.length > 0) throw new Error(faults.join("\n"));
});
afterAll(async () => {
  await person.close();
  await cleanUp();
  site.close();
});

async function api(path, body?) {
  const init = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
  return (await fetch(server.url + path, { ...init, headers: { authorization: `Bearer ${KEY}` } })).json();
}
const call = (tool, input) => api(`/v1/threads/card/tools/${tool}`, { input });

async function openHandoff(reason = "Please sign in, so that I can book your table.") {
  site.log.length = 0;
  expect(await call("browser_run", { actions: [{ op: "goto", url: site.url }] })).toMatchObject({ isError: false });
  const { artifact } = await call("browser_handoff", { reason });
  onTestFinished(() => api(`/v1/handoffs/${artifact.id}/end`, {}));
  return artifact;
}

async function newPage(context) {
  const page = await context.newPage();
  onTestFinished(() => page.close());
  return page;
}

const logged = (line) => expect.poll(() => site.log).toContain(line);
const numbersOf = (word) =>
  site.log.filter((line) => line.startsWith(`${word} `)).map((line) => line.split(" ").slice(1).map(Number));
const button = (page, name) => page.getByRole("button", { name, exact: true });
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** The place on the person's screen of a point of the far page, given as fractions or by a control's name. */
async function placeOf(page, down, across = 0.25): Promise<[number, number]> {
  const { x, y, width, height } = await (await liveView(page)).boundingBox();
  const fraction = typeof down === "string" ? (Object.keys(CONTROLS).indexOf(down) + 0.5) / 10 : down;
  return [x + width * across, y + height * fraction];
}
const click = async (page, control) => page.mouse.click(...(await placeOf(page, control)));

/** Holds a state to axe and to the screen's width. With SCREENSHOTS set to a folder, it also leaves a picture there. */
async function inspect(page, name, schemes = ["light", "dark"]) {
  for (const colorScheme of schemes) {
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`), scale: "css" });
    const axe = await axeOn(page);
    const { violations } = await (colorScheme === schemes[0] ? axe : axe.withRules("color-contrast")).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} ${nodes[0].html}`)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  expect(await page.locator("main").locator("img, b, i").count()).toBe(0);
}

describe("at a desk", () => {
  test("clicks land, a drag may leave the view, and text comes by key, paste and input method", async () => {
    const { id, link } = await openHandoff(HOSTILE);
    const { page, context } = person;
    await page.goto(link);
    await page.getByText(`The agent says: ${HOSTILE}`).waitFor();

    await page.mouse.click(...(await placeOf(page, 0.9, 0.75)));
    await expect.poll(() => numbersOf("down")).toEqual([[expect.closeTo(960, -0.7), expect.closeTo(648, -0.7)]]);
    await page.mouse.move(...(await placeOf(page, "slider", 0.01)));
    await page.mouse.down();
    await page.mouse.move((await placeOf(page, "slider", 0.25))[0], 2, { steps: 3 });
    await page.mouse.up();
    await logged("slid 50");

    await click(page, "field");
    await page.keyboard.type("ab");
    const input = await context.newCDPSession(page);
    const compose = (text) =>
      input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    for (const text of ["に", "にほ", "にほん"]) await compose(text);
    await input.send("Input.insertText", { text: "日本" });
    for (const text of ["x", ""]) await compose(text);
    for (const type of ["keyDown", "keyUp"])
      await input.send("Input.dispatchKeyEvent", { type, key: "ж", code: "Semicolon" });
    for (const text of ["x".repeat(100_001), "pä密"]) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press("ControlOrMeta+v");
    }
    await page.getByRole("alert").getByText("the most is 100,000 characters").waitFor();
    for (const key of ["a", "c"]) await page.keyboard.press(`ControlOrMeta+${key}`);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("ab日本жpä密");
    await page.keyboard.press("Enter");
    await logged("typed ab日本жpä密");

    await click(page, "colour");
    await page.getByLabel("Pick a colour").fill("#12ab34");
    await logged("colour #12ab34");
    await click(page, "date");
    expect(await page.getByLabel("Pick a date").inputValue()).toBe("2031-01-02");
    await page.getByLabel("Pick a date").fill("2032-03-04");
    await logged("date 2032-03-04");
    await inspect(page, "desk-picker");
    await button(page, "Dismiss").click();
    await button(page, "Close the picker").click();

    // By keyboard alone: out of the view, in again, out again, and on to the button.
    const leave = async () => {
      expect(await hasFocus(await liveView(page))).toBe(true);
      for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
    };
    await leave();
    await page.keyboard.press("Shift+Tab");
    await leave();
    await page.keyboard.type("Done");
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("heading", { name: "Handed back" }).waitFor();
    expect(await api(`/v1/handoffs/${id}`)).toMatchObject({ state: "handed_back", note: "Done" });
  });

  test("dialogs, uploads, popups, a server's login, and back, forward and reload", async () => {
    const { link } = await openHandoff();
    const { page } = person;
    await page.goto(link);
    const dialog = page.getByRole("dialog");

    await click(page, "ask");
    await dialog
      .filter({ hasText: `${site.url} asks` })
      .getByText(HOSTILE)
      .waitFor();
    await inspect(page, "desk-dialog");
    await page.keyboard.type("Bo\n");
    await dialog.getByText("Sure?").waitFor();
    // A key that was meant for the page confirms nothing.
    for (const key of ["Enter", "Escape"]) await page.keyboard.press(key);
    await logged("answer Bo false");
    await expect.poll(async () => hasFocus(await liveView(page))).toBe(true);

    const [folder, bytes] = [newFolder(), randomBytes(100_000)];
    const upload = async (name, content) => {
      writeFileSync(join(folder, name), content);
      await dialog.getByLabel("File to send").setInputFiles(join(folder, name));
      await button(dialog, "Send").click();
    };
    await click(page, "file");
    await upload("over.bin", Buffer.alloc(25 * MB + 1));
    await dialog.getByRole("alert").getByText("more than 25 MB").waitFor();
    await inspect(page, "desk-upload", ["light"]);
    await upload("scan é.bin", bytes);
    await logged(`file scan é.bin ${createHash("sha1").update(bytes).digest("hex")}`);

    await click(page, "popup");
    const tabs = page.getByRole("group", { name: "Tabs" });
    const current = (name) => button(tabs, name).and(page.locator("[aria-current=true]"));
    await current(HOSTILE).waitFor();
    await button(tabs, "Sign in").click();
    await current("Sign in").waitFor();
    await inspect(page, "desk-tabs");
    await button(tabs, HOSTILE).click();
    await current(HOSTILE).waitFor();
    await button(tabs, "Close this tab").click();
    await tabs.waitFor({ state: "detached" });

    await click(page, "vault");
    await dialog.getByText("<i>Staff</i>").waitFor();
    await page.keyboard.type("ann");
    await page.keyboard.press("Tab");
    await page.keyboard.type("pass word\n");
    await logged("login ann:pass word");
    await logged("shown /vault");
    for (const [name, path] of [
      ["Previous page", "/"],
      ["Next page", "/vault"],
      ["Reload", "/vault"],
    ]) {
      site.log.length = 0;
      await button(page, name).click();
      await logged(`shown ${path}`);
    }
  });

  // Without a page, since Playwright copies every message of one, which takes many seconds at this size.
  test("the socket takes a message with the largest upload in it", async () => {
    const { link } = await openHandoff();
    const socket = new WebSocket(`${link.replace("http", "ws")}/live`);
    onTestFinished(() => socket.close());
    await once(socket, "message");
    const files = [{ name: "largest.bin", mimeType: "", base64: Buffer.alloc(25 * MB).toString("base64") }];
    socket.send(JSON.stringify({ type: "answer", id: "none", accept: true, files }));
    socket.send(JSON.stringify({ type: "navigate", to: "reload" }));
    await expect.poll(() => site.log).toEqual(["shown /", "shown /"]);
  });

  test("a connection that is cut, or that falls silent, comes back by itself", async () => {
    const { link } = await openHandoff();
    const [page, line] = [
      await newPage(await person.context.browser().newContext()),
      await startFlakyLine(Number(server.port)),
    ];
    onTestFinished(line.close);
    let beats = 0;
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => (beats += Number(payload === "heartbeat"))),
    );
    await page.clock.install();
    await page.goto(link.replace(`:${server.port}`, `:${line.port}`));
    await liveView(page);
    await expect.poll(() => beats).toBeGreaterThan(0);

    const faults = {
      cut: line.cut,
      silent: () => {
        line.silence();
        return page.evaluate(() => new Promise(requestAnimationFrame)).then(() => page.clock.fastForward(10_000));
      },
    };
    for (const [name, fault] of Object.entries(faults)) {
      await Promise.all([page.getByText("Reconnecting").waitFor(), fault()]);
      await click(page, "field");
      await page.keyboard.type(`${name}\n`);
      await logged(`typed ${name}`);
    }
  });
});

describe("on a phone", () => {
  async function openOnPhone(link) {
    const page = await newPage(phones);
    await page.goto(link);
    const view = await liveView(page);
    await expect.poll(async () => (await view.boundingBox()).height).toBeGreaterThan(380);
    return { page, view, input: await phones.newCDPSession(page) };
  }

  test("the page fills the screen, and takes taps, swipes, drags and an on-screen keyboard", async () => {
    const { link } = await openHandoff();
    const { page, view, input } = await openOnPhone(link);
    const { width, height } = await view.boundingBox();
    await expect.poll(() => numbersOf("size")).toEqual([[390, expect.closeTo(height, -0.5)]]);
    expect(width).toBeCloseTo(390, -0.5);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.viewport.height);
    await inspect(page, "phone");

    const tap = async (...place) => page.touchscreen.tap(...(await placeOf(page, ...place)));
    const touch = (type, ...places) =>
      input.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y]) => ({ x, y })) });
    async function slide(from, across, down, held = async () => {}) {
      await touch("touchStart", from);
      await held();
      for (const part of [0.5, 1]) await touch("touchMove", [from[0] + across * part, from[1] + down * part]);
      await touch("touchEnd");
    }
    const keyboard = () => view.evaluate((field) => (field === document.activeElement ? field.inputMode : "none"));

    await tap(0.9, 0.75);
    await expect.poll(() => numbersOf("up")).toEqual([[expect.closeTo(292, -0.7), expect.closeTo(height * 0.9, -0.7)]]);
    expect(await keyboard()).toBe("none");
    await slide(await placeOf(page, "slider", 0.02), 250, 5);
    await logged("slid 100");
    await slide(await placeOf(page, 0.5, 0.75), 0, height * 0.25, () =>
      expect.poll(() => numbersOf("down")).toHaveLength(3),
    );
    await expect
      .poll(() => numbersOf("up")[2])
      .toEqual([expect.closeTo(292, -0.7), expect.closeTo(height * 0.75, -0.7)]);

    await tap("field");
    await expect.poll(keyboard).toBe("email");
    // Some browsers shrink the window to make room for the keyboard.
    await page.setViewportSize({ width: 390, height: 360 });
    // As Android's keyboards do: every key is 229, and only the edit says what it was.
    const edit = async (method, parameters) => {
      const key = { key: "Unidentified", windowsVirtualKeyCode: 229 };
      await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key, ...(!method && parameters) });
      if (method) await input.send(method, parameters);
      await input.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
    };
    const compose = (text) =>
      edit("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    for (const text of ["a", "an", "ann"]) await compose(text);
    for (const text of ["anna", "@", "!"]) await edit("Input.insertText", { text });
    await edit(undefined, { commands: ["deleteBackward"] });
    await page.evaluate(() => navigator.clipboard.writeText("x.example"));
    await button(page, "Paste").tap();
    await button(page, "Show the keyboard").tap();
    expect(await keyboard()).toBe("email");
    await edit(undefined, { commands: ["insertNewline"] });
    await logged("typed anna@x.example");
    expect((await view.boundingBox()).height).toBeCloseTo(height, -0.5);
    await page.setViewportSize(PHONE.viewport);

    await slide(await placeOf(page, 0.9, 0.75), 0, -200);
    await logged("scrolled 200");
    expect(numbersOf("down")).toHaveLength(4);
    expect(numbersOf("size")).toHaveLength(1);

    await page.setViewportSize({ width: 664, height: 390 });
    await expect.poll(() => numbersOf("size").at(-1)[0]).toBe(664);
    await inspect(page, "phone-sideways", ["light"]);
    await button(page, "Hand back").tap();
    await logged("size 1280 720");
  });

  test("text is copied by a button, with one more press where the clipboard needs that", async () => {
    const { page, view } = await openOnPhone((await openHandoff()).link);
    await button(page, "Copy").tap();
    await page.getByRole("alert").getByText("No text is selected").waitFor();
    await button(page, "Dismiss").tap();
    await page.touchscreen.tap(...(await placeOf(page, "field")));
    await expect.poll(() => hasFocus(view)).toBe(true);
    await page.keyboard.type("4711");
    await page.keyboard.press("ControlOrMeta+a");
    // As Safari does, once the tap is over.
    await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"))));
    await button(page, "Copy").tap();
    await button(page, "Copy to clipboard").waitFor();
    await inspect(page, "phone-copy");
    await button(page, "Copy to clipboard").tap();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("4711");
  });

  test("of two viewers one has control, and the page has that one's size", async () => {
    const { link } = await openHandoff(`${HOSTILE} ${"Unbroken".repeat(50)}`);
    const { page: phone } = await openOnPhone(link);
    const { page: desk } = person;
    const width = () => expect.poll(() => numbersOf("size").at(-1)?.[0]);
    await desk.goto(link);
    await desk.getByText("Another viewer has control").waitFor();
    await phone.reload();
    await liveView(phone);
    await desk.getByText("Another viewer has control").waitFor();
    await button(desk, "Take control").click();
    await phone.getByText("Another viewer has control").waitFor();
    await width().toBe(1280);
    await inspect(phone, "phone-elsewhere", ["dark"]);

    await button(phone, "Take control").tap();
    await desk.getByText("Another viewer has control").waitFor();
    await width().toBe(390);
    await expect.poll(async () => (await (await liveView(phone)).boundingBox()).height).toBeGreaterThan(380);
    await phone.touchscreen.tap(...(await placeOf(phone, "ask")));
    await phone.getByRole("dialog").waitFor();
    await inspect(phone, "phone-dialog", ["light"]);
    for (const _ of ["prompt", "confirm"]) await button(phone.getByRole("dialog"), "OK").tap();
    await logged("answer Ann true");

    await button(phone, "Decline").tap();
    await desk.getByRole("heading", { name: "Declined" }).waitFor();
    await inspect(phone, "phone-declined");
  });

  // These sites cannot be reached from a test, so here the server's socket is stood in for.
  test("an address cannot be disguised", async () => {
    const { link } = await openHandoff();
    const page = await newPage(phones);
    const connected = Promise.withResolvers();
    await page.routeWebSocket(/live$/, connected.resolve);
    await page.goto(link);
    const socket = await connected.promise;
    const address = page.locator(".address");
    for (const [url, bold, whole] of [
      ["https://bank.example@evil.example/bank.example", "evil.example", "https://evil.example"],
      ["https://аpple.example/", "xn--pple-43d.example", "https://xn--pple-43d.example May imitate another name"],
      ["https://bank.example.evil.github.io./", "evil.github.io.", "https://bank.example.evil.github.io."],
      ["blob:https://evil.example/bank.example", "evil.example", "https://evil.example"],
      ["data:text/html,https://bank.example", undefined, "No site is open"],
      [
        `http://bank.example.${"secure.".repeat(25)}evil.co.uk:81/`,
        "evil.co.uk:81",
        "http://…re.secure.secure.secure.evil.co.uk:81 Not encrypted",
      ],
    ]) {
      socket.send(
        JSON.stringify({
          type: "page",
          url,
          title: "https://bank.example",
          loading: false,
          tabs: ["Sign in", HOSTILE],
          current: 0,
        }),
      );
      await expect.poll(async () => (await address.innerText()).replaceAll(/\s+/g, " ")).toBe(whole);
      await expect.poll(async () => (await address.locator("strong").allInnerTexts())[0]).toBe(bold);
    }
    socket.send(
      JSON.stringify({
        type: "prompt",
        prompt: { id: "1", origin: "http://intranet.example", kind: "login", realm: "Staff" },
      }),
    );
    await page.getByRole("dialog").getByText("Not encrypted").waitFor();
    await inspect(page, "phone-login");
  });
});

describe("in another application's frame", () => {
  const inApplication = (origin, link) => person.page.goto(`${origin}/application?link=${encodeURIComponent(link)}`);
  const heard = () => expect.poll(() => person.page.evaluate("heard"));

  test("a listed origin may frame the link alone, and hears how it ended", async () => {
    const { id, link } = await openHandoff();
    const ancestors = async (url) =>
      /frame-ancestors (.*)/.exec((await fetch(url)).headers.get("content-security-policy"))[1];
    expect(await ancestors(link)).toBe(`https://app.example ${site.url}`);
    for (const url of [server.url, `${link}/state`]) expect(await ancestors(url)).toBe("'none'");

    await inApplication(`http://localhost:${site.port}`, link);
    await expect.poll(() => person.faults.join()).toContain("frame-ancestors");
    person.faults.length = 0;

    await inApplication(site.url, link);
    const frame = person.page.frameLocator("iframe");
    await person.page.mouse.click(...(await placeOf(frame, "field")));
    await person.page.keyboard.type("framed\n");
    await logged("typed framed");
    await heard().toEqual([]);
    await button(frame, "Hand back").click();
    await heard().toEqual([{ type: "windowseat:handoff", id, state: "handed_back" }]);
  });

  test("so may it a link from an agent's own process, which here expires", async () => {
    const cwd = newFolder({
      "agent.mjs": `import { defineBrowser } from ${JSON.stringify(join(ROOT, "dist/index.js"))};
        const handoff = defineBrowser().tools().find(({ name }) => name === "browser_handoff");
        const call = { type: "tool_call", id: "1", name: handoff.name, args: { reason: "Sign in" } };
        console.log(JSON.stringify((await handoff.invoke(call, { configurable: { thread_id: "t" } })).artifact));
        process.stdin.resume();`,
    });
    const env = { WINDOWSEAT_FRAME_ORIGINS: site.url, WINDOWSEAT_HANDOFF_SECONDS: "2" };
    const { printed } = start(process.execPath, ["agent.mjs"], { cwd, env });
    await expect.poll(() => printed, { timeout: 30_000 }).toMatchObject({ stdout: expect.stringContaining("link") });
    const { id, link } = JSON.parse(printed.stdout);
    await inApplication(site.url, link);
    await heard().toEqual([{ type: "windowseat:handoff", id, state: "expired" }]);
    await person.page.frameLocator("iframe").getByRole("heading", { name: "This link has expired" }).waitFor();
  });

  test("anything but an origin is refused at the start", async () => {
    const env = { WINDOWSEAT_API_KEY: KEY, WINDOWSEAT_FRAME_ORIGINS: "https://*.app.example" };
    const { code, stderr } = await windowseat(["serve", "--port", "0"], { cwd: newFolder(), env });
    expect(code).not.toBe(0);
    expect(stderr).toMatch(/WINDOWSEAT_FRAME_ORIGINS.*no path or wildcard/);
  });
});
