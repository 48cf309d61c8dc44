import type { TimelineEntry } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { count, duration, moment } from "../figures.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { lookOf, STOPPED } from "../outcomes.ts";
import { readPicture } from "./read-timeline.ts";
import { useTimeline } from "./use-timeline.ts";

interface TimelineProps {
  connection: Connection;
  thread: string;
}

/** The entries that are not a model's call, and so were shown to none. */
const EVENTS = new Set(["take_over", "handoff_end", "job_end", "program", "erase"]);

export function useThumbnail({ connection, thread }: TimelineProps, entry?: TimelineEntry): string | undefined {
  const [source, setSource] = useState<string>();
  const id = entry?.hasThumbnail ? entry.id : undefined;
  useEffect(() => {
    let isWanted = true;
    const show = (picture?: string): void => (isWanted ? setSource(picture) : undefined);
    if (id === undefined) show();
    else readPicture(connection, thread, id).then(show, () => show());
    return () => void (isWanted = false);
  }, [connection, thread, id]);
  return source;
}

const wasShown = ({ tool, outcome }: TimelineEntry): boolean =>
  !EVENTS.has(tool) && outcome !== "running" && outcome !== "cut_off";

export function EntryWords({ entry }: { entry: TimelineEntry }): VNode {
  const { at, ms, steps, tokens } = entry;
  const look = lookOf(entry);
  return (
    <span class="entry-words">
      {steps.map(({ did, error, ms: stepMs }) => (
        <span class="step">
          {did}
          {steps.length > 1 && stepMs > 0 && <small> {duration(stepMs)}</small>}
          {error && look !== STOPPED && <span class={`step-error ${look.tone}`}>{error}</span>}
        </span>
      ))}
      <small>
        {look.label && <span class={`badge ${look.tone}`}>{look.label}</span>} <time dateTime={at}>{moment(at)}</time>
        {wasShown(entry) && ` · ${duration(ms)} · ${count(tokens, "token")}`}
      </small>
    </span>
  );
}

function Entry({ entry, ...props }: TimelineProps & { entry: TimelineEntry }): VNode {
  const thumbnail = useThumbnail(props, entry);
  const isPlainCall = entry.outcome === "done" && !EVENTS.has(entry.tool);
  const icon = entry.tool === "erase" ? "trash" : isPlainCall ? "window" : lookOf(entry).icon;
  const head = (
    <>
      <span class="thumbnail">{thumbnail ? <img src={thumbnail} alt="" /> : <Icon name={icon} />}</span>
      <EntryWords entry={entry} />
    </>
  );
  if (!wasShown(entry)) return <li class="entry-head">{head}</li>;
  return (
    <li>
      <details class="entry">
        <summary class="entry-head">
          {head}
          <Icon name="chevron" />
        </summary>
        {thumbnail && <img src={thumbnail} alt="The page after this call" />}
        <h3>What the model was shown</h3>
        <pre tabIndex={0}>{entry.shown || "Nothing."}</pre>
      </details>
    </li>
  );
}

export function Timeline({ working, ...props }: TimelineProps & { working: boolean }): VNode {
  const { entries, hasOlder, problem, loadOlder } = useTimeline(props.connection, props.thread, working);
  return (
    <section class="timeline" aria-label="Timeline">
      <h2>
        Timeline <small>newest first</small>
      </h2>
      {problem && <Problem>{problem}</Problem>}
      {!entries && !problem && <Busy label="Loading" />}
      {entries?.length === 0 && <p class="muted">Each call to the browser is listed here.</p>}
      <ol>
        {entries?.toReversed().map((entry) => (
          <Entry key={entry.id} entry={entry} {...props} />
        ))}
      </ol>
      {hasOlder && (
        <button class="button" onClick={loadOlder}>
          Show older
        </button>
      )}
    </section>
  );
}
