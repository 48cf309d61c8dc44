// A session is a name for a thread. Some clients open one for each call, and for those the thread has to outlast it.
import { LRUCache } from "lru-cache";

interface Session {
  /** Its key, its user and its program. */
  client: string;
  threadId: string;
  hasListed: boolean;
  calls: number;
}

const MOST_KEPT = 10_000;

/** What this node has seen of its sessions. A session that it does not know simply has a thread of its own. */
export class Sessions {
  readonly #open = new LRUCache<string, Session>({ max: MOST_KEPT });
  /** For each client, the thread of a session that it closed after a single call. */
  readonly #left = new LRUCache<string, string>({ max: MOST_KEPT });

  open(id: string, client: string): void {
    this.#open.set(id, { client, threadId: `mcp-${id}`, hasListed: false, calls: 0 });
  }

  noteListing(id: string): void {
    const session = this.#open.get(id);
    if (session?.calls === 0) session.hasListed = true;
  }

  /** A session that calls a tool without having asked for the tools goes on where its client's last one ended. */
  noteCall(id: string): void {
    const session = this.#open.get(id);
    if (!session || ++session.calls > 1 || session.hasListed) return;
    session.threadId = this.#left.get(session.client) ?? session.threadId;
    this.#left.delete(session.client);
  }

  threadOf(id: string): string {
    return this.#open.get(id)?.threadId ?? `mcp-${id}`;
  }

  close(id: string): void {
    const session = this.#open.get(id);
    if (session?.calls === 1 && !session.hasListed) this.#left.set(session.client, session.threadId);
    this.#open.delete(id);
  }
}
