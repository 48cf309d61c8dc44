import type { Readable, Writable } from "node:stream";
import { readMessages } from "./pipe.ts";

export interface CdpMessage {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: { sessionId?: string };
  result?: unknown;
  error?: { code?: number; message: string };
}

/** Whoever attached a session. It also gets the sessions that are attached through that one. */
export interface Client {
  onEvent(message: CdpMessage): void;
  onDetached(sessionId: string): void;
}

/** The session that the pipe itself is. */
export const ROOT = "";

/** Shares Chromium's one pipe between clients. Ids are numbered here, so clients cannot collide. */
export class Connection {
  readonly ended: AbortSignal;
  readonly #output: Writable;
  readonly #sessions = new Map<string, { client: Client; parent: string }>();
  readonly #pending = new Map<number, { sessionId: string; onReply(reply: CdpMessage): void }>();
  #lastId = 0;

  constructor(output: Writable, input: Readable, ended: AbortSignal, onError: (error: unknown) => void) {
    this.#output = output;
    this.ended = ended;
    // A task for each message: code that awaits a reply then runs before the events that followed it, as Playwright expects.
    const receive = (text: string): void => {
      try {
        this.#route(JSON.parse(text));
      } catch (error) {
        onError(error);
      }
    };
    readMessages(input, (text) => setImmediate(receive, text));
    ended.addEventListener("abort", () => this.detached(ROOT));
  }

  send({ sessionId = ROOT, method, params }: CdpMessage, onReply: (reply: CdpMessage) => void): void {
    if (this.ended.aborted || (sessionId !== ROOT && !this.#sessions.has(sessionId))) {
      setImmediate(onReply, DETACHED);
      return;
    }
    const id = ++this.#lastId;
    this.#pending.set(id, { sessionId, onReply });
    this.#output.write(`${JSON.stringify({ id, method, params, sessionId: sessionId || undefined })}\0`);
  }

  adopt(sessionId: string, client: Client, parent: string = ROOT): void {
    this.#sessions.set(sessionId, { client, parent });
  }

  /** Chromium announces neither the children of a detached session nor the commands that it will never answer. */
  detached(sessionId: string): void {
    const session = this.#sessions.get(sessionId);
    this.#sessions.delete(sessionId);
    for (const [child, { parent }] of this.#sessions) if (parent === sessionId) this.detached(child);
    session?.client.onDetached(sessionId);
    for (const [id, command] of this.#pending) {
      if (command.sessionId !== sessionId) continue;
      this.#pending.delete(id);
      command.onReply(DETACHED);
    }
  }

  #route(message: CdpMessage): void {
    if (message.id !== undefined) {
      const command = this.#pending.get(message.id);
      this.#pending.delete(message.id);
      command?.onReply(message);
      return;
    }
    const { sessionId = ROOT, method, params } = message;
    const client = this.#sessions.get(sessionId)?.client;
    const child = params?.sessionId;
    if (client && child && method === "Target.attachedToTarget") this.adopt(child, client, sessionId);
    try {
      client?.onEvent(message);
    } finally {
      if (child && method === "Target.detachedFromTarget") this.detached(child);
    }
  }
}

/** Chromium's own code for a session that is gone. */
const DETACHED: CdpMessage = { error: { code: -32001, message: "Session closed: its page or browser has gone." } };
