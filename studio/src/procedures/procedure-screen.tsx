import type { Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { Notice, Problem } from "../notice.tsx";
import { routeTo } from "../shell/use-route.ts";
import { threadState } from "../thread/thread-state.ts";
import { ProcedureFile } from "./procedure-file.tsx";
import { ProcedureFacts, Unloaded } from "./procedure-list.tsx";
import { threadOf, useProcedures } from "./requests.ts";
import { RunForm } from "./run-form.tsx";
import { Runs } from "./runs.tsx";
import { Steps } from "./steps.tsx";

interface ProcedureScreenProps {
  connection: Connection;
  overview: Overview;
  name: string;
}

export function ProcedureScreen({ connection, overview, name }: ProcedureScreenProps): VNode {
  const { value: procedures, error } = useProcedures(connection);
  if (!procedures) return <Unloaded problem={error?.message} />;
  const procedure = procedures.find((each) => each.name === name);
  if (!procedure) {
    return (
      <Notice icon="alert" title="There is no such procedure">
        <p>Its file may have been renamed or removed.</p>
        <a href="#procedures">See all procedures</a>
      </Notice>
    );
  }
  const state = threadState(overview, threadOf(name));
  // Until it ends, a run is on record as cut off.
  const [newest, ...older] = procedure.runs;
  const isGoing = newest?.stop?.code === "outcome_unknown" && overview.calling.includes(newest.thread);
  return (
    <div class="page">
      <header class="page-head">
        <div>
          <h1>{name}</h1>
          {procedure.description && <p>{procedure.description}</p>}
          {!procedure.error && <ProcedureFacts procedure={procedure} />}
        </div>
        <a class="button" href={routeTo("teach", name)}>
          Teach again
        </a>
      </header>
      {procedure.error ? (
        <Problem>{procedure.error}</Problem>
      ) : (
        <>
          <RunForm connection={connection} procedure={procedure} state={state} />
          <div class="columns">
            <Steps connection={connection} procedure={procedure} />
            <Runs connection={connection} procedure={isGoing ? { ...procedure, runs: older } : procedure} />
          </div>
        </>
      )}
      <ProcedureFile procedure={procedure} />
    </div>
  );
}
