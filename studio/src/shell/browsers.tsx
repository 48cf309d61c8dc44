import type { BrowserInfo } from "@windowseat/protocol";
import type { VNode } from "preact";
import { Notice } from "../notice.tsx";

export function Browsers({ browsers }: { browsers: BrowserInfo[] }): VNode {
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
      <table class="browsers">
        <thead>
          <tr>
            <th>Owner</th>
            <th>Scope</th>
            <th>Threads</th>
            <th>State</th>
          </tr>
        </thead>
        <tbody>
          {browsers.map(({ id, owner, scope, threads, state }) => (
            <tr key={id}>
              <td>{owner}</td>
              <td>{scope}</td>
              <td>{threads.length}</td>
              <td>
                <span class={`badge ${state}`}>{state}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
