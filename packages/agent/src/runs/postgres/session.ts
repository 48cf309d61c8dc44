import { setMaxListeners } from "node:events";
import { messageOf, WindowseatError } from "@windowseat/protocol";
import { Client, type ClientConfig, type Notification } from "pg";

/** Postgres ends the session of a node that is frozen or cut off after this long, which frees its locks. */
const SILENT_MS = 10_000;

/** No message may quote the URL, which holds a password. */
export function unavailable(cause: unknown): WindowseatError {
  if (cause instanceof WindowseatError) return cause;
  const why = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
  const message = `Postgres is not available (${why}). See that it runs, and that WINDOWSEAT_POSTGRES_URL is right.`;
  return new WindowseatError("store_unavailable", message, { cause });
}

/** One connection that holds a node's locks and hears the others. What is written through it cannot outlive a lock. */
export class Session {
  readonly #client: Client;
  readonly #ended = new AbortController();
  readonly ended = this.#ended.signal;
  #last: Promise<unknown>;

  constructor(config: ClientConfig, channel: string, onNotification: (notification: Notification) => void) {
    setMaxListeners(0, this.ended);
    this.#client = new Client(config).on("notification", onNotification).on("error", (error) => void this.end(error));
    this.#last = this.#client
      .connect()
      .then(() => this.#client.query(`SET idle_session_timeout = ${SILENT_MS}; LISTEN ${channel}`))
      .catch((error: unknown) => void this.end(error));
  }

  /** In the order of asking. After a failure nobody knows which locks are held, so it ends the session. */
  query(sql: string, values: unknown[] = []): Promise<unknown[]> {
    const rows = this.#last.then(async () => {
      try {
        this.ended.throwIfAborted();
        return (await this.#client.query(sql, values)).rows;
      } catch (error) {
        void this.end(error);
        throw unavailable(error);
      }
    });
    this.#last = rows.catch(() => {});
    return rows;
  }

  async end(why: unknown): Promise<void> {
    if (this.ended.aborted) return;
    this.#ended.abort(unavailable(why));
    await this.#client.end().catch(() => {});
  }
}
