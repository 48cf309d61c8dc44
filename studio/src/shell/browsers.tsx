import { LIMITS, OPERATIONS, type BrowserInfo, type Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Busy, Problem } from "../notice.tsx";
import { threadState } from "../thread/thread-state.ts";
import { useAction } from "../use-action.ts";
import { useRemote } from "../use-remote.ts";
import { ConfirmForget } from "./confirm-forget.tsx";
import { Countdown } from "./countdown.tsx";
import { filledIn, Pager, usePages, type Pages } from "./pages.tsx";
import { Sandbox } from "./sandbox.tsx";

const THREADS_AT_FIRST = 5;

interface BrowsersProps {
  connection: Connection;
  overview: Overview;
}

function Browser({ connection, overview, browser }: BrowsersProps & { browser: BrowserInfo }): VNode {
  const { id, owner, scope, state, threads, idleUntil, memoryBytes } = browser;
  const { post, pending, problem } = useAction(connection);
  const [confirming, setConfirming] = useState(false);
  const [listed, setListed] = useState(THREADS_AT_FIRST);
  const name = scope === "user" ? owner : threadState(overview, owner).title;
  return (
    <article class="tile">
      <div class="tile-words">
        <h2>
          {name} <span class={`badge ${state}`}>{state === "running" ? "Running" : "Stopped"}</span>
        </h2>
        <p class="facts">
          <span>
            <Icon name={scope === "user" ? "person" : "window"} />
            {scope === "user" ? "A user's browser" : "One thread's browser"}
          </span>
          {state === "running" && (
            <span>
              <Icon name="clock" />
              {idleUntil ? "Idle, stops in " : "In use"}
              {idleUntil && <Countdown until={idleUntil} now={overview.now} />}
            </span>
          )}
          {memoryBytes !== undefined && (
            <span>
              <Icon name="model" />
              {Math.round(memoryBytes / 2 ** 20)} MB
            </span>
          )}
        </p>
        <p class="chips">
          {threads.slice(0, listed).map((thread) => {
            const { href, title } = threadState(overview, thread);
            return (
              <a key={thread} href={href}>
                {scope === "user" ? title : "Open its thread"}
              </a>
            );
          })}
          {threads.length > listed && (
            <button onClick={() => setListed(Infinity)}>{threads.length - listed} more</button>
          )}
        </p>
      </div>
      <div class="actions">
        {state === "running" && (
          <button class="button" disabled={pending} onClick={() => post("studio/browser/stop", { id })}>
            Stop
          </button>
        )}
        <button class="button" disabled={pending} onClick={() => setConfirming(true)}>
          Forget logins…
        </button>
      </div>
      {problem && <Problem>{problem}</Problem>}
      {confirming && (
        <ConfirmForget
          owner={name}
          onAnswer={(forget) => {
            setConfirming(false);
            if (forget) post("studio/browser/forget", { id });
          }}
        />
      )}
    </article>
  );
}

function Page({ connection, overview, filter, pages }: BrowsersProps & { filter: string; pages: Pages }): VNode {
  // A filter by state alone may read every browser, so only a change repeats it.
  const { value, error } = useRemote(
    connection,
    `v1/browsers?${pages.query}&${filter}`,
    OPERATIONS.listBrowsers.output,
    ({ type }) => type === "browser" || type === "acted" || (type === "tick" && !filter.startsWith("state=")),
  );
  // The server lists by last use. The order first seen is kept, so that no button moves from under the pointer.
  const [order] = useState(() => new Set<string>());
  if (!value) return error ? <Problem>{error.message}</Problem> : <Busy label="Loading" />;
  const byId = new Map(value.browsers.map((browser) => [browser.id, browser]));
  for (const id of byId.keys()) order.add(id);
  const browsers = [...order].flatMap((id) => byId.get(id) ?? []);
  return (
    <>
      {error && <Problem>{error.message}</Problem>}
      {browsers.length === 0 && (
        <p class="muted" role="status">
          {filter || pages.cursors.length > 0
            ? "No browser matches."
            : "No browsers yet. One starts when an agent first calls a browser tool."}
        </p>
      )}
      {browsers.map((browser) => (
        <Browser key={browser.id} connection={connection} overview={overview} browser={browser} />
      ))}
      <Pager pages={pages} next={value.next} />
    </>
  );
}

export function Browsers(props: BrowsersProps): VNode {
  const pages = usePages();
  const [filter, setFilter] = useState("");

  function search(form: HTMLFormElement): void {
    setFilter(filledIn(form));
    pages.setCursors([]);
  }

  return (
    <div class="page">
      <h1>Browsers</h1>
      <p class="muted">An idle browser stops, and comes back with its logins and tabs at the next call.</p>
      <form
        class="filters"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          search(event.currentTarget);
        }}
      >
        <label>
          Owner's whole id
          <input name="owner" type="search" maxLength={LIMITS.idChars} autocapitalize="off" spellcheck={false} />
        </label>
        <label>
          State
          <select name="state">
            <option value="">Any</option>
            <option value="running">Running</option>
            <option value="stopped">Stopped</option>
          </select>
        </label>
        <button class="button primary">
          <Icon name="search" />
          Search
        </button>
      </form>
      <Page key={`${pages.query}&${filter}`} {...props} filter={filter} pages={pages} />
      <Sandbox level={props.overview.sandboxLevel} explained />
    </div>
  );
}
