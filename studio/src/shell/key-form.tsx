import { asWindowseatError, overviewSchema, type WindowseatError } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Notice, Problem } from "../notice.tsx";
import { request } from "../request.ts";

const REFUSALS: Partial<Record<WindowseatError["code"], string>> = {
  unauthorized: "The server did not accept that key. It is wrong, expired or revoked.",
  forbidden:
    "That key is a back end's or a user's, and does not open Studio. Ask whoever runs this server for an operator's key.",
};

export const isRefusal = (error: WindowseatError | undefined): boolean => error !== undefined && error.code in REFUSALS;

export function KeyForm({ refusal, onKey }: { refusal?: WindowseatError; onKey: (key: string) => void }): VNode {
  const [error, setError] = useState(refusal);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [error]);

  function check(apiKey: string): void {
    request("studio/overview", overviewSchema, { apiKey }).then(
      () => onKey(apiKey),
      (thrown: unknown) => setError(asWindowseatError(thrown)),
    );
  }

  return (
    <main class="alone">
      <Notice icon="lock" title="Sign in to Studio">
        <p>
          Enter an operator's key or the server's <code>WINDOWSEAT_API_KEY</code>, or open the link that{" "}
          <code>windowseat dev</code> printed.
        </p>
        <form
          class="key-form"
          onSubmit={(event) => {
            event.preventDefault();
            check(field.current?.value.trim() ?? "");
          }}
        >
          <input
            ref={field}
            type="password"
            aria-label="Operator's key"
            placeholder="Operator's key"
            required
            pattern="\s*[!-~]+\s*"
            title="Letters, digits and punctuation, with no spaces"
          />
          <button class="button primary">Open Studio</button>
        </form>
        {error && <Problem>{REFUSALS[error.code] ?? error.message}</Problem>}
      </Notice>
    </main>
  );
}
