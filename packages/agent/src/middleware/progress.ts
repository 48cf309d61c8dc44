import { ToolMessage, type BaseMessage } from "@langchain/core/messages";
import type { ToolRuntime } from "@langchain/core/tools";
import { Command } from "@langchain/langgraph";
import { createMiddleware, todoListMiddleware, tool, type AgentMiddleware } from "langchain";
import { z } from "zod";
import { latestCalls, toolCallsOf } from "../job/history.ts";

const NOTE = "note_progress";
const PLAN = "write_todos";

const stateSchema = z.object({
  progress: z.string().optional(),
  todos: z.array(z.object({ content: z.string(), status: z.string() })).optional(),
});

const noteProgress = tool(
  ({ note }, { state, toolCallId }: ToolRuntime<{ messages: BaseMessage[] }>) => {
    // Two writes in one step would fail the run.
    const isLast = latestCalls(state.messages).findLast(({ name }) => name === NOTE)?.id === toolCallId;
    const messages = [new ToolMessage({ name: NOTE, tool_call_id: toolCallId, content: "Noted." })];
    return new Command({ update: { messages, ...(isLast && { progress: note }) } });
  },
  {
    name: NOTE,
    description:
      "Replace your note on where the job stands and what you have found. It outlasts old pages. Call it beside a browser call.",
    schema: z.object({ note: z.string().max(2000) }),
  },
);

/** LangChain's to-do list, with a prompt of two lines in place of its two pages. */
export function planMiddleware(): AgentMiddleware {
  return todoListMiddleware({
    toolDescription: "Replace your plan: a few short steps.",
    systemPrompt: `For a job of several pages, keep a plan with ${PLAN}. Call it beside a browser call, never twice at once.`,
  });
}

export function progressMiddleware(): AgentMiddleware {
  return createMiddleware({
    name: "WindowseatProgress",
    stateSchema,
    tools: [noteProgress],
    wrapModelCall(request, handler) {
      // While the calls that wrote them are still sent, repeating them would only spoil the prompt cache.
      const sent = toolCallsOf(request.messages).map(({ name }) => name);
      const { progress, todos = [] } = request.state;
      const lost = [
        todos.length > 0 && !sent.includes(PLAN) && `Your plan: ${JSON.stringify(todos)}`,
        progress && !sent.includes(NOTE) && `Your note on progress: ${JSON.stringify(progress)}`,
      ].filter(Boolean);
      if (lost.length === 0) return handler(request);
      return handler({ ...request, systemMessage: request.systemMessage.concat(`\n\n${lost.join("\n")}`) });
    },
  });
}
