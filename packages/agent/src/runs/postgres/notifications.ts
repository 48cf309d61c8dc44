import { runEventSchema } from "@windowseat/protocol";
import { z } from "zod";
import type { Signal } from "../chats.ts";

/** A payload has to stay under 8000 bytes. */
const PIECE_CHARS = 7000;

const signalSchema = z.union([runEventSchema, z.object({ type: z.literal("stop"), thread: z.string() })]);

/** Signals as payloads of NOTIFY, each `SENDER PIECES_LEFT BASE64`. One sender's come in order. */
export class Notifications {
  readonly #sender = crypto.randomUUID();
  readonly #begun = new Map<string, string>();

  encode(signal: Signal): string[] {
    const text = Buffer.from(JSON.stringify(signal)).toString("base64");
    const count = Math.ceil(text.length / PIECE_CHARS);
    const piece = (index: number): string => text.slice(index * PIECE_CHARS, (index + 1) * PIECE_CHARS);
    return Array.from({ length: count }, (_, index) => `${this.#sender} ${count - index - 1} ${piece(index)}`);
  }

  /** Gives another node's signal at its last piece. */
  decode(payload: string): Signal | undefined {
    const [sender = "", left, piece = ""] = payload.split(" ");
    if (sender === this.#sender) return undefined;
    const text = (this.#begun.get(sender) ?? "") + piece;
    if (left !== "0") return void this.#begun.set(sender, text);
    this.#begun.delete(sender);
    try {
      return signalSchema.parse(JSON.parse(Buffer.from(text, "base64").toString()));
    } catch {
      // A newer release's, or one whose start came before this node listened.
      return undefined;
    }
  }
}
