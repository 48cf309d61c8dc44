import type { ProcedureRun, Review as Question } from "@windowseat/protocol";
import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { useTask } from "../use-task.ts";
import { accept } from "./requests.ts";

const WORDS = {
  outcome: { title: "Did it work?", shown: "Page said", advice: "Look at the site's records before you accept." },
  repair: {
    title: "Is this repair right?",
    shown: "Held back",
    advice: "Accepting sends nothing. Run it again afterwards.",
  },
  unsaved: {
    title: "Save this repair?",
    shown: "Repairs",
    advice: "The job was done. Accepting only changes the file.",
  },
};

interface ReviewProps {
  connection: Connection;
  run: ProcedureRun;
  review: Question;
  /** A review of an older version of the file can no longer be accepted. */
  isCurrent: boolean;
}

/** What a run could not decide, with the button by which a person decides it. */
export function Review({ connection, run, review, isCurrent }: ReviewProps): VNode {
  const { start, pending, problem } = useTask();
  const words = WORDS[review.kind];
  async function acceptRun(): Promise<void> {
    await accept(connection, run);
  }
  return (
    <div class="evidence">
      <h3>{review.acceptedAt ? "Accepted by a person" : words.title}</h3>
      <dl>
        {review.shown.length > 0 && <dt>{words.shown}</dt>}
        {review.shown.map((text) => (
          <dd>{text}</dd>
        ))}
        <dt>{review.acceptedAt ? "Since then" : "If accepted"}</dt>
        <dd>Runs will {review.proposal}.</dd>
      </dl>
      {!review.acceptedAt && isCurrent && (
        <div class="actions">
          <button class="button" aria-disabled={pending} onClick={() => pending || start(acceptRun)}>
            <Icon name="check" />
            Accept
          </button>
          {pending ? <Busy label="Saving" /> : <span class="small muted">{words.advice}</span>}
        </div>
      )}
      {problem && <Problem>{problem}</Problem>}
    </div>
  );
}
