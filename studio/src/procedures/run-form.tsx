import { isPending, type ProcedureInfo, type ProcedureRun } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { count, duration } from "../figures.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import type { ThreadState } from "../thread/thread-state.ts";
import { Watch } from "../thread/watch.tsx";
import { useTask } from "../use-task.ts";
import { InSight } from "./awaited-handoff.tsx";
import { Outputs } from "./outputs.tsx";
import { startRun, useStartedRun } from "./requests.ts";

interface RunFormProps {
  connection: Connection;
  procedure: ProcedureInfo;
  state: ThreadState;
}

function Outcome({ result: { status, stop, ms, adaptations, review, outputs } }: { result: ProcedureRun }): VNode {
  if (review?.acceptedAt && status !== "succeeded")
    return <p role="status">Accepted. That run did not finish the job.</p>;
  if (status === "needs_person") return <Problem>The run needed a person, and did not go on. Run it again.</Problem>;
  if (status !== "succeeded") {
    const next = isPending(review) ? " You can accept it under Runs." : "";
    return <Problem>{stop ? `It stopped at step ${stop.step}. ${stop.message}${next}` : "The run failed."}</Problem>;
  }
  return (
    <>
      <p class="success" role="status">
        <Icon name="check" />
        Done in {duration(ms)}
        {adaptations.length > 0 && `, with ${count(adaptations.length, "adaptation")}`}.
      </p>
      <Outputs outputs={outputs} />
    </>
  );
}

interface StartedRunProps extends RunFormProps {
  callId: string;
  onOver: () => void;
}

function StartedRun({ connection, procedure, state, callId, onOver }: StartedRunProps): VNode | null {
  const { value, error } = useStartedRun(connection, procedure.name, callId);
  const isOver = error !== undefined || value?.state === "ended";
  useLayoutEffect(() => {
    if (isOver) onOver();
  }, [isOver]);
  // A run is forgotten along with its browser's logins.
  if (error) return error.code === "not_found" ? null : <Problem>{error.message}</Problem>;
  if (value?.state === "ended") {
    const decided = procedure.runs.find(({ id, review }) => id === value.run.id && review);
    return <Outcome result={{ ...value.run, ...decided, outputs: value.run.outputs }} />;
  }
  if (state.handoff) return null;
  return (
    <>
      <Busy label="Running" />
      {value && state.browser?.state === "running" && <Watch connection={connection} state={state} />}
    </>
  );
}

/** The server runs the job and goes on with it after a handoff. This tab keeps only the id, to show how it ended. */
export function RunForm({ connection, procedure, state }: RunFormProps): VNode {
  const { name, params } = procedure;
  const stored = `windowseat.run.v1.${name}`;
  const [typed, setTyped] = useState(new Map<string, string>());
  const [callId, setCallId] = useState(() => sessionStorage.getItem(stored));
  const { start, pending, problem } = useTask();
  const valueOf = (param: ProcedureInfo["params"][number]): string => typed.get(param.name) ?? param.default ?? "";
  const [overId, setOverId] = useState<string | null>(null);
  const isBusy = pending || callId !== overId;

  async function run(): Promise<void> {
    const id = await startRun(connection, name, Object.fromEntries(params.map((each) => [each.name, valueOf(each)])));
    sessionStorage.setItem(stored, id);
    setCallId(id);
  }

  return (
    <section class="part" aria-label="Run">
      <form
        class="fields"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) start(run);
        }}
      >
        {params.map((param) => {
          const Field = param.list || /\n/.test(param.default ?? param.example ?? "") ? "textarea" : "input";
          return (
            <label key={param.name}>
              {param.name}
              <Field
                autocomplete="off"
                required={param.default === undefined}
                placeholder={param.example && `such as ${param.example}`}
                value={valueOf(param)}
                onInput={(event: { currentTarget: { value: string } }) =>
                  setTyped(new Map(typed).set(param.name, event.currentTarget.value))
                }
              />
            </label>
          );
        })}
        <div class="actions">
          <button class="button primary" aria-disabled={isBusy} disabled={Boolean(state.handoff)}>
            <Icon name="play" />
            Run
          </button>
        </div>
      </form>
      {problem && <Problem>{problem}</Problem>}
      {state.handoff && !state.heldElsewhere && <InSight key={state.handoff.link} link={state.handoff.link} />}
      {callId && !pending && (
        <StartedRun
          key={callId}
          connection={connection}
          procedure={procedure}
          state={state}
          callId={callId}
          onOver={() => setOverId(callId)}
        />
      )}
    </section>
  );
}
