import type { TimelineEntry } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { z } from "zod";
import type { Connection } from "../connection.ts";
import { count, duration, moment } from "../figures.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { wasStopped } from "../was-stopped.ts";
import { useTimeline } from "./use-timeline.ts";

interface TimelineProps {
  connection: Connection;
  thread: string;
}

/** An `img` cannot send the key, so the picture is fetched. Without one, the entry shows an icon. */
function useThumbnail({ connection, thread }: TimelineProps, { id, hasThumbnail }: TimelineEntry): string | undefined {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    if (!hasThumbnail) return;
    connection
      .get(`studio/thread/thumbnail?thread=${encodeURIComponent(thread)}&entry=${id}`, z.string())
      .then(setSource, () => setSource(undefined));
  }, [connection, thread, id, hasThumbnail]);
  return source;
}

function Entry({ entry, ...props }: TimelineProps & { entry: TimelineEntry }): VNode {
  const { tool, at, ms, steps, shown, tokens, isError } = entry;
  const thumbnail = useThumbnail(props, entry);
  const stopped = wasStopped(entry.code);
  const byPerson = tool === "take_over" || tool === "browser_handoff";
  return (
    <li>
      <details class="entry">
        <summary>
          <span class="thumbnail">
            {thumbnail ? <img src={thumbnail} alt="" /> : <Icon name={byPerson ? "person" : "window"} />}
          </span>
          <span class="entry-words">
            {steps.map(({ did, error, ms: stepMs }) => (
              <span class="step">
                {did}
                {steps.length > 1 && <small> {duration(stepMs)}</small>}
                {error && !stopped && <span class="step-error">{error}</span>}
              </span>
            ))}
            <small>
              {isError && <span class={stopped ? "badge" : "badge failed"}>{stopped ? "Stopped" : "Failed"}</span>}{" "}
              <time dateTime={at}>{moment(at)}</time>
              {tool !== "take_over" && ` · ${duration(ms)} · ${count(tokens, "token")}`}
            </small>
          </span>
          <Icon name="chevron" />
        </summary>
        {thumbnail && <img src={thumbnail} alt="The page after this call" />}
        <h3>What the model was shown</h3>
        <pre tabIndex={0}>{shown || "Nothing. It is told at its next call."}</pre>
      </details>
    </li>
  );
}

export function Timeline(props: TimelineProps): VNode {
  const { entries, hasOlder, problem, loadOlder } = useTimeline(props.connection, props.thread);
  return (
    <section class="timeline" aria-label="Timeline">
      <h2>
        Timeline <small>newest first</small>
      </h2>
      {problem && <Problem>{problem}</Problem>}
      {!entries && !problem && <Busy label="Loading" />}
      {entries?.length === 0 && <p class="muted">Each call to the browser is listed here once it ends.</p>}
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
