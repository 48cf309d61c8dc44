import { NotYet } from "@windowseat/runtime";
import { aimAt, aimOnce } from "./aiming.ts";
import { clickOn } from "./pointer.ts";
import { isRefusal } from "./refusals.ts";
import type { Found, Step } from "./step.ts";
import { described } from "./targets.ts";

const CLOSING_PATIENCE_MS = 400;

/** Tab and Escape are not used, since the one may pick a suggestion and the other may close a dialog. */
async function closeSuggestions(step: Step, target: Found): Promise<void> {
  const { document } = target;
  const key = await document.call("fieldWhoseListCovers", target.key);
  if (typeof key !== "number") return;
  await document.call("blur", key);
  const isClear = await step.context.poll<boolean>({ forMs: CLOSING_PATIENCE_MS, everyMs: 30 }, async () =>
    isRefusal(await aimOnce(step, target)) ? new NotYet("a list of suggestions to close", () => false) : true,
  );
  if (isClear) return;
  // Other lists close at a press outside them, and their own field is the one place where a press does nothing else.
  await clickOn({ ...step, retrace: {} }, await described({ document, key }), "");
  await document.call("blur", key);
}

/** Waits for a field to be within reach, and leaves the field before it if that one's suggestions are in the way. */
export async function aimAtField(step: Step, target: Found): Promise<void> {
  const aim = await aimOnce(step, target);
  if (!isRefusal(aim)) return;
  if (aim.refused === "covered") await closeSuggestions(step, target);
  await aimAt(step, target);
}
