import type { ProcedureRun, Review as Question } from "@windowseat/protocol";
import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { useAction } from "../use-action.ts";
import { pathOf } from "./requests.ts";

const WORDS = {
  outcome: { title: "Did it work?", shown: "Page said", advice: "Look at the site's records before you accept." },
  repair: {
    title: "Is this repair right?",
    shown: "Held back",
    advice: "Accepting sends nothing, so run it again afterwards. Rejecting pins the step.",
  },
  unsaved: {
    title: "Save this repair?",
    shown: "Repairs",
    advice: "The job was done. Accepting changes the file, and rejecting pins the step.",
  },
};

interface ReviewProps {
  connection: Connection;
  run: ProcedureRun;
  review: Question;
  /** It is the newest run with this change, and the file is still as it ran. */
  isWaiting: boolean;
}

/** What a run could not decide, with the buttons by which a person decides it. */
export function Review({ connection, run, review, isWaiting }: ReviewProps): VNode {
  const { post, pending, problem } = useAction(connection);
  const words = WORDS[review.kind];
  const decide = (verb: string): void => post(`${pathOf(run.name)}/runs/${encodeURIComponent(run.id)}/${verb}`, {});
  return (
    <div class="evidence">
      <h3>{review.acceptedAt ? "Accepted by a person" : review.rejectedAt ? "Rejected by a person" : words.title}</h3>
      <dl>
        {review.shown.length > 0 && <dt>{words.shown}</dt>}
        {review.shown.map((text) => (
          <dd>{text}</dd>
        ))}
        {!review.rejectedAt && (
          <>
            <dt>{review.acceptedAt ? "Since then" : "If accepted"}</dt>
            <dd>Runs will {review.proposal}.</dd>
          </>
        )}
      </dl>
      {isWaiting && (
        <div class="actions">
          <button class="button" aria-disabled={pending} onClick={() => decide("accept")}>
            <Icon name="check" />
            Accept
          </button>
          <button class="button" aria-disabled={pending} onClick={() => decide("reject")}>
            <Icon name="cross" />
            Reject
          </button>
          {pending ? <Busy label="Saving" /> : <span class="small muted">{words.advice}</span>}
        </div>
      )}
      {problem && <Problem>{problem}</Problem>}
    </div>
  );
}
