import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { ClientTool } from "@langchain/core/tools";
import type { BaseCheckpointSaver, BaseStore } from "@langchain/langgraph";
import { createAgent, createMiddleware, type AgentMiddleware, type AgentTypeConfig, type ReactAgent } from "langchain";
import { ConfigurableModel } from "langchain/chat_models/universal";
import type { BrowserBinding } from "./binding.ts";
import type { Verify } from "./job/check-claim.ts";
import { outcomeState } from "./job/ending.ts";
import { browserMiddleware } from "./middleware/browser-middleware.ts";
import { budgetMiddleware, parseBudget, type Budget } from "./middleware/budget.ts";
import { loopMiddleware } from "./middleware/loops.ts";
import { notesMiddleware } from "./middleware/notes.ts";
import { noticeMiddleware } from "./middleware/notices.ts";
import { planMiddleware, progressMiddleware } from "./middleware/progress.ts";
import { sightMiddleware } from "./middleware/sight.ts";
import { FINISH, verificationMiddleware } from "./middleware/verification.ts";
import { loadModel } from "./models/load-model.ts";
import type { Recipient } from "./notices/recipients.ts";

const ROLE = `You do jobs on the web for the person you are talking to. End each job by calling ${FINISH}, and answer briefly.`;
/** Far more than a turn takes, also with a user's own middleware. The budget is what bounds a job. */
const NODES_PER_STEP = 100;

export interface AgentOptions {
  /** A LangChain chat model, or its name as PROVIDER:MODEL. */
  model: string | BaseChatModel;
  /** Goes ahead of the agent's own instructions. */
  systemPrompt?: string;
  /** Tools of your own, beside the browser's. */
  tools?: ClientTool[];
  /** Your own, which wraps the agent's. */
  middleware?: AgentMiddleware[];
  /** The defaults are 20 steps, 600 seconds and a million tokens. */
  budget?: Budget;
  /** Checks a claim of success against your own records. Without it, only a quote from the page vouches for a job. */
  verify?: Verify;
  /** Who is told when a job ends or needs a person. */
  notify?: Recipient[];
  /** Without one, a handoff cannot pause the run. */
  checkpointer?: BaseCheckpointSaver;
  /** Without one, no notes are kept. */
  store?: BaseStore;
  /** The graph's name, in traces and as a subagent. */
  name?: string;
}

/** An agent from `createAgent` whose state also has `outcome`. */
export type BrowserAgent = ReactAgent<AgentTypeConfig<Record<string, unknown>, typeof outcomeState>>;

/** "On Friday" means nothing without the date, and a server outlives the day on which it started. */
function roleMiddleware({ definition: { timeZone } }: BrowserBinding): AgentMiddleware {
  return createMiddleware({
    name: "WindowseatRole",
    wrapModelCall({ systemMessage, ...request }, handler) {
      const today = new Date().toLocaleDateString("en-GB", { dateStyle: "full", timeZone });
      const role = `${systemMessage.text ? "\n\n" : ""}${ROLE} Today is ${today}.`;
      return handler({ ...request, systemMessage: systemMessage.concat(role) });
    },
  });
}

/** Loads a model as WINDOWSEAT_MODEL's is, at the first call, so that a missing package or key is named. */
function namedModelMiddleware(name: string): AgentMiddleware {
  let model: BaseChatModel | undefined;
  return createMiddleware({
    name: "WindowseatModel",
    wrapModelCall: async (request, handler) => handler({ ...request, model: (model ??= await loadModel(name)) }),
  });
}

/** A graph passes its own limit to a graph that runs within it, and the usual 25 would end a job after three calls. */
function withOwnRecursionLimit(agent: BrowserAgent, recursionLimit: number): BrowserAgent {
  const configured = agent.withConfig({ recursionLimit });
  const { graph } = configured;
  const stream = graph.stream.bind(graph);
  graph.stream = (input, options) =>
    stream(input, options?.configurable?.checkpoint_ns ? { ...options, recursionLimit } : options);
  return configured;
}

export function browserAgent(binding: BrowserBinding, options: AgentOptions): BrowserAgent {
  const { budget, verify, notify, middleware = [], model: given, ...passed } = options;
  // Given a name, `createAgent` would load the model itself, ahead of any middleware. So it gets one that is never asked.
  const model = typeof given === "string" ? new ConfigurableModel({}) : given;
  const all: readonly AgentMiddleware[] = [
    ...(typeof given === "string" ? [namedModelMiddleware(given)] : []),
    ...middleware,
    ...(notify ? [noticeMiddleware(binding, notify)] : []),
    notesMiddleware(binding),
    sightMiddleware(),
    // Inside those two, so that it compares results before they have added to them.
    loopMiddleware(binding),
    budgetMiddleware(binding, budget),
    verificationMiddleware(binding, verify),
    roleMiddleware(binding),
    planMiddleware(),
    progressMiddleware(),
    browserMiddleware(binding),
  ];
  const agent = createAgent({ ...passed, model, stateSchema: outcomeState, middleware: all });
  return withOwnRecursionLimit(agent, (parseBudget(budget).steps + 1) * NODES_PER_STEP);
}
