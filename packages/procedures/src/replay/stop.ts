import { WindowseatError, type ErrorCode, type Review } from "@windowseat/protocol";
import { describeTarget, type Target } from "../file/format.ts";
import type { Edit } from "../file/write.ts";
import type { Scored } from "../match/match.ts";
import { isRegion } from "../match/regions.ts";

/** Why a run goes no further, with the controls that came nearest. */
export class Stop extends WindowseatError {
  readonly nearest: Scored[];

  constructor(code: ErrorCode, message: string, nearest: Scored[] = []) {
    super(code, message);
    this.nearest = nearest;
  }
}

export interface Question extends Pick<Review, "kind" | "shown"> {
  /** Absent if there is nothing that a person could accept. */
  proposal?: string;
  /** What accepting changes in the file, beside the run's repairs. */
  edits: Edit[];
}

/** A stop at something that only a person can judge. */
export class Doubt extends Stop {
  readonly question: Question;

  constructor(code: ErrorCode, message: string, question: Question) {
    super(code, message);
    this.question = question;
  }
}

/** `note` is a sentence to add, with the space before it. */
export function noMatch(
  target: Target,
  ranked: Scored[],
  why: { isTie: boolean; pinned?: boolean; note: string },
): Stop {
  const sought = describeTarget(target);
  const fault = why.isTie
    ? `More than one ${isRegion(target) ? target.role : "control"} could be ${sought}`
    : `Nothing on the page is surely ${sought}`;
  const pinned = why.pinned ? " The step is pinned, so it is not repaired." : "";
  return new Stop(
    "no_match",
    `${fault}.${pinned}${why.note} Correct this step in the file, or teach the job again.`,
    ranked,
  );
}

export const loginNeeded = (): Stop => new Stop("needs_person", "The site asks for a login. Please sign in.");
export const captchaShown = (): Stop => new Stop("needs_person", "The site shows a captcha. Please solve it.");
