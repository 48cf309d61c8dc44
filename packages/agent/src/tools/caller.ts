import type { RunnableConfig } from "@langchain/core/runnables";
import { callerSchema, parseOrThrow, WindowseatError, type Caller } from "@windowseat/protocol";
import { z } from "zod";

export type UserOf = (config: RunnableConfig) => string | undefined;

const authUserSchema = z.object({
  identity: z.union([z.string(), z.int()]),
  is_authenticated: z.literal(true).optional(),
});

/** Many people share these. The Agent Server gives the second to any request with `x-auth-scheme: langsmith`. */
const SHARED_IDENTITIES = new Set(["anonymous", "langgraph-studio-user"]);

const authenticatedUser: UserOf = (config) => {
  const identity = authUserSchema.safeParse(config.configurable?.langgraph_auth_user).data?.identity.toString();
  return identity === undefined || SHARED_IDENTITIES.has(identity) ? undefined : identity;
};

export function callerOf(config: RunnableConfig, userOf: UserOf = authenticatedUser): Caller {
  const thread: unknown = config.configurable?.thread_id ?? "";
  if (thread === "") {
    throw new WindowseatError(
      "no_thread",
      'The run has no thread, so it has no browser. The application must pass { configurable: { thread_id: "..." } }.',
    );
  }
  const threadId = typeof thread === "number" ? String(thread) : thread;
  return parseOrThrow(
    callerSchema,
    { threadId, userId: userOf(config) || undefined },
    { subject: "The caller", remedy: "The application must give thread_id and the user's id as strings." },
  );
}

/** A replay keeps both parts. The tool call's id alone can repeat between turns. */
export function callIdOf(config: RunnableConfig, toolCallId: string | undefined): string | undefined {
  const namespace: unknown = config.configurable?.checkpoint_ns;
  return typeof namespace === "string" && namespace && toolCallId ? `${namespace}|${toolCallId}` : undefined;
}

/** What `interrupt()` itself looks for. */
export function canPause(config: RunnableConfig): boolean {
  return Boolean(config.configurable?.__pregel_checkpointer);
}
