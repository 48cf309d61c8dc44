import type { ProcedureInfo } from "@windowseat/protocol";
import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { count, moment } from "../figures.ts";
import { Icon } from "../icon.tsx";
import { Busy, Notice } from "../notice.tsx";
import { routeTo } from "../shell/use-route.ts";
import { begunLesson } from "./lesson.ts";
import { useProcedures } from "./requests.ts";
import { RunBadge } from "./runs.tsx";
import { keepsNeedingRepair } from "./steps.tsx";

export function ProcedureFacts({ procedure: { site, steps, version } }: { procedure: ProcedureInfo }): VNode {
  return (
    <p class="facts">
      {site && (
        <span>
          <Icon name="globe" />
          {site}
        </span>
      )}
      <span>{count(steps.length, "step")}</span>
      <span>Version {version}</span>
    </p>
  );
}

export function Unloaded({ problem }: { problem: string | undefined }): VNode {
  if (problem === undefined) return <Busy label="Loading" />;
  return (
    <Notice icon="alert" title="Procedures cannot be shown">
      <p role="alert">{problem}</p>
    </Notice>
  );
}

function Listed({ procedure }: { procedure: ProcedureInfo }): VNode {
  const { name, error, description, steps, runs, pending } = procedure;
  const [latest] = runs;
  const shaky = steps.filter(keepsNeedingRepair).length;
  return (
    <article class="tile">
      <div class="tile-words">
        <h2>
          {name} {error && <span class="badge failed">Faulty file</span>}
          {pending.length > 0 && <span class="badge paused">{count(pending.length, "change")} to review</span>}{" "}
          {shaky > 0 && (
            <span class="badge paused">
              {count(shaky, "step")} {shaky === 1 ? "keeps" : "keep"} needing repair
            </span>
          )}
        </h2>
        {description && <p>{description}</p>}
        {!error && <ProcedureFacts procedure={procedure} />}
        {latest && (
          <p class="small muted">
            Last run <time dateTime={latest.at}>{moment(latest.at)}</time> <RunBadge run={latest} />
          </p>
        )}
        {error && <p class="step-error">{error}</p>}
      </div>
      <div class="actions">
        <a class="button" href={routeTo("procedure", name)} aria-label={`Open ${name}`}>
          Open
        </a>
      </div>
    </article>
  );
}

export function ProcedureList({ connection }: { connection: Connection }): VNode {
  const { value: procedures, error } = useProcedures(connection);
  if (!procedures) return <Unloaded problem={error?.message} />;
  const lesson = begunLesson();
  const teachButton = (
    <a class="button primary" href="#teach">
      <Icon name="record" />
      {lesson ? "Go on teaching" : "Teach"}
    </a>
  );
  if (procedures.length === 0) {
    return (
      <Notice icon="repeat" title="No procedures yet">
        <p>Do a job once in the live view. After that it replays without a model, and adapts when the site changes.</p>
        {teachButton}
        <p class="small">An agent's work becomes one too: open its thread, and choose Save as procedure.</p>
      </Notice>
    );
  }
  return (
    <div class="page">
      <header class="page-head">
        <div>
          <h1>Procedures</h1>
          <p class="muted">Jobs that replay without a model, and adapt when the site changes.</p>
        </div>
        {teachButton}
      </header>
      {procedures.map((procedure) => (
        <Listed key={procedure.name} procedure={procedure} />
      ))}
    </div>
  );
}
