import { setTimeout as sleep } from "node:timers/promises";
import { WindowseatError } from "@windowseat/protocol";
import type { ChatLock, Chats } from "./chats.ts";

/** Longer than a silent node keeps its locks. */
const PATIENCE_MS = 15_000;
const RETRY_MS = 100;

/** A thread's commands read its state and then act on it, so they go one at a time, here and across nodes. */
export class ThreadTurns {
  readonly #chats: Chats;
  readonly #commands = new Map<string, Promise<unknown>>();

  constructor(chats: Chats) {
    this.#chats = chats;
  }

  /** After this node's earlier commands for the thread. */
  inTurn(thread: string, command: () => Promise<void>): Promise<void> {
    const result = (this.#commands.get(thread) ?? Promise.resolve()).then(command);
    const settled = Promise.allSettled([result]).then(() => {
      if (this.#commands.get(thread) === settled) this.#commands.delete(thread);
    });
    this.#commands.set(thread, settled);
    return result;
  }

  /** Waits for the lock. `givesUp` is asked whenever the other node has it for a run, and not for a command. */
  async lock(thread: string, givesUp: () => boolean): Promise<ChatLock | undefined> {
    for (const patienceEnds = Date.now() + PATIENCE_MS; Date.now() < patienceEnds; await sleep(RETRY_MS)) {
      const lock = await this.#chats.tryLock(thread);
      if (lock) return lock;
      if ((await this.#chats.get(thread))?.status === "running" && givesUp()) return undefined;
    }
    throw new WindowseatError("call_conflict", "Another node has this chat, and did not let go in time. Try again.");
  }

  async idle(): Promise<void> {
    await Promise.all(this.#commands.values());
  }
}
