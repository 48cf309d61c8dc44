import { WindowseatError } from "@windowseat/protocol";
import type { Refusal } from "../reader-api.ts";

const NEXT_STEPS: Record<Refusal["refused"], string | undefined> = {
  stale_id: "Nothing was done to it. Use an id from the page as it is now.",
  covered: "Nothing was done to it. Close or answer what covers it first.",
  disabled: "Nothing was done to it. See what the page needs first.",
  not_visible: "Nothing was done to it. Open or hover over what holds it first.",
  wrong_target: undefined,
};

export function isRefusal(answer: unknown): answer is Refusal {
  return typeof answer === "object" && answer !== null && "refused" in answer;
}

export function refusalError(subject: string, { refused, why, advice }: Refusal): WindowseatError {
  return new WindowseatError(refused, `${subject} ${why}.`, { advice: advice ?? NEXT_STEPS[refused] });
}

/** The reader's answer, unless it is a refusal. */
export function accepted<T>(subject: string, answer: T | Refusal): T {
  if (isRefusal(answer)) throw refusalError(subject, answer);
  return answer;
}
