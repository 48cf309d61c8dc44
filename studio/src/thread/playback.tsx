import type { TimelineEntry } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { saveFile } from "../save-file.ts";
import { useTask } from "../use-task.ts";
import { readPicture, readWholeTimeline } from "./read-timeline.ts";
import { hasTicketPicture, ticketOf } from "./ticket.ts";
import { EntryWords, useThumbnail } from "./timeline.tsx";

const FRAME_MS = 1500;

interface PlaybackProps {
  connection: Connection;
  thread: string;
  title: string;
}

async function saveTicket({ connection, thread, title }: PlaybackProps, entries: TimelineEntry[]): Promise<void> {
  const pictures = new Map<number, string>();
  for (const { id } of entries.filter(hasTicketPicture)) pictures.set(id, await readPicture(connection, thread, id));
  saveFile(new Blob([ticketOf(title, entries, pictures)], { type: "text/html" }), title, ".html");
}

function Player({ entries, ...props }: PlaybackProps & { entries: TimelineEntry[] }): VNode {
  const [place, setPlace] = useState(0);
  const [isStarted, setStarted] = useState(true);
  const saving = useTask();
  const last = entries.length - 1;
  const isPlaying = isStarted && place < last;
  const entry = entries[place];
  const pictured = entries.slice(0, place + 1).findLast(({ hasThumbnail }) => hasThumbnail);
  const picture = useThumbnail(props, pictured);

  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setPlace(place + 1), FRAME_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, place]);

  function toggle(): void {
    if (place === last) setPlace(0);
    setStarted(!isPlaying);
  }

  if (!entry) return <p class="muted">This thread has no calls on record.</p>;
  return (
    <>
      <div class="playback-picture">
        {picture && <img src={picture} alt="The page" />}
        {pictured !== entry && <span class="badge">{pictured ? "An earlier picture" : "No picture yet"}</span>}
      </div>
      <div class="playback-controls">
        <button class="button" onClick={toggle}>
          {isPlaying ? "Pause" : "Play"}
        </button>
        <input
          type="range"
          aria-label="Entry"
          min={1}
          max={entries.length}
          value={place + 1}
          onInput={({ currentTarget }) => {
            setStarted(false);
            setPlace(currentTarget.valueAsNumber - 1);
          }}
        />
        <span class="muted">
          {place + 1} of {entries.length}
        </span>
      </div>
      <div class="playback-words" tabIndex={0}>
        <EntryWords entry={entry} />
      </div>
      <button class="button" disabled={saving.pending} onClick={() => saving.start(() => saveTicket(props, entries))}>
        <Icon name="download" />
        Save as HTML
      </button>
      {saving.problem && <Problem>{saving.problem}</Problem>}
    </>
  );
}

export function Playback({ onClose, ...props }: PlaybackProps & { onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [entries, setEntries] = useState<TimelineEntry[]>();
  const { start, problem } = useTask();
  useEffect(() => {
    dialog.current?.showModal();
    start(async () => setEntries(await readWholeTimeline(props.connection, props.thread)));
  }, []);
  return (
    <dialog ref={dialog} class="confirm playback" aria-label="Playback" onClose={onClose}>
      <header>
        <h2>{props.title}</h2>
        <button class="button quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="cross" />
        </button>
      </header>
      {entries ? (
        <Player entries={entries} {...props} />
      ) : problem ? (
        <Problem>{problem}</Problem>
      ) : (
        <Busy label="Loading" />
      )}
    </dialog>
  );
}
