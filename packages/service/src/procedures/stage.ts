import { setTimeout as sleep } from "node:timers/promises";
import { holdingBack, observe, surveyPage, type Allowance, type Surveyed } from "@windowseat/driver";
import type { Stage } from "@windowseat/procedures";
import type { LanguageModel } from "@windowseat/protocol";
import type { Stepper } from "../calls/stepper.ts";

/** A window as a procedure's stage. Its moves are steps like any other, with the same guards and the same record. */
export function stageOf(stepper: Stepper, allowance: Allowance, model: LanguageModel | undefined): Stage {
  const { window } = stepper.lease;
  const { signal } = allowance;
  let elements: Surveyed["elements"] = [];
  return {
    async survey() {
      const surveyed = await surveyPage(window, signal);
      elements = surveyed.elements;
      return surveyed.survey;
    },
    async perform({ action, on = -1, onto = -1, literal, lets }) {
      const command = { ...action, element: elements[on], toElement: elements[onto], literal };
      const attempt = async (): ReturnType<Stepper["attempt"]> => stepper.attempt(command, allowance);
      const { result, held } = lets ? await holdingBack(window, lets, attempt) : { result: await attempt(), held: [] };
      signal.throwIfAborted();
      const { step } = result;
      const sent = step.effect?.sent.filter(({ request }) => !held.includes(request)) ?? [];
      return { ...step, effect: step.effect && { ...step.effect, sent }, held };
    },
    choose:
      model &&
      (async (instruction) =>
        (await observe(window, model, instruction, signal)).map(({ document, key }) =>
          elements.findIndex((element) => element.document === document && element.key === key),
        )),
    pause: (ms) => sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted()),
  };
}
