import type { Adaptation, ProcedureInfo, ProcedureRun } from "@windowseat/protocol";
import type { VNode } from "preact";
import type { Connection } from "../connection.ts";
import { count, duration, moment } from "../figures.ts";
import { Icon } from "../icon.tsx";
import { routeTo } from "../shell/use-route.ts";
import { Review } from "./review.tsx";

const STATUS = {
  succeeded: ["running", "Succeeded"],
  unconfirmed: ["paused", "Submitted, not confirmed"],
  failed: ["failed", "Failed"],
  needs_person: ["paused", "Needed a person"],
} satisfies Record<ProcedureRun["status"], [string, string]>;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function RunBadge({ run }: { run: ProcedureRun }): VNode {
  const [look, words] = STATUS[run.status];
  return <span class={`badge ${look}`}>{words}</span>;
}

function Stop({ stop, submitted }: { stop: NonNullable<ProcedureRun["stop"]>; submitted: boolean }): VNode {
  return (
    <div class="evidence">
      <h3>
        Stopped at step {stop.step}: {stop.intent}
      </h3>
      <dl>
        <dt>Why</dt>
        <dd>
          {stop.message} <code>{stop.code}</code>
        </dd>
        <dt>Page</dt>
        <dd>{stop.url}</dd>
        {stop.candidates.length > 0 && <dt>Closest</dt>}
        {stop.candidates.map(({ target, confidence }) => (
          <dd>
            {target} <span class="muted">{percent(confidence)}</span>
          </dd>
        ))}
        <dt>Sent</dt>
        <dd>{submitted ? "Something may have been. Look at the site before you run it again." : "Nothing."}</dd>
      </dl>
    </div>
  );
}

function Adapted({ adaptation, savedVersion }: { adaptation: Adaptation; savedVersion: number | undefined }): VNode {
  const { step, intent, from, to, confidence, reason, by, at, ms } = adaptation;
  return (
    <div class="evidence">
      <h3>
        Adapted step {step}: {intent}
      </h3>
      <dl>
        <dt>Was</dt>
        <dd>{from}</dd>
        <dt>Now</dt>
        <dd>{to}</dd>
        <dt>Confidence</dt>
        <dd>
          {percent(confidence)}, {by === "model" ? "by the model" : "without a model"}
        </dd>
        <dt>Reason</dt>
        <dd>{reason}</dd>
        <dt>Time</dt>
        <dd>
          <time dateTime={at}>{moment(at)}</time>, found in {duration(ms)}
        </dd>
        <dt>File</dt>
        <dd>{savedVersion === undefined ? "Not written back" : `Written back as version ${savedVersion}`}</dd>
      </dl>
    </div>
  );
}

interface RunsProps {
  connection: Connection;
  procedure: ProcedureInfo;
}

function Run({ connection, procedure, run, open }: RunsProps & { run: ProcedureRun; open: boolean }): VNode {
  const { at, ms, done, steps, version, thread, stop, submitted, adaptations, savedVersion, review } = run;
  const isWaiting = procedure.pending.includes(run.id);
  const hasNews = stop !== undefined || review !== undefined || adaptations.length > 0;
  return (
    <details class="entry" open={isWaiting || (open && hasNews)}>
      <summary>
        <span class="entry-words">
          <span>
            <RunBadge run={run} />{" "}
            {adaptations.length > 0 && <span class="badge">{count(adaptations.length, "adaptation")}</span>}{" "}
            {isWaiting && <span class="badge paused">To review</span>}
          </span>
          <small>
            <time dateTime={at}>{moment(at)}</time> · {done} of {count(steps, "step")} · {duration(ms)} · version{" "}
            {version}
          </small>
        </span>
        <Icon name="chevron" />
      </summary>
      {review && <Review connection={connection} run={run} review={review} isWaiting={isWaiting} />}
      {stop && <Stop stop={stop} submitted={submitted} />}
      {adaptations.map((adaptation) => (
        <Adapted adaptation={adaptation} savedVersion={review?.rejectedAt ? undefined : savedVersion} />
      ))}
      <p class="run-thread">
        It ran in the thread <a href={routeTo("thread", thread)}>{thread}</a>.
      </p>
    </details>
  );
}

export function Runs({ connection, procedure }: RunsProps): VNode {
  const { runs } = procedure;
  return (
    <section class="timeline part" aria-label="Runs">
      <h2>Runs {runs.length > 1 && <small>newest first</small>}</h2>
      {runs.length === 0 && <p class="muted">It has not run yet.</p>}
      <ol>
        {runs.map((run, index) => (
          <li key={run.id + run.at}>
            <Run connection={connection} procedure={procedure} run={run} open={index === 0} />
          </li>
        ))}
      </ol>
    </section>
  );
}
