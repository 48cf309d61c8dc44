// An earlier run may have left a dialog open or a form half filled in. Neither may stop the next run.
import type { RecordedStep } from "@windowseat/protocol";
import type { Stage } from "./stage.ts";

/** A page may answer one dialog with another. */
const MOST_DISMISSED = 5;

/** Says no to whatever the page still asks, since that was not asked of this run. */
export async function dismissLeftovers(stage: Stage): Promise<void> {
  for (let left = MOST_DISMISSED; left > 0 && stage.dialog(); left--)
    await stage.perform({ action: { op: "dialog", accept: false } });
}

/** Answers "Leave this page?" for a step whose whole purpose is to leave it. Undefined if the page did not ask. */
export async function agreeToLeave(stage: Stage): Promise<RecordedStep | undefined> {
  return stage.dialog() === "beforeunload" ? stage.perform({ action: { op: "dialog", accept: true } }) : undefined;
}

/** Going to an address with a fragment on the same page loads nothing, and so keeps what was typed there. */
export function staysOnPage(from: string, to: string): boolean {
  return to.includes("#") && URL.parse(to)?.href.split("#")[0] === from.split("#")[0];
}
