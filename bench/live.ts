import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { z } from "zod";
import { launchReference, VIEWPORT } from "./support/chromium.ts";
import { median, millisecondsFor, ratio, table } from "./support/figures.ts";
import { overStdio, windowseat } from "./support/servers.ts";
import { serveSite } from "./support/site.ts";

// With no caret to blink, the page draws only when a key arrives, so the next frame is that key's.
const PAGE = `<!doctype html><h1>Sign in</h1><input autofocus style="caret-color: transparent; width: 90%; font-size: 20px">`;
const KEYS_PER_ROUND = 5;
const BETWEEN_KEYS_MS = 120;
const LONGEST_WAIT_MS = 5000;

const handoffSchema = z.object({ _meta: z.object({ "windowseat/artifact": z.object({ link: z.string() }) }) });

interface Typist extends AsyncDisposable {
  frames: EventTarget;
  press(): void;
}

async function throughLink(url: string): Promise<Typist> {
  const server = await overStdio(windowseat("mcp"));
  await server.client.callTool({ name: "browser_run", arguments: { actions: [{ op: "goto", url }] } });
  const handoff = await server.client.callTool({ name: "browser_handoff", arguments: { reason: "Type" } });
  const socket = new WebSocket(
    `${handoffSchema.parse(handoff)._meta["windowseat/artifact"].link.replace("http", "ws")}/live`,
  );
  const frames = new EventTarget();
  socket.on("message", (_, isFrame) => {
    if (!isFrame) return;
    socket.send(JSON.stringify({ type: "ack" }));
    frames.dispatchEvent(new Event("frame"));
  });
  await once(frames, "frame", { signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
  return {
    frames,
    press: () => socket.send(JSON.stringify({ type: "key", action: "down", key: "i", code: "KeyI", keyCode: 73 })),
    async [Symbol.asyncDispose]() {
      socket.close();
      await server[Symbol.asyncDispose]();
    },
  };
}

/** The floor: Chromium's own screencast, with no server, socket or jail between. */
async function bareScreencast(url: string): Promise<Typist> {
  const browser = await launchReference();
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(url);
  const session = await page.context().newCDPSession(page);
  const frames = new EventTarget();
  session.on("Page.screencastFrame", ({ sessionId }) => {
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
    frames.dispatchEvent(new Event("frame"));
  });
  await session.send("Page.startScreencast", { format: "jpeg", quality: 75 });
  const press = (): void => void session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "i", text: "i" });
  return { frames, press, [Symbol.asyncDispose]: () => browser.close() };
}

/** From a key's leaving the viewer until the frame that shows it has arrived there. */
export async function live(rounds: number): Promise<string> {
  using site = await serveSite({ "/": PAGE });
  await using ours = await throughLink(site.url);
  await using bare = await bareScreencast(site.url);
  const times = new Map([ours, bare].map((typist) => [typist, new Array<number>()]));
  for (let key = 0; key < rounds * KEYS_PER_ROUND; key++) {
    for (const [typist, taken] of times) {
      await sleep(BETWEEN_KEYS_MS);
      const framed = once(typist.frames, "frame", { signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
      taken.push(await millisecondsFor(() => (typist.press(), framed)));
    }
  }
  const [linked = NaN, floor = NaN] = [...times.values()].map(median);
  return table(
    ["keys", "Windowseat, median ms", "a bare screencast, median ms", "ratio"],
    [[rounds * KEYS_PER_ROUND, linked, floor, ratio(linked, floor)]],
  );
}
