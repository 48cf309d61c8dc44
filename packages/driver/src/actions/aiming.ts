import { setTimeout as sleep } from "node:timers/promises";
import type { Aim, AimOptions, Refusal, Spot } from "../reader-api.ts";
import type { PageDocument } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import { isRefusal, refusalError } from "./refusals.ts";
import type { Found, Step } from "./step.ts";
import { TARGET_PATIENCE_MS } from "./targets.ts";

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
  return isRefusal(spot) ? spot : { ...aim, ...spot };
}

/** Scrolls to an element if need be, and waits a moment for it to become reachable. */
export async function aimAt(
  step: Step,
  target: Found,
  options: AimOptions = {},
  patienceEnds = Date.now() + TARGET_PATIENCE_MS,
): Promise<Aim> {
  const inFrame = target.document.frameId !== step.tab.targetId;
  for (let tries = 0; ; tries++) {
    step.signal.throwIfAborted();
    // An element can be in view in its frame while the frame itself is not.
    const aim = await aimOnce(step, target, { ...options, recenter: inFrame && tries % 3 === 1 });
    if (!isRefusal(aim)) return aim;
    if (aim.refused === "stale_id" || Date.now() > patienceEnds) throw refusalError(target.label, aim);
    if (tries > 0) await sleep(60);
  }
}
