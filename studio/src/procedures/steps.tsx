import type { ProcedureInfo } from "@windowseat/protocol";
import type { VNode } from "preact";
import { count } from "../figures.ts";
import { Icon } from "../icon.tsx";

type Step = ProcedureInfo["steps"][number];

/** One repair is what any redesign takes. */
export const keepsNeedingRepair = ({ repairs }: Step): boolean => repairs > 1;

export function Steps({ steps }: { steps: Step[] }): VNode {
  return (
    <section class="part" aria-label="Steps">
      <h2>Steps</h2>
      <ol class="procedure-steps">
        {steps.map((step) => (
          <li>
            <span>
              {step.intent.split(/\{\{([^{}]+)\}\}/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}{" "}
              {keepsNeedingRepair(step) && (
                <span class="badge paused">Keeps needing repair: {count(step.repairs, "run")}</span>
              )}
              {step.repairs === 1 && <span class="badge">Needed repair once</span>}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ProcedureFile({ procedure: { path, yaml, error } }: { procedure: ProcedureInfo }): VNode {
  return (
    <details class="entry part procedure-file" open={error !== undefined}>
      <summary>
        <span class="entry-words">
          <strong>YAML</strong>
          <small class="muted">{path}</small>
        </span>
        <Icon name="chevron" />
      </summary>
      <pre tabIndex={0}>{yaml || "The file is empty, or cannot be read."}</pre>
    </details>
  );
}
