// Teaches a read as a person does in Studio: by pointing, over the live view's socket.
import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { z } from "zod";
import { VIEWPORT } from "../../support/chromium.ts";
import type { PagedList } from "../job.ts";
import type { Lesson, Project } from "./project.ts";

const LONGEST_LESSON_MS = 60_000;
const TO_THE_FOOT = 10_000;
const SCROLL_MS = 2000;

const eventSchema = z.object({ type: z.string(), message: z.string().optional() });

/** Where the last such element is once the page is scrolled to its foot, in fractions of the window. */
async function placeOf(project: Project, url: string, selector: string): Promise<{ x: number; y: number }> {
  const code = `await page.goto(${JSON.stringify(url)});
    await page.mouse.move(${VIEWPORT.width / 2}, ${VIEWPORT.height / 2});
    await page.mouse.wheel(0, ${TO_THE_FOOT});
    await page.waitForTimeout(${SCROLL_MS});
    const box = await page.locator(${JSON.stringify(selector)}).last().boundingBox();
    return ["at", box.x + box.width / 2, box.y + box.height / 2].join(" ");`;
  const { text } = await project.call("browser_run", { code });
  const [, x, y] = /at ([\d.]+) ([\d.]+)/.exec(text) ?? [];
  if (!y) throw new Error(`The page has no ${selector}: ${text}`);
  return { x: Number(x) / VIEWPORT.width, y: Number(y) / VIEWPORT.height };
}

export async function pointAtList(project: Project, { path, item, next }: PagedList): Promise<Lesson> {
  const url = project.app.url + path;
  const [itemAt, nextAt] = [await placeOf(project, url, item), await placeOf(project, url, next)];
  const { id, link } = await project.demonstrate(url);
  const socket = new WebSocket(`${link.replace("http", "ws")}/live`);
  const messages = on(socket, "message", { signal: AbortSignal.timeout(LONGEST_LESSON_MS) });
  const send = (input: object): void => socket.send(JSON.stringify(input));
  async function awaitEvent(type: string): Promise<void> {
    for (;;) {
      const [data, isFrame] = (await messages.next()).value;
      const event = isFrame ? undefined : eventSchema.parse(JSON.parse(String(data)));
      if (event?.type === "error") throw new Error(event.message);
      if (event?.type === type) return;
    }
  }
  try {
    await awaitEvent("control");
    send({ type: "wheel", x: 0.5, y: 0.5, deltaX: 0, deltaY: TO_THE_FOOT });
    await sleep(SCROLL_MS);
    send({ type: "read", name: "items", kind: "list", ...itemAt });
    await awaitEvent("pointed");
    send({ type: "pager", ...nextAt });
    await awaitEvent("pointed");
  } finally {
    await project.endHandoff(id);
    await messages.return?.();
    socket.close();
  }
  return { demonstration: id };
}
