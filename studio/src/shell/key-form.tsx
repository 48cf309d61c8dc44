import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Notice, Problem } from "../notice.tsx";

export function KeyForm({ refused, onKey }: { refused: boolean; onKey: (key: string) => void }): VNode {
  const [key, setKey] = useState("");
  return (
    <main class="alone">
      <Notice icon="lock" title="Studio needs its key">
        <p>
          Open the link that <code>windowseat dev</code> printed, or enter the server's <code>WINDOWSEAT_API_KEY</code>.
        </p>
        <form
          class="key-form"
          onSubmit={(event) => {
            event.preventDefault();
            onKey(key.trim());
          }}
        >
          <input
            type="password"
            aria-label="API key"
            placeholder="API key"
            required
            pattern="\s*[!-~]+\s*"
            title="Letters, digits and punctuation, with no spaces"
            value={key}
            onInput={(event) => setKey(event.currentTarget.value)}
          />
          <button class="button primary">Open Studio</button>
        </form>
        {refused && <Problem>The server did not accept that key.</Problem>}
      </Notice>
    </main>
  );
}
