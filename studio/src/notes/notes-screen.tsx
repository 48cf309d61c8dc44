import { siteNotesSchema, type Overview, type SiteNotes } from "@windowseat/protocol";
import type { VNode } from "preact";
import { z } from "zod";
import type { Connection } from "../connection.ts";
import { moment } from "../figures.ts";
import { Icon } from "../icon.tsx";
import { Busy, Notice, Problem } from "../notice.tsx";
import { threadState } from "../thread/thread-state.ts";
import { useAction } from "../use-action.ts";
import { useRemote } from "../use-remote.ts";

const listSchema = z.object({ sites: z.array(siteNotesSchema) }).transform(({ sites }) => sites);

function Site({ connection, noted: { browserId, site, notes } }: { connection: Connection; noted: SiteNotes }): VNode {
  const { post, pending, problem } = useAction(connection);
  const remove = (text?: string): void => post("studio/notes/delete", { browserId, site, text });
  return (
    <article class="tile site-notes">
      <header>
        <h3>{site.replace("https://", "")}</h3>
        <button class="button" disabled={pending} aria-label={`Delete all on ${site}`} onClick={() => remove()}>
          Delete all
        </button>
      </header>
      <ul>
        {notes.toReversed().map(({ text, at }) => (
          <li key={text}>
            <p>
              {text}
              <time dateTime={at}>{moment(at)}</time>
            </p>
            <button
              class="button quiet"
              disabled={pending}
              title="Delete this note"
              aria-label={`Delete the note: ${text}`}
              onClick={() => remove(text)}
            >
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
      {problem && <Problem>{problem}</Problem>}
    </article>
  );
}

export function NotesScreen({ connection, overview }: { connection: Connection; overview: Overview }): VNode {
  // No event tells of a store that another process writes to, hence the tick.
  const { value: sites, error } = useRemote(connection, "studio/notes", listSchema, ({ type }) =>
    /^(acted|tick)$/.test(type),
  );
  if (!sites && !error) return <Busy label="Loading" />;
  if (!sites) {
    return (
      <Notice icon="alert" title="Notes cannot be shown">
        <p role="alert">{error?.message}</p>
      </Notice>
    );
  }
  if (sites.length === 0) {
    return (
      <Notice icon="note" title="No notes yet">
        <p>After a verified success, the agent notes its way through the site, to be quicker on the next visit.</p>
        <p class="small">
          An agent of your own needs <code>createBrowserAgent</code> or <code>notesMiddleware</code>.
        </p>
      </Notice>
    );
  }
  const sorted = sites.toSorted((a, b) => a.owner.localeCompare(b.owner) || a.site.localeCompare(b.site));
  const owners = new Map(sorted.map((noted) => [noted.browserId, noted]));
  return (
    <div class="page">
      <h1>Notes</h1>
      <p class="muted">The agent gets these as hints when it next visits a site for the same owner.</p>
      {[...owners].map(([id, { scope, owner }]) => (
        <section key={id} class="owner-notes">
          <h2>
            <Icon name={scope === "user" ? "person" : "window"} />
            {scope === "user" ? owner : threadState(overview, owner).title}
          </h2>
          {sorted
            .filter(({ browserId }) => browserId === id)
            .map((noted) => (
              <Site key={noted.site} connection={connection} noted={noted} />
            ))}
        </section>
      ))}
    </div>
  );
}
