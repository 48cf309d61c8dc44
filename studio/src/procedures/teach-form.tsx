import { procedureNameSchema } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { useTask } from "../use-task.ts";
import { useProcedures } from "./requests.ts";

interface TeachFormProps {
  connection: Connection;
  name: string;
  /** The steps are a thread's, so there is no page to start on. */
  fromThread: boolean;
  onSubmit: (name: string, url: string) => Promise<void>;
}

export function TeachForm({ connection, fromThread, onSubmit, ...given }: TeachFormProps): VNode {
  const [name, setName] = useState(given.name);
  const [url, setUrl] = useState("");
  const { start, pending, problem } = useTask();
  const earlier = useProcedures(connection).value?.find((procedure) => procedure.name === name.trim());

  async function submit(): Promise<void> {
    if (!procedureNameSchema.safeParse(name.trim()).success)
      throw new Error("The name becomes a file's name. Use up to 64 letters, digits, - and _, as in book-table.");
    await onSubmit(name.trim(), url.trim());
  }

  return (
    <form
      class="fields narrow"
      onSubmit={(event) => {
        event.preventDefault();
        start(submit);
      }}
    >
      <label>
        Name
        <input
          required
          autocomplete="off"
          autocapitalize="none"
          placeholder="book-table"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {earlier && (
        <p class="small muted" role="status">
          A procedure has this name. What you teach now takes its place.
        </p>
      )}
      {!fromThread && (
        <label>
          Page to start on
          <input
            required
            inputMode="url"
            autocapitalize="none"
            placeholder="https://"
            value={url}
            onInput={(event) => setUrl(event.currentTarget.value)}
          />
        </label>
      )}
      {problem && <Problem>{problem}</Problem>}
      <div class="actions">
        <button class="button primary" aria-disabled={pending}>
          {!fromThread && <Icon name="record" />}
          {fromThread ? "Save" : "Start recording"}
        </button>
        {pending && <Busy label={fromThread ? "Saving" : "Opening the page"} />}
      </div>
    </form>
  );
}
