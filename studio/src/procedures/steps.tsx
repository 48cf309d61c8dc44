import type { ProcedureInfo } from "@windowseat/protocol";
import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { count } from "../figures.ts";
import { Icon } from "../icon.tsx";
import { Problem } from "../notice.tsx";
import { useAction } from "../use-action.ts";
import { pathOf } from "./requests.ts";

type Step = ProcedureInfo["steps"][number];

/** These have no target that a run could repair. */
const UNPINNABLE = /^(goto|back|forward|reload|tab|wait|expect|dialog|each|call)$/;

/** One repair is what any redesign takes. */
export const keepsNeedingRepair = ({ repairs }: Step): boolean => repairs > 1;

function StepWords({ step }: { step: Step }): VNode {
  return (
    <span>
      {step.intent.split(/\{\{([^{}]+)\}\}/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}{" "}
      {keepsNeedingRepair(step) && <span class="badge paused">Keeps needing repair: {count(step.repairs, "run")}</span>}
      {step.repairs === 1 && <span class="badge">Repaired once</span>}{" "}
      {step.stops > 0 && <span class="badge failed">Stopped {count(step.stops, "run")}</span>}
      {step.warning && (
        <small class="step-warning">
          <Icon name="alert" />
          {step.warning}
        </small>
      )}
    </span>
  );
}

export function TaughtSteps({ steps }: { steps: Step[] }): VNode {
  return (
    <section class="part" aria-label="Steps">
      <h2>Steps</h2>
      <ol class="procedure-steps">
        {steps.map((step) => (
          <li>
            <StepWords step={step} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The steps, with what a person can decide about their repairs. */
export function Steps({ procedure, connection }: { procedure: ProcedureInfo; connection: Connection }): VNode {
  const { name, steps, holdsRepairs } = procedure;
  const { post, problem } = useAction(connection);
  return (
    <section class="part" aria-label="Steps">
      <h2>Steps</h2>
      <ol class="procedure-steps">
        {steps.map((step, index) => (
          <li class={step.repeated ? "repeated" : undefined}>
            <StepWords step={step} />
            {(step.pinned || !UNPINNABLE.test(step.op)) && (
              <button
                class="button quiet pin"
                aria-label={`${step.pinned ? "Pinned" : "Pin"} step ${index + 1}`}
                aria-pressed={step.pinned ?? false}
                title="A pinned step is never repaired"
                onClick={() => post(`${pathOf(name)}/pin`, { step: index + 1, pinned: !step.pinned })}
              >
                {step.pinned ? "Pinned" : "Pin"}
              </button>
            )}
          </li>
        ))}
      </ol>
      <label class="hold-repairs">
        <input
          type="checkbox"
          checked={holdsRepairs}
          onInput={() => post(`${pathOf(name)}/hold`, { hold: !holdsRepairs })}
        />
        Save no repair until I accept it
      </label>
      {problem && <Problem>{problem}</Problem>}
    </section>
  );
}
