import type { BaseMessage } from "@langchain/core/messages";
import {
  callerSchema,
  messageOf,
  parseOrThrow,
  WindowseatError,
  requestOf,
  type BrowserService,
  type Chat,
  type ChatSummary,
  type NotesChoice,
  type RunEvent,
  type Runs,
  type SiteNotes,
} from "@windowseat/protocol";
import type { Notebook } from "../notes/notebook.ts";
import type { ChatList } from "./chat-list.ts";
import { savedState, type Graph } from "./graph.ts";
import { declineHandoffs, handoffsOf, newMessages, resumeCommand } from "./pauses.ts";
import { streamRun, type RunEnd } from "./stream-run.ts";
import { transcriptOf } from "./transcript.ts";

const TITLE_CHARS = 80;

interface Parts {
  graph: Graph;
  modelLabel: string;
  service: BrowserService;
  chats: ChatList;
  notebook: Notebook;
  isStoreLent: boolean;
  release(): void;
}

interface ActiveRun {
  cancel: AbortController;
  /** Ahead of the checkpointer, so that a reader sees what an event announced. */
  messages: BaseMessage[];
  ended?: Promise<void>;
}

export class AgentRuns implements Runs {
  readonly modelLabel: string;
  readonly isStoreLent: boolean;
  readonly #parts: Parts;
  readonly #active = new Map<string, ActiveRun>();
  readonly #commands = new Map<string, Promise<unknown>>();
  readonly #listeners = new Set<(event: RunEvent) => void>();
  #closed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.modelLabel = parts.modelLabel;
    this.isStoreLent = parts.isStoreLent;
  }

  async list(): Promise<ChatSummary[]> {
    return this.#parts.chats.newestFirst();
  }

  async read(thread: string): Promise<Chat> {
    const { chats, graph, service } = this.#parts;
    const chat = chats.get(thread);
    if (!chat) throw new WindowseatError("not_found", `There is no chat ${JSON.stringify(thread)}. Start a new one.`);
    const active = this.#active.get(thread);
    if (active) return { ...chat, messages: transcriptOf(active.messages) };
    const state = await savedState(graph, chat);
    const handoffs = chat.status === "paused" ? await handoffsOf(service, state) : [];
    const handoff = handoffs.find((each) => each.state === "open") ?? handoffs[0];
    return {
      ...chat,
      messages: transcriptOf(state.messages),
      handoff: handoff && requestOf(handoff),
      outcome: state.outcome,
    };
  }

  send(thread: string, text: string, userId?: string): Promise<void> {
    return this.#inTurn(thread, async () => {
      const { chats, graph, service } = this.#parts;
      parseOrThrow(callerSchema, { threadId: thread, userId }, { subject: "The chat" });
      if (!text.trim()) throw new WindowseatError("bad_input", "The message is empty. Write what the agent should do.");
      if (this.#closed)
        throw new WindowseatError("cancelled", "Windowseat is stopping. Send it again once it is back.");
      if (this.#active.has(thread)) {
        throw new WindowseatError("call_conflict", "The agent is still working in this chat. Wait for it, or stop it.");
      }
      const title = Array.from(text.trim().replace(/\s+/g, " ")).slice(0, TITLE_CHARS).join("");
      const chat = chats.get(thread) ?? { thread, userId, title, status: "idle", updatedAt: "" };
      if (userId !== undefined && userId !== chat.userId) {
        throw new WindowseatError("wrong_user", "This chat was not started by that user. Start a new one.");
      }
      const state = await savedState(graph, chat);
      await declineHandoffs(service, state, "They sent a new message instead.");
      const messages = newMessages(state, text);
      this.#start(chat, { messages }, [...new Set([...state.messages, ...messages])]);
    });
  }

  resume(thread: string): Promise<void> {
    return this.#inTurn(thread, async () => {
      const { chats, graph, service } = this.#parts;
      const chat = chats.get(thread);
      if (this.#closed || chat?.status !== "paused") return;
      const state = await savedState(graph, chat);
      if (state.interrupts.length === 0) {
        const error =
          "The agent's checkpointer has lost this paused run. Give it a durable one, or none, and ask again.";
        return this.#record(chat, { status: "failed", error });
      }
      const command = await resumeCommand(service, state);
      if (command) this.#start(chat, command, state.messages);
    });
  }

  stop(thread: string): Promise<void> {
    return this.#inTurn(thread, async () => {
      const { chats, graph, service } = this.#parts;
      await this.#cancel(thread);
      const chat = chats.get(thread);
      if (this.#closed || !chat) return;
      await declineHandoffs(service, await savedState(graph, chat), "They stopped the run.");
      if (chat.status === "paused") this.#record(chat, { status: "idle" });
    });
  }

  notes(): Promise<SiteNotes[]> {
    return this.#parts.notebook.list();
  }

  async deleteNotes({ browserId, site, text }: NotesChoice): Promise<void> {
    const { notebook } = this.#parts;
    const sites = site === undefined ? (await notebook.list(browserId)).map((noted) => noted.site) : [site];
    for (const each of sites) await notebook.remove(browserId, each, text);
  }

  subscribe(listener: (event: RunEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    await Promise.all(this.#commands.values());
    await Promise.all([...this.#active.keys()].map((thread) => this.#cancel(thread)));
    this.#parts.release();
  }

  /** A thread's commands read its state and then act on it, so they go one at a time. */
  #inTurn(thread: string, command: () => Promise<void>): Promise<void> {
    const result = (this.#commands.get(thread) ?? Promise.resolve()).then(command);
    const settled = Promise.allSettled([result]).then(() => {
      if (this.#commands.get(thread) === settled) this.#commands.delete(thread);
    });
    this.#commands.set(thread, settled);
    return result;
  }

  async #cancel(thread: string): Promise<void> {
    const run = this.#active.get(thread);
    run?.cancel.abort();
    await run?.ended;
  }

  #start(chat: ChatSummary, input: unknown, messages: BaseMessage[]): void {
    const { thread } = chat;
    const run: ActiveRun = { cancel: new AbortController(), messages };
    this.#active.set(thread, run);
    this.#record(chat, { status: "running" });
    run.ended = streamRun(this.#parts.graph, chat, input, {
      signal: run.cancel.signal,
      onToken: (messageId, text) => this.#emit({ type: "token", thread, messageId, text }),
      onMessages: (latest) => {
        run.messages = latest;
        this.#emit({ type: "chat", thread });
      },
    }).then((end) => {
      this.#active.delete(thread);
      // A run that closing cut off stays "running" on disk, which the next start reports, as it does after a crash.
      if (this.#closed && run.cancel.signal.aborted) return;
      this.#record(chat, end);
      // The handoff may have ended while the run was still pausing, when `resume` had nothing to do.
      this.resume(thread).catch((error: unknown) => this.#record(chat, { status: "failed", error: messageOf(error) }));
    });
  }

  #record(chat: ChatSummary, { status, error }: RunEnd): void {
    const { chats } = this.#parts;
    chats.put({ ...chat, status, error });
    try {
      chats.save();
    } catch (fault) {
      chats.put({ ...chat, status, error: error ?? messageOf(fault) });
    }
    this.#emit({ type: "chat", thread: chat.thread });
  }

  #emit(event: RunEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
