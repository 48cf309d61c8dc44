import type { Lesson, ProcedureInfo } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { routeTo } from "../shell/use-route.ts";
import { useTask } from "../use-task.ts";
import { ProcedureFile } from "./procedure-file.tsx";
import { ProcedureFacts } from "./procedure-list.tsx";
import { teach } from "./requests.ts";
import { TaughtSteps } from "./steps.tsx";

export interface TaughtProps {
  connection: Connection;
  lesson: Lesson;
  first: ProcedureInfo;
}

/** What a lesson became. Renaming its parameters teaches it again. */
export function Taught({ connection, lesson, first }: TaughtProps): VNode {
  const [procedure, setProcedure] = useState(first);
  const [rows, setRows] = useState(
    first.params.map((param) => ({ field: param.name, name: param.name, example: param.example })),
  );
  const { start, pending, problem } = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  async function saveNames(): Promise<void> {
    const rename = Object.fromEntries(rows.map(({ field, name }) => [field, name.trim()]));
    setProcedure(await teach(connection, first.name, { ...lesson, rename }));
  }

  return (
    <div class="page">
      <header class="page-head">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {procedure.name} is saved
          </h1>
          <ProcedureFacts procedure={procedure} />
        </div>
        <a class="button primary" href={routeTo("procedure", procedure.name)}>
          Open to run
        </a>
      </header>
      <div class="columns">
        <TaughtSteps steps={procedure.steps} />
        {rows.length > 0 && (
          <section class="part" aria-label="Parameters">
            <h2>Parameters</h2>
            <p class="small muted">
              Every run must be given these. If you clear a name, every run uses the value that was typed, and that
              value is written into the file, which all users of this server can read.
            </p>
            <form
              class="fields narrow"
              onSubmit={(event) => {
                event.preventDefault();
                start(saveNames);
              }}
            >
              {rows.map((row, index) => (
                <label>
                  <span class="typed-value">
                    <span class="muted">Name for</span> {row.field}
                    {row.example && (
                      <span class="muted">
                        , such as <q>{row.example}</q>
                      </span>
                    )}
                  </span>
                  <input
                    autocomplete="off"
                    autocapitalize="none"
                    placeholder="Stays as typed"
                    value={row.name}
                    onInput={(event) => setRows(rows.with(index, { ...row, name: event.currentTarget.value }))}
                  />
                </label>
              ))}
              <div class="actions">
                <button class="button" aria-disabled={pending}>
                  Save parameters
                </button>
                {pending && <Busy label="Saving" />}
              </div>
            </form>
            {problem && <Problem>{problem}</Problem>}
            {procedure !== first && !problem && !pending && (
              <p class="success" role="status">
                <Icon name="check" />
                Saved as version {procedure.version}.
              </p>
            )}
          </section>
        )}
      </div>
      <ProcedureFile procedure={procedure} />
    </div>
  );
}
