// Sorts a thread's steps into what the test does, since Playwright must know of a dialog before the click that opens it.
import type { RecordedStep } from "@windowseat/protocol";

export interface Move {
  step: RecordedStep;
  /** The answers to the dialogs that it opened. */
  dialogs: RecordedStep[];
  /** Something that the test leaves out came before it, and may have led to another page. */
  afterGap: boolean;
}

const LOOKS = /^(wait|expect|assert|extract)$/;

export function movesOf(steps: RecordedStep[]): Move[] {
  const moves: Move[] = [];
  let [afterGap, opener]: [boolean, Move | undefined] = [true, undefined];
  /** The address of the browser's error page, which the test never sees. */
  let unreachable: string | undefined;
  for (const step of steps) {
    if (step.url === unreachable && (step.op === "back" || LOOKS.test(step.op))) continue;
    if (step.error) {
      if (/^(blocked|navigation_failed)$/.test(step.error.code) && step.effect?.url !== step.url)
        unreachable = step.effect?.url;
      // A step that was refused because a dialog is open stands between that dialog and its answer.
      if (step.did) [afterGap, opener] = [true, undefined];
    } else if (step.op === "dialog") opener?.dialogs.push(step);
    else {
      const move = { step, dialogs: [], afterGap };
      moves.push(move);
      if (step.op !== "tab") unreachable = undefined;
      afterGap = /^(handoff|evaluate)$/.test(step.op);
      if (!LOOKS.test(step.op)) opener = afterGap ? undefined : move;
    }
  }
  return moves;
}
