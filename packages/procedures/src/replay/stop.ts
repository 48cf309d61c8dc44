import { WindowseatError, type ErrorCode } from "@windowseat/protocol";
import type { Scored } from "../match/match.ts";

/** Why a run goes no further, with the controls that came nearest. */
export class Stop extends WindowseatError {
  readonly nearest: Scored[];

  constructor(code: ErrorCode, message: string, nearest: Scored[] = []) {
    super(code, message);
    this.nearest = nearest;
  }
}

export const loginNeeded = (): Stop => new Stop("needs_person", "The site asks for a login. Please sign in.");
export const captchaShown = (): Stop => new Stop("needs_person", "The site shows a captcha. Please solve it.");
