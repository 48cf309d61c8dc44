import { messageOf } from "@windowseat/protocol";
import { useState } from "preact/hooks";
import type { Connection } from "./connection.ts";

interface Action {
  post: (path: string, body: object) => void;
  pending: boolean;
  /** Why the last one failed. */
  problem: string;
}

/** What a button asks of the server. */
export function useAction(connection: Connection): Action {
  const [state, setState] = useState({ pending: false, problem: "" });
  function post(path: string, body: object): void {
    setState({ pending: true, problem: "" });
    connection.post(path, body).then(
      () => setState({ pending: false, problem: "" }),
      (error: unknown) => setState({ pending: false, problem: messageOf(error) }),
    );
  }
  return { post, ...state };
}
