import { existsSync, readFileSync } from "node:fs";
import { chatSummarySchema, messageOf, WindowseatError, type ChatSummary } from "@windowseat/protocol";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";

const VERSION = 1;
const fileSchema = z.object({ version: z.literal(VERSION), chats: z.array(chatSummarySchema) });

const CUT_OFF =
  "Windowseat stopped while this run was under way. Send a message to go on, and have the agent check what was already done.";

function load(path: string): ChatSummary[] {
  if (!existsSync(path)) return [];
  try {
    return fileSchema.parse(JSON.parse(readFileSync(path, "utf8"))).chats;
  } catch (error) {
    throw new WindowseatError(
      "damaged",
      `${path} is not a version ${VERSION} list of chats. If a newer Windowseat wrote it, upgrade; otherwise move it away to start an empty list.`,
      { cause: error },
    );
  }
}

/** The chats and their status, oldest change first. Their messages are the checkpointer's. */
export class ChatList {
  readonly #path: string;
  readonly #chats = new Map<string, ChatSummary>();

  constructor(path: string) {
    this.#path = path;
    for (const chat of load(path)) {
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
    try {
      const file = JSON.stringify({ version: VERSION, chats: [...this.#chats.values()] });
      writeFileAtomic.sync(this.#path, file, { mode: 0o600 });
    } catch (error) {
      const message = `${this.#path} could not be written: ${messageOf(error)}. Check the disk's free space and the folder's permissions.`;
      throw new WindowseatError("storage_failed", message, { cause: error });
    }
  }
}
