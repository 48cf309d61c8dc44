import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { GraphRecursionError } from "@langchain/langgraph";
import { messageOf, type ChatSummary } from "@windowseat/protocol";
import { z } from "zod";
import { configOf, messagesIn, savedState, type Graph, type Party } from "./graph.ts";

/** LangGraph's default of 25 is twelve tool calls, less than one errand on a real site. */
const RECURSION_LIMIT = 1_000;

const valuesEventSchema = z.tuple([z.literal("values"), z.unknown()]);
const tokenEventSchema = z.tuple([
  z.literal("messages"),
  z.tuple([
    z.custom<AIMessage>((message) => AIMessage.isInstance(message)),
    // A model that runs inside a tool, as a subagent does, writes no message of this chat.
    z.object({ langgraph_checkpoint_ns: z.string().refine((namespace) => !namespace.startsWith("tools:")) }),
  ]),
]);

export interface RunObserver {
  signal: AbortSignal;
  onMessages(messages: BaseMessage[]): void;
  onToken(messageId: string, text: string): void;
}

export type RunEnd = Pick<ChatSummary, "status" | "error">;

function failure(error: unknown): RunEnd {
  return {
    status: "failed",
    error:
      error instanceof GraphRecursionError
        ? `The agent took ${RECURSION_LIMIT} steps without finishing. Send a message to let it go on.`
        : `The run failed: ${messageOf(error).trim().replace(/\.$/, "")}. Once that is put right, send a message to go on.`,
  };
}

/** Runs the graph until it ends, pauses or fails. Never rejects. */
export async function streamRun(graph: Graph, chat: Party, input: unknown, observer: RunObserver): Promise<RunEnd> {
  const { signal } = observer;
  try {
    const options = { ...configOf(chat), signal, recursionLimit: RECURSION_LIMIT, durability: "sync" };
    for await (const event of await graph.stream(input, { ...options, streamMode: ["values", "messages"] })) {
      const messages = messagesIn(valuesEventSchema.safeParse(event).data?.[1]);
      if (messages) observer.onMessages(messages);
      const chunk = tokenEventSchema.safeParse(event).data?.[1][0];
      if (chunk?.id && chunk.text) observer.onToken(chunk.id, chunk.text);
    }
    const { interrupts } = await savedState(graph, chat);
    if (interrupts.length === 0) return { status: "idle" };
    if (interrupts.some(({ handoffId }) => handoffId)) return { status: "paused" };
    return {
      status: "failed",
      error:
        "The agent paused on an interrupt that is not a handoff, which Studio cannot answer. Send a message to go on without it.",
    };
  } catch (error) {
    return signal.aborted ? { status: "idle" } : failure(error);
  }
}
