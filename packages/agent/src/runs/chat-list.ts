import { chatSummarySchema, type ChatSummary } from "@windowseat/protocol";
import { z } from "zod";
import { readVersioned, writeVersioned } from "./versioned-file.ts";

const VERSION = 1;
const fileSchema = z.object({ version: z.literal(VERSION), chats: z.array(chatSummarySchema) });

const CUT_OFF =
  "Windowseat stopped while this run was under way. Send a message to go on, and have the agent check what was already done.";

/** The chats and their status, oldest change first. Their messages are the checkpointer's. */
export class ChatList {
  readonly #path: string;
  readonly #chats = new Map<string, ChatSummary>();

  constructor(path: string) {
    this.#path = path;
    for (const chat of readVersioned(path, fileSchema, `version ${VERSION} list of chats`)?.chats ?? []) {
      this.#chats.set(chat.thread, chat.status === "running" ? { ...chat, status: "failed", error: CUT_OFF } : chat);
    }
  }

  get(thread: string): ChatSummary | undefined {
    return this.#chats.get(thread);
  }

  newestFirst(): ChatSummary[] {
    return [...this.#chats.values()].reverse();
  }

  put(chat: Omit<ChatSummary, "updatedAt">): ChatSummary {
    const stamped = { ...chat, updatedAt: new Date().toISOString() };
    this.#chats.delete(chat.thread);
    this.#chats.set(chat.thread, stamped);
    return stamped;
  }

  save(): void {
    writeVersioned(this.#path, { version: VERSION, chats: [...this.#chats.values()] });
  }
}
