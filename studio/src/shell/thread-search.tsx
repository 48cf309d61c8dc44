import { LIMITS, OPERATIONS, type Overview, type ThreadFilter, type ThreadInfo } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { moment } from "../figures.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { threadState } from "../thread/thread-state.ts";
import { useRemote } from "../use-remote.ts";
import { filledIn, Pager, usePages, type Pages } from "./pages.tsx";
import { routeTo } from "./use-route.ts";

const SITES_SHOWN = 3;
const TEXTS = { user: "User", site: "Site", id: "Thread id" };
const TIMES = { since: "Last used from", until: "Last used before" };
const OUTCOMES: Record<NonNullable<ThreadFilter["outcome"]>, [label: string, tone: string]> = {
  failed: ["Failed", "failed"],
  ever_failed: ["Failed at any point", "failed"],
  waiting: ["Waiting", "paused"],
  running: ["Running", "running"],
  done: ["Done", ""],
};

interface SearchProps {
  connection: Connection;
  overview: Overview;
  /** It holds the filter, so that Back returns to a search and a link shares it. */
  route: URLSearchParams;
}

/** The form gives times in the person's own zone. */
function queryOf(route: URLSearchParams): string {
  const given = [...route].filter(([name, value]) => value && (name in TEXTS || name in TIMES || name === "outcome"));
  const sent = given.map(([name, value]) => [name, name in TIMES ? (new Date(value).toJSON() ?? value) : value]);
  return String(new URLSearchParams(sent));
}

function Found({ found, overview }: { found: ThreadInfo; overview: Overview }): VNode {
  const { thread, userId, usedAt, outcome, did, failedAt, sites } = found;
  const [label, tone] = outcome ? OUTCOMES[outcome] : [];
  const moreSites = sites.length - SITES_SHOWN;
  return (
    <a class="tile found" href={routeTo("thread", thread)}>
      <div class="tile-words">
        <h2>
          {threadState(overview, thread).title} {label && <span class={`badge ${tone}`}>{label}</span>}
        </h2>
        {did && <p class="step">{did}</p>}
        <p class="facts">
          {userId !== undefined && (
            <span>
              <Icon name="person" />
              {userId}
            </span>
          )}
          {sites.length > 0 && (
            <span>
              <Icon name="globe" />
              {sites.slice(0, SITES_SHOWN).join(", ")}
              {moreSites > 0 && ` and ${moreSites} more`}
            </span>
          )}
          <span>
            <Icon name="clock" />
            {moment(usedAt)}
          </span>
          {failedAt && outcome !== "failed" && <span>Had a failure: {moment(failedAt)}</span>}
        </p>
      </div>
    </a>
  );
}

function Results({ connection, overview, route }: SearchProps): VNode {
  const pages = usePages();
  return <Page key={pages.query} connection={connection} overview={overview} route={route} pages={pages} />;
}

function Page({ connection, overview, route, pages }: SearchProps & { pages: Pages }): VNode {
  const query = queryOf(route);
  // A search may read every thread, so no event repeats it.
  const path = `v1/threads?${pages.query}&${query}`;
  const { value, error } = useRemote(connection, path, OPERATIONS.listThreads.output, () => false);
  if (!value) return error ? <Problem>{error.message}</Problem> : <Busy label="Searching" />;
  return (
    <section aria-label="Results">
      {value.threads.length === 0 && (
        <p class="muted" role="status">
          {query ? "No thread matches." : "No thread has used a browser yet."}
        </p>
      )}
      {value.threads.map((found) => (
        <Found key={found.thread} found={found} overview={overview} />
      ))}
      <Pager pages={pages} next={value.next} />
    </section>
  );
}

export function ThreadSearch(props: SearchProps): VNode {
  const { route } = props;
  const [repeats, setRepeats] = useState(0);
  const [outcome, setOutcome] = useState(route.get("outcome") ?? "");

  function search(form: HTMLFormElement): void {
    const hash = `#threads&${filledIn(form)}`;
    if (hash === location.hash) setRepeats(repeats + 1);
    else location.hash = hash;
  }

  const field = ([name, label]: [string, string]): VNode => (
    <label key={name}>
      {label}
      <input
        name={name}
        {...(name in TIMES ? { type: "datetime-local" } : { type: "search" })}
        defaultValue={route.get(name) ?? ""}
        maxLength={LIMITS.idChars}
        autocapitalize="off"
        spellcheck={false}
      />
    </label>
  );
  return (
    <div class="page">
      <h1>Threads</h1>
      <p class="muted">The last used come first. A part of a name is enough.</p>
      <form
        class="filters"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          search(event.currentTarget);
        }}
      >
        {Object.entries(TEXTS).map(field)}
        <label>
          Outcome
          <select name="outcome" value={outcome} onChange={({ currentTarget }) => setOutcome(currentTarget.value)}>
            <option value="">Any</option>
            {Object.entries(OUTCOMES).map(([value, [label]]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {Object.entries(TIMES).map(field)}
        <button class="button primary">
          <Icon name="search" />
          Search
        </button>
      </form>
      <Results key={repeats} {...props} />
    </div>
  );
}
