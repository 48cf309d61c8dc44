import { PassThrough } from "node:stream";
import * as fc from "fast-check";
import { chromium as playwright } from "playwright-core";
import { expect, test } from "vitest";
import { testPool } from "../../test/harness.ts";
import { readMessages } from "./pipe.ts";

test("messages come out whole however the pipe is cut", async () => {
  const texts = fc.array(fc.string({ unit: "grapheme" }));
  const property = fc.property(texts, fc.integer({ min: 1, max: 40 }), (sent, size) => {
    const pipe = new PassThrough();
    const received = [];
    readMessages(pipe, (text) => received.push(text));
    const bytes = Buffer.from(sent.map((text) => `${text}\0`).join(""));
    for (let at = 0; at < bytes.length; at += size) pipe.emit("data", bytes.subarray(at, at + size));
    expect(received).toEqual(sent);
  });
  await fc.assert(property, { seed: 5 });
});

test("clients share the pipe without hearing each other, and no command is left hanging", async () => {
  const { pool, errors } = testPool();
  const { attachment: browser } = await pool.acquire("aa");
  const attached = [];
  const overheard = [];
  const own = await browser.chromium.openSession();
  own.on(
    "Target.attachedToTarget",
    ({ sessionId, targetInfo: { type, targetId } }) =>
      type === "page" && targetId !== browser.chromium.firstTabId && attached.push(own.child(sessionId)),
  );
  browser.session.on("Target.attachedToTarget", (event) => overheard.push(event));
  await own.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: false, flatten: true });
  const [page] = [await browser.open(), await browser.open()];
  expect([attached.length, overheard.length]).toEqual([2, 0]);

  await (await playwright.connectOverCDP(await browser.chromium.openTransport())).close();
  await page.evaluate(`void (window.big = "é".repeat(5e6))`);
  expect((await attached[0].send("Runtime.evaluate", { expression: "big" })).result.value).toHaveLength(5e6);

  const [first, second] = attached.map((session) =>
    session
      .send("Runtime.evaluate", { expression: "new Promise(() => {})", awaitPromise: true })
      .catch((error) => error),
  );
  own.on("Target.detachedFromTarget", () => {
    throw new Error("a faulty listener");
  });
  await page.close();
  expect(await first).toBeInstanceOf(Error);
  await expect(attached[0].send("Page.enable")).rejects.toThrow("Session closed");
  expect(errors[0].message).toBe("a faulty listener");
  browser.chromium.kill("a test killed it");
  expect((await second).code).toBe("browser_lost");
  await expect.poll(() => browser.context.browser().isConnected()).toBe(false);
});
