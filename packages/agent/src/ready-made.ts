import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { createAgent, dynamicSystemPromptMiddleware, type AgentMiddleware } from "langchain";

const ROLE =
  "You do tasks on the web for the person you are talking to. Ask when a detail that matters is missing. " +
  "Say that something is done only once the site confirms it, and answer briefly.";

/** What `dev` runs when the project has no agent.ts. It is for `openRuns`, which gives it a checkpointer. */
export function readyMadeAgent(parts: {
  model: BaseChatModel;
  middleware: AgentMiddleware | AgentMiddleware[];
}): object {
  // "On Friday" means nothing without the date, and a server outlives the day on which it started.
  const role = dynamicSystemPromptMiddleware(() => `${ROLE} Today is ${new Date().toDateString()}.`);
  return createAgent({ model: parts.model, middleware: [role, parts.middleware].flat() });
}
