import {
  observe,
  readValue,
  RequestGate,
  surveyPage,
  surveyRegions,
  type Surveyed,
  type SurveyedRegions,
} from "@windowseat/driver";
import type { Move, Stage } from "@windowseat/procedures";
import type { DescribedRequest, GivenFile, LanguageModel } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import type { Stepper } from "../calls/stepper.ts";

/** A name that the caller gave no file for is that of a download. */
function withFiles(action: Move["action"], given: GivenFile[]): Move["action"] {
  if (action.op !== "upload") return action;
  return { ...action, files: action.files.map((file) => given.find(({ name }) => name === file.name) ?? file) };
}

/** A window as a procedure's stage. Its moves are steps like any other, with the same guards and the same record. */
export function stageOf(
  stepper: Stepper,
  context: CallContext,
  model: LanguageModel | undefined,
  files: GivenFile[] = [],
): Stage & AsyncDisposable {
  const { window } = stepper;
  let elements: Surveyed["elements"] = [];
  let regions: SurveyedRegions | undefined;
  const gate = new RequestGate(window);
  return {
    [Symbol.asyncDispose]: () => gate.lift(),
    async survey() {
      const surveyed = await surveyPage(window, context);
      elements = surveyed.elements;
      return surveyed.survey;
    },
    dialog: () => window.tabWithDialog?.dialog?.type,
    regions: async (query) => (regions = await surveyRegions(window, query, context)).regions,
    readRegion: async (index, part) => regions?.read(index, part),
    readValue: async (index) => elements[index] && readValue(window, elements[index]),
    async perform({ action, on = -1, onto = -1, rule, ...manner }) {
      const held = new Set<string>();
      const lets = (sent: DescribedRequest): boolean => {
        const passes = rule?.lets(sent) ?? true;
        if (!passes) held.add(sent.request);
        return passes;
      };
      await (rule ? gate.enforce({ lets, opensSockets: rule.opensSockets }) : gate.lift());
      const command = { ...withFiles(action, files), element: elements[on], toElement: elements[onto], ...manner };
      const { step } = await stepper.attempt(command, context);
      context.signal.throwIfAborted();
      // A request that got an answer went out, even if another to the same address was held back.
      const sent = step.effect?.sent.filter(({ request, status }) => status !== undefined || !held.has(request)) ?? [];
      return { ...step, effect: step.effect && { ...step.effect, sent } };
    },
    choose:
      model &&
      (async (instruction) =>
        (await observe(window, model, instruction, context)).map(({ document, key }) =>
          elements.findIndex((element) => element.document === document && element.key === key),
        )),
    pause: (ms) => context.sleep(ms),
  };
}
