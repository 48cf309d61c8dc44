// All that Windowseat reads of LangGraph beyond its public API is here. A guess could run a booking twice, so a version
// that lacks one of these keys is refused.
import { isDeepStrictEqual } from "node:util";
import type { RunnableConfig } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import {
  Command,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  START,
  StateGraph,
  type BaseCheckpointSaver,
} from "@langchain/langgraph";
import { parseOrThrow, WindowseatError } from "@windowseat/protocol";
import { z } from "zod";

const taskSchema = z.object({
  checkpoint_ns: z.string(),
  checkpoint_map: z.record(z.string(), z.string()),
  __pregel_resuming: z.boolean().optional(),
  __pregel_checkpointer: z.custom<BaseCheckpointSaver>((value) => typeof value === "object").nullish(),
});

const UNSUPPORTED = {
  code: "setup",
  subject: "This version of LangGraph does not tell a tool what Windowseat must know of its run",
  remedy: "Install a version of @langchain/langgraph that windowseat lists as its peer, or upgrade windowseat.",
} as const;

/** Undefined outside a graph. */
function taskIn({ configurable }: RunnableConfig): z.infer<typeof taskSchema> | undefined {
  if (!configurable?.checkpoint_ns) return undefined;
  return parseOrThrow(taskSchema, configurable, UNSUPPORTED);
}

/** Whether `interrupt()` can pause the run. */
export function canPause(config: RunnableConfig): boolean {
  return Boolean(taskIn(config)?.__pregel_checkpointer);
}

/** A replay keeps both parts. The tool call's id alone can repeat between turns. */
export function callIdOf(config: RunnableConfig, toolCallId: string | undefined): string | undefined {
  const namespace = taskIn(config)?.checkpoint_ns;
  return namespace && toolCallId ? `${namespace}|${toolCallId}` : undefined;
}

/** One run of one node. */
export interface Task {
  node: string;
  /** It names this task alone, and is the same when the task is resumed. */
  namespace: string;
  /** It is the same for the tasks that run side by side. */
  step: string;
}

/** A task is NODE:ID, and a number follows it for the second graph that it runs, and each later one. */
const partsOf = (namespace: string): string[] => namespace.split(/\|(?!\d+(?:\||$))/).filter(Boolean);

/** The task that `config` belongs to, after those that it runs within. Empty outside a graph. */
export function tasksOf(config: RunnableConfig): Task[] {
  const own = taskIn(config);
  const parts = partsOf(own?.checkpoint_ns ?? "");
  const steps = new Map(
    Object.entries(own?.checkpoint_map ?? {}).map(([graph, step]) => [partsOf(graph).length, step]),
  );
  return parts.map((part, depth) => ({
    node: part.replace(/[:|].*/s, ""),
    namespace: parts.slice(0, depth + 1).join("|"),
    step: parseOrThrow(z.string(), steps.get(depth), UNSUPPORTED),
  }));
}

/** The values on which this step paused before the graph was resumed. */
export async function earlierInterrupts(config: RunnableConfig): Promise<unknown[]> {
  const own = taskIn(config);
  if (!own?.__pregel_resuming || !own.__pregel_checkpointer) return [];
  const graph = own.checkpoint_ns.split("|").slice(0, -1).join("|");
  const thread: unknown = config.configurable?.thread_id;
  const saved = await own.__pregel_checkpointer.getTuple({
    configurable: { thread_id: thread, checkpoint_ns: graph, checkpoint_id: own.checkpoint_map[graph] },
  });
  return (saved?.pendingWrites ?? [])
    .flatMap(([, channel, written]) => (channel === "__interrupt__" ? written : []))
    .map((written) => z.object({ value: z.unknown() }).safeParse(written).data?.value);
}

/** Most of the keys are absent in some runs, so only a run that must have them all shows that one was renamed. */
async function pauseAndResume(): Promise<void> {
  const seen: unknown[] = [];
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("check", async (_state, config) => {
      seen.push(
        { canPause: canPause(config), nodes: tasksOf(config).map(({ node }) => node) },
        await earlierInterrupts(config),
      );
      interrupt("paused");
      return {};
    })
    .addEdge(START, "check")
    .compile({ checkpointer: new MemorySaver() });
  // The tag keeps the check out of the application's traces.
  const config = { configurable: { thread_id: "check" }, tags: ["langsmith:hidden"] };
  await graph.invoke({ messages: [] }, config);
  await graph.invoke(new Command({ resume: true }), config);
  const task = { canPause: true, nodes: ["check"] };
  if (isDeepStrictEqual(seen, [task, [], task, ["paused"]])) return;
  throw new WindowseatError(UNSUPPORTED.code, `${UNSUPPORTED.subject}. ${UNSUPPORTED.remedy}`);
}

let checked: Promise<void> | undefined;

/** Rejects unless the installed LangGraph gives the functions above what they read. It is tried once in a process. */
export function requireSupportedLangGraph(): Promise<void> {
  return (checked ??= AsyncLocalStorageProviderSingleton.getInstance().run(undefined, pauseAndResume));
}

const serverOptionsSchema = z.object({ auth: z.object({ path: z.string().min(1) }) });

/** `langgraph dev` passes its options to the server as the last argument, and a built image has LANGGRAPH_AUTH. */
function serverOptions(): unknown {
  try {
    const { LANGGRAPH_AUTH: auth } = process.env;
    return auth ? { auth: JSON.parse(auth) } : JSON.parse(process.argv.at(-1) ?? "");
  } catch {
    return undefined;
  }
}

const serverHasAuthHandler = (): boolean => serverOptionsSchema.safeParse(serverOptions()).success;

export const isDevServer = (): boolean => z.object({ graphs: z.looseObject({}) }).safeParse(serverOptions()).success;

/** LangGraph's server passes on the `configurable` of its client, and replaces the user only if it has an auth handler. */
export function isUserNamedByClient({ configurable }: RunnableConfig): boolean {
  return configurable?.graph_id !== undefined && !serverHasAuthHandler();
}
