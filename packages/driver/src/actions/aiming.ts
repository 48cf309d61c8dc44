import { NotYet } from "@windowseat/runtime";
import type { Aim, AimOptions, Refusal, Spot } from "../reader-api.ts";
import type { PageDocument } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import { isRefusal, refusalError } from "./refusals.ts";
import type { Found, Step } from "./step.ts";
import { TARGET_PATIENCE_MS } from "./by-name.ts";

/** Carries a spot in a frame up to the tab's viewport, where the mouse is. */
export async function inViewport(
  tab: Tab,
  document: PageDocument,
  spot: Spot,
  mustHit: boolean,
): Promise<Spot | Refusal> {
  const owner = await tab.frames.ownerOf(document);
  if (!owner) return spot;
  const outer = await owner.document.call("throughFrame", owner.key, spot, mustHit);
  return isRefusal(outer) ? outer : inViewport(tab, owner.document, outer, mustHit);
}

export async function aimOnce(
  { tab }: Step,
  { document, key }: Found,
  options: AimOptions = {},
): Promise<Aim | Refusal> {
  const aim = await document.call("aim", key, options);
  if (isRefusal(aim)) return aim;
  const spot = await inViewport(tab, document, aim, true);
  if (isRefusal(spot)) return spot;
  if (!aim.reveals) return { ...aim, ...spot };
  await (await tab.page()).mouse.move(spot.x, spot.y);
  return { refused: "not_visible", why: "did not appear under the mouse" };
}

/** Scrolls to an element if need be, and waits a moment for it to become reachable. */
export function aimAt(step: Step, target: Found, options: AimOptions = {}, forMs = TARGET_PATIENCE_MS): Promise<Aim> {
  const inFrame = target.document.frameId !== step.tab.targetId;
  let tries = 0;
  return step.context.poll<Aim>({ forMs, everyMs: 30 }, async () => {
    // An element can be in view in its frame while the frame itself is not.
    const aim = await aimOnce(step, target, { ...options, recenter: inFrame && tries++ % 6 === 1 });
    if (!isRefusal(aim)) return aim;
    const giveUp = (): never => {
      throw refusalError(target.label, aim);
    };
    return aim.refused === "stale_id" ? giveUp() : new NotYet(`${target.label} to be within reach`, giveUp);
  });
}
