import { KEY_SUBPROTOCOL, runEventSchema, serviceEventSchema } from "@windowseat/protocol";
import { createParser } from "eventsource-parser";
import { z } from "zod";
import { request, send } from "./request.ts";

const serverEventSchema = z.union([runEventSchema, serviceEventSchema]);

/**
 * After `connected`, whatever is shown has to be read again, since events may have been missed.
 * `tick` is for what no event announces, such as memory. `acted` follows each of Studio's own commands.
 */
export type StudioEvent = z.infer<typeof serverEventSchema> | { type: "connected" | "disconnected" | "tick" | "acted" };

const RETRY_MS = 1000;
const TICK_MS = 3000;

/** Studio's line to its server: keyed requests, and the stream of events, which comes back by itself. */
export class Connection {
  readonly #apiKey: string;
  readonly #listeners = new Set<(event: StudioEvent) => void>();

  constructor(apiKey: string) {
    this.#apiKey = apiKey;
  }

  /** For a WebSocket that needs the key. The server answers with the first, so the key is not sent back. */
  get subprotocols(): string[] {
    const base64url = btoa(this.#apiKey).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return ["windowseat", KEY_SUBPROTOCOL + base64url];
  }

  get<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>> {
    return request(path, schema, { apiKey: this.#apiKey });
  }

  async post(path: string, body: object): Promise<void> {
    await this.ask(path, body, z.unknown());
  }

  /** A POST whose answer matters. */
  async ask<Schema extends z.ZodType>(
    path: string,
    body: object,
    schema: Schema,
    patienceMs?: number,
  ): Promise<z.output<Schema>> {
    const answer = await request(path, schema, { apiKey: this.#apiKey, body, patienceMs });
    this.#emit({ type: "acted" });
    return answer;
  }

  async file(path: string): Promise<Blob> {
    const response = await send(path, { apiKey: this.#apiKey });
    // A browser adds ".txt" to the name of a download that it knows for text.
    return new Blob([await response.arrayBuffer()], { type: "application/octet-stream" });
  }

  subscribe(listener: (event: StudioEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async follow(signal: AbortSignal): Promise<void> {
    const ticks = setInterval(() => document.hidden || this.#emit({ type: "tick" }), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticks));
    while (!signal.aborted) {
      await this.#readEvents(signal).catch(() => undefined);
      this.#emit({ type: "disconnected" });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** `EventSource` cannot send a header, and a key does not belong in a URL. */
  async #readEvents(signal: AbortSignal): Promise<void> {
    const response = await fetch("v1/events", { headers: { authorization: `Bearer ${this.#apiKey}` }, signal });
    // A refusal counts too: reading again is what finds that the key has changed.
    if (response.ok || response.status === 401) this.#emit({ type: "connected" });
    if (!response.ok) return;
    const parser = createParser({
      onEvent: ({ data }) => {
        const event = serverEventSchema.safeParse(JSON.parse(data)).data;
        if (event) this.#emit(event);
      },
    });
    const feed = new WritableStream<string>({ write: (text) => parser.feed(text) });
    await response.body?.pipeThrough(new TextDecoderStream()).pipeTo(feed);
  }

  #emit(event: StudioEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
