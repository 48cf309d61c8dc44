import type { BrowserInfo, Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { Icon } from "../icon.tsx";
import { Notice, Problem } from "../notice.tsx";
import { threadState } from "../thread/thread-state.ts";
import { useAction } from "../use-action.ts";
import { ConfirmForget } from "./confirm-forget.tsx";
import { Countdown } from "./countdown.tsx";
import { Sandbox } from "./sandbox.tsx";

const BROWSERS_AT_A_TIME = 30;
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

export function Browsers({ connection, overview }: BrowsersProps): VNode {
  const [listed, setListed] = useState(BROWSERS_AT_A_TIME);
  // The server lists by last use. The order first seen is kept, so that no button moves from under the pointer.
  const [order] = useState(() => new Set<string>());
  const byId = new Map(overview.browsers.map((browser) => [browser.id, browser]));
  for (const id of byId.keys()) order.add(id);
  const browsers = [...order].flatMap((id) => byId.get(id) ?? []);

  if (browsers.length === 0) {
    return (
      <Notice icon="window" title="No browsers yet">
        <p>One starts when an agent first calls a browser tool.</p>
      </Notice>
    );
  }
  return (
    <div class="page">
      <h1>Browsers</h1>
      <p class="muted">An idle browser stops, and comes back with its logins and tabs at the next call.</p>
      {browsers.slice(0, listed).map((browser) => (
        <Browser key={browser.id} connection={connection} overview={overview} browser={browser} />
      ))}
      {browsers.length > listed && (
        <button class="button more" onClick={() => setListed(listed + BROWSERS_AT_A_TIME)}>
          Show more
        </button>
      )}
      <Sandbox level={overview.sandboxLevel} explained />
    </div>
  );
}
