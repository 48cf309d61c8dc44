import type { Lesson } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { Busy, Notice, Problem } from "../notice.tsx";
import type { ThreadState } from "../thread/thread-state.ts";
import { useTask } from "../use-task.ts";
import { AwaitedHandoff } from "./awaited-handoff.tsx";
import { begunLesson, noteLesson, type BegunLesson } from "./lesson.ts";
import { demonstrate, teach } from "./requests.ts";
import { Taught, type TaughtProps } from "./taught.tsx";
import { TeachForm } from "./teach-form.tsx";

const GIVEN_UP = {
  declined: "You declined, so no procedure was saved.",
  expired: "The recording's time ran out, or a newer one replaced it, so no procedure was saved.",
};

interface TeachScreenProps {
  connection: Connection;
  name: string;
  /** The thread whose steps are the lesson. Without one, a person shows the job. */
  from: ThreadState | undefined;
}

export function TeachScreen({ connection, from, ...given }: TeachScreenProps): VNode {
  const [begun, setBegun] = useState(from ? undefined : begunLesson);
  const [name, setName] = useState(begun?.name ?? given.name);
  const [taught, setTaught] = useState<Omit<TaughtProps, "connection">>();
  const [givenUp, setGivenUp] = useState("");
  const saving = useTask();

  function begin(lesson: BegunLesson | undefined): void {
    noteLesson(lesson);
    setBegun(lesson);
    saving.clear();
  }

  async function learn(called: string, lesson: Lesson): Promise<void> {
    setTaught({ lesson, first: await teach(connection, called, lesson) });
    if (!from) noteLesson(undefined);
  }

  async function submit(called: string, url: string): Promise<void> {
    setName(called);
    setGivenUp("");
    if (from) return learn(called, { thread: from.thread });
    const { thread, id } = await demonstrate(connection, called, url);
    begin({ name: called, thread, demonstration: id });
  }

  if (taught) return <Taught connection={connection} {...taught} />;
  if (begun) {
    const { thread, demonstration } = begun;
    const save = (): void => saving.start(() => learn(name, { thread, demonstration }));
    if (saving.pending) return <Busy label="Making a procedure of it" />;
    if (saving.problem) {
      return (
        <Notice icon="alert" title="The procedure was not saved">
          <p role="alert">{saving.problem}</p>
          <div class="actions">
            <button class="button" onClick={save}>
              Try again
            </button>
            <button class="button primary" onClick={() => begin(undefined)}>
              Start over
            </button>
          </div>
        </Notice>
      );
    }
    return (
      <>
        <header class="thread-bar">
          <div class="thread-name">
            <h1>Teaching {name}</h1>
          </div>
        </header>
        <div class="thread held">
          <div class="thread-window">
            <AwaitedHandoff
              connection={connection}
              id={demonstration}
              onEnded={(state) => {
                if (state === "handed_back") return save();
                setGivenUp(GIVEN_UP[state]);
                begin(undefined);
              }}
            />
          </div>
        </div>
      </>
    );
  }
  return (
    <Notice icon="repeat" title={from ? "Save as procedure" : "Teach a procedure"}>
      {from ? (
        <p>
          The steps of <a href={from.href}>{from.title}</a> become a job that replays without a model.
        </p>
      ) : (
        <p>Do the job once, for real, in the live view. What you click and type is recorded; passwords are not kept.</p>
      )}
      {givenUp && <Problem>{givenUp}</Problem>}
      <TeachForm connection={connection} name={name} fromThread={from !== undefined} onSubmit={submit} />
    </Notice>
  );
}
