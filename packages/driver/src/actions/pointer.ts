import { hasTarget, WindowseatError } from "@windowseat/protocol";
import { NotYet } from "@windowseat/runtime";
import type { Page } from "playwright-core";
import type { Box, Point } from "../reader-api.ts";
import { hasLeft, unlessLeaving } from "../tabs/looking.ts";
import { aimAt, aimOnce, inViewport } from "./aiming.ts";
import { connectClipboard } from "./clipboard.ts";
import { accepted, isRefusal } from "./refusals.ts";
import { noteOther, noteScrolled } from "./retrace.ts";
import type { CommandOf, Found, Step } from "./step.ts";
import { TARGET_PATIENCE_MS } from "./by-name.ts";
import { described, elementInTab, findTarget } from "./targets.ts";

type Click = CommandOf<"click" | "dblclick" | "hover">;
type Press = Pick<Click, "button" | "modifiers"> & { count?: number };

/** An element that never comes to rest is pressed all the same after this long. The guard still checks the press. */
const REST_PATIENCE_MS = 600;
const DRAG_STEPS = 8;
/** Pages look for what is under a dragged thing on a timer. A folder that springs open takes longer than this. */
const BEFORE_DROP_MS = 250;

const sameBox = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.width - b.width) < 1;

async function holding<T>({ keyboard }: Page, keys: string[] = [], work: () => Promise<T>): Promise<T> {
  for (const key of keys) await keyboard.down(key);
  try {
    return await work();
  } finally {
    for (const key of keys) await keyboard.up(key);
  }
}

/** Presses the button where the mouse is. If the press did not reach the target, the page never hears of it. */
async function guardedDown(
  step: Step,
  { document, key }: Found,
  button: Press["button"],
  did: string,
): Promise<boolean> {
  const { mouse } = await step.tab.page();
  await document.call("guard", key);
  step.context.signal.throwIfAborted();
  step.did = did;
  await mouse.down({ button });
  // A document that is gone by now has acted on the press.
  const outcome = await unlessLeaving(step.tab, document.call("pressed")).catch(() => "hit");
  if (outcome === "hit" || hasLeft(outcome)) return true;
  step.did = undefined;
  // Another frame got this press. Letting go somewhere else keeps it from becoming a click there.
  if (outcome === "unseen") await mouse.move(-1, -1);
  await mouse.up({ button });
  await document.call("unguard");
  return false;
}

/** Brings the mouse over a target that is at rest and in the clear, and presses the button on it. */
async function pressOn(step: Step, target: Found, button: Press["button"], did: string): Promise<Point> {
  const [{ mouse }] = await Promise.all([step.tab.page(), connectClipboard(step.window, target.document)]);
  const began = performance.now();
  return step.context.poll<Point>({ forMs: TARGET_PATIENCE_MS + 300, everyMs: 0 }, async () => {
    const aim = await aimAt(step, target, {}, began + TARGET_PATIENCE_MS - performance.now());
    await mouse.move(aim.x, aim.y);
    // The mouse's arrival can itself move or cover the target.
    const again = await aimOnce(step, target);
    const rests =
      !isRefusal(again) &&
      !again.scrolled &&
      ((sameBox(aim.box, again.box) && aim.x === again.x && aim.y === again.y) ||
        performance.now() - began > REST_PATIENCE_MS);
    if (rests && (await guardedDown(step, target, button, did))) return aim;
    return new NotYet(`${target.label} to come to rest`, () => {
      accepted(target.label, again);
      throw new WindowseatError(
        "covered",
        `${target.label} moves away or gets covered whenever the mouse reaches it. Nothing was clicked.`,
        {
          advice:
            "If it follows the mouse, the page wants it put down: click at an x and y, or press Escape. Otherwise try again.",
        },
      );
    });
  });
}

export async function clickOn(
  step: Step,
  target: Found,
  did: string,
  { button, modifiers, count = 1 }: Press = {},
): Promise<void> {
  const page = await step.tab.page();
  await holding(page, modifiers, async () => {
    await pressOn(step, target, button, did);
    await page.mouse.up({ button });
    if (count < 2) return;
    await page.mouse.down({ button, clickCount: 2 });
    await page.mouse.up({ button, clickCount: 2 });
  });
}

async function pointAt(step: Step, { op, x = 0, y = 0, button, modifiers }: Click, verb: string): Promise<void> {
  const { width, height } = step.window.source.definition.viewport;
  if (x < 0 || y < 0 || x >= width || y >= height) {
    throw new WindowseatError("bad_input", `${x}, ${y} is outside the viewport of ${width} by ${height}.`, {
      advice: "Scroll there, and take x and y from a screenshot without fullPage or id.",
    });
  }
  const [page] = await Promise.all([step.tab.page(), noteScrolled(step)]);
  step.did = `${verb} at ${x}, ${y}`;
  await holding(page, modifiers, () =>
    op === "hover" ? page.mouse.move(x, y) : page.mouse.click(x, y, { button, clickCount: op === "click" ? 1 : 2 }),
  );
}

export async function click(step: Step, command: Click): Promise<void> {
  const verb = {
    click: command.button === "right" ? "right-clicked" : "clicked",
    dblclick: "double-clicked",
    hover: "hovered over",
  }[command.op];
  if (!command.element && !hasTarget(command)) return pointAt(step, command, verb);
  const target = await findTarget(step, command);
  const did = `${verb} ${target.label}`;
  if (command.op !== "hover") {
    if (target.kind === "select" && target.role === "combobox") {
      // Its list would open outside the page, where no snapshot shows it, and take the keyboard.
      await aimAt(step, target);
      accepted(target.label, await target.document.call("focus", target.key, false));
      step.retrace.by = "focus";
      return void (step.did = `focused ${target.label}; to choose one of its options, use select`);
    }
    if (command.op === "click") return clickOn(step, target, did, command);
    // A shape's group often has the name and a margin around it, while its body takes the double click.
    await aimAt(step, target);
    const body = accepted(target.label, await target.document.call("listeningBody", target.key));
    return clickOn(step, { ...target, key: body ?? target.key }, did, { ...command, count: 2 });
  }
  const [{ mouse }, { x, y }] = await Promise.all([step.tab.page(), aimAt(step, target, { passive: true })]);
  step.did = did;
  // Some menus open on the mouse's moving over them, and not on its arrival.
  await mouse.move(x - 1, y);
  await mouse.move(x, y);
}

export async function drag(step: Step, command: CommandOf<"drag">): Promise<void> {
  const source = await findTarget(step, command);
  const place = await described(
    command.toElement ?? elementInTab(step.window, step.tab, command.to),
    `Id ${command.to}`,
  );
  step.to = place;
  const { mouse, keyboard } = await step.tab.page();
  await noteOther(step, place);
  // Checked before the button goes down, so that nothing is picked up that cannot be put down.
  await aimAt(step, place, { passive: true });
  const point = command.x === undefined || command.y === undefined ? undefined : { x: command.x, y: command.y };
  if (point) {
    accepted(place.label, await place.document.call("boxOf", place.key));
    accepted(place.label, await place.document.call("checkPoint", place.key, point));
  }
  const did = `dragged ${source.label} to ${point ? `${point.x}, ${point.y} in ` : ""}${place.label}`;
  const from = await pressOn(step, source, "left", did);
  try {
    // Libraries begin a drag only after the pointer has gone some pixels.
    await mouse.move(from.x + 6, from.y + 6, { steps: 2 });
    const to = accepted(place.label, await place.document.call("boxOf", place.key));
    const middle = (start: number, length: number, limit: number): number =>
      (Math.max(start, 0) + Math.min(start + length, limit)) / 2;
    const end = {
      x: point ? to.x + point.x : middle(to.x, to.width, to.viewport.width),
      y: point ? to.y + point.y : middle(to.y, to.height, to.viewport.height),
      viewport: to.viewport,
    };
    const { x, y } = accepted(place.label, await inViewport(step.tab, place.document, end, false));
    await mouse.move(x, y, { steps: DRAG_STEPS });
    // A sortable list swaps once the pointer is past an item's middle.
    const beyond = point ? 0 : 2;
    await mouse.move(x + beyond * Math.sign(x - from.x), y + beyond * Math.sign(y - from.y), { steps: 2 });
    await step.context.sleep(BEFORE_DROP_MS);
  } catch (error) {
    step.did = `began to drag ${source.label}`;
    await keyboard.press("Escape");
    await mouse.move(from.x, from.y);
    throw error;
  } finally {
    await mouse.up();
  }
}

export async function scroll(step: Step, command: CommandOf<"scroll">): Promise<void> {
  const target = command.element || hasTarget(command) ? await findTarget(step, command) : undefined;
  const [label, document] = [target?.label ?? "the page", target?.document ?? (await step.tab.frames.document())];
  const { direction } = command;
  const horizontal = direction === "left" || direction === "right";
  const spot = accepted(label, await document.call("scrollSpot", target?.key ?? null, horizontal));
  const { x, y } = accepted(label, await inViewport(step.tab, document, spot, true));
  const { mouse } = await step.tab.page();
  const distance = direction === "up" || direction === "left" ? -spot.step : spot.step;
  const [deltaX, deltaY] = horizontal ? [distance, 0] : [0, distance];
  step.retrace.wheel = { x, y, deltaX, deltaY };
  await noteScrolled(step);
  step.did = `scrolled ${label} ${direction}`;
  await mouse.move(x, y);
  await mouse.wheel(deltaX, deltaY);
  const { moved, share } = await document.call("scrolled");
  step.did += moved ? `, to ${Math.round(share * 100)}%` : ", but it goes no further";
}

export async function rawMouse(step: Step, { action, x = 0, y = 0, steps }: CommandOf<"mouse">): Promise<void> {
  const { mouse } = await step.tab.page();
  if (action === "move") await noteScrolled(step);
  step.did = {
    move: `moved the mouse to ${x}, ${y}`,
    down: "pressed the mouse",
    up: "released the mouse",
    wheel: "turned the wheel",
  }[action];
  await (action === "move" ? mouse.move(x, y, { steps }) : action === "wheel" ? mouse.wheel(x, y) : mouse[action]());
}
