import { EventEmitter } from "node:events";
import type { CdpCommands, CdpEvents, CdpSession } from "@windowseat/protocol";
import { type CdpMessage, type Client, type Connection, ROOT } from "./connection.ts";

/** It gets no events, and its commands can be sent before Chromium has answered any. */
export function rootSession(connection: Connection): CdpSession {
  return new Session(connection, ROOT, new Map());
}

export async function attachToBrowser(connection: Connection): Promise<string> {
  return (await rootSession(connection).send("Target.attachToBrowserTarget")).sessionId;
}

export async function openSession(connection: Connection): Promise<CdpSession> {
  const sessionId = await attachToBrowser(connection);
  const family = new Map<string, Session>();
  const session = new Session(connection, sessionId, family);
  const client: Client = {
    onEvent({ sessionId: from = ROOT, method = "", params }) {
      const child = method === "Target.attachedToTarget" && params?.sessionId;
      if (child) family.set(child, new Session(connection, child, family));
      family.get(from)?.events.emit(method, params);
    },
    onDetached: (detached) => family.delete(detached),
  };
  family.set(sessionId, session);
  connection.adopt(sessionId, client);
  return session;
}

class Session implements CdpSession {
  readonly events = new EventEmitter().setMaxListeners(0);
  readonly #connection: Connection;
  readonly #id: string;
  readonly #family: Map<string, Session>;

  constructor(connection: Connection, id: string, family: Map<string, Session>) {
    this.#connection = connection;
    this.#id = id;
    this.#family = family;
  }

  send<Method extends keyof CdpCommands>(
    method: Method,
    ...[params]: CdpCommands[Method]["paramsType"]
  ): Promise<CdpCommands[Method]["returnType"]> {
    const { ended } = this.#connection;
    return new Promise((resolve, reject) => {
      this.#connection.send({ sessionId: this.#id, method, params } as CdpMessage, ({ result, error }) => {
        if (error) reject(ended.aborted ? ended.reason : new Error(`${method}: ${error.message}`));
        else resolve(result as CdpCommands[Method]["returnType"]);
      });
    });
  }

  on<Event extends keyof CdpEvents>(event: Event, listener: (...params: CdpEvents[Event]) => void): () => void {
    const untyped = listener as (...params: unknown[]) => void;
    this.events.on(event, untyped);
    return () => this.events.off(event, untyped);
  }

  /** A session that has detached already comes back as one that rejects every command. */
  child(sessionId: string): CdpSession {
    return this.#family.get(sessionId) ?? new Session(this.#connection, sessionId, this.#family);
  }
}
