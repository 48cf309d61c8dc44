import {
  errorResult,
  TOOL_NAMES,
  TOOLS,
  toolResultSchema,
  type BrowserService,
  type Caller,
  type ToolName,
  type ToolResult,
} from "@windowseat/protocol";
import { Queues } from "@windowseat/runtime";
import { isStepCount, jsonSchema, tool, type ModelMessage, type StopCondition, type Tool, type ToolSet } from "ai";
import { dropSuperseded, modelOutputOf } from "./results.ts";

const MOST_STEPS = 50;

/** What the application gets of a call. After a handoff, `artifact` has its id and its link. */
export type BrowserToolOutput = ToolResult;

export interface AiSdkOptions {
  tools: Record<string, Tool<unknown, BrowserToolOutput>>;
  prepareStep(step: { messages: ModelMessage[] }): { messages: ModelMessage[] };
  stopWhen: StopCondition<ToolSet>[];
}

const isAtHandoff: StopCondition<ToolSet> = ({ steps }) =>
  steps
    .at(-1)
    ?.toolResults.some(({ output }) => toolResultSchema.safeParse(output).data?.artifact?.type === "browser_handoff") ??
  false;

export function aiSdkOptions(service: () => BrowserService, caller: Caller): AiSdkOptions {
  // The SDK starts the calls of one message together, and they have to run in the order in which they were written.
  const queues = new Queues();
  const toolNamed = (name: ToolName): Tool<unknown, BrowserToolOutput> =>
    tool({
      description: TOOLS[name].description,
      inputSchema: jsonSchema<unknown>(TOOLS[name].parameters),
      execute(input, { abortSignal }) {
        const call = async (): Promise<ToolResult> => service().call({ ...caller, tool: name, input }, abortSignal);
        return queues.run("calls", call, abortSignal).catch(errorResult);
      },
      toModelOutput: ({ output }) => modelOutputOf(output),
    });
  return {
    tools: Object.fromEntries(TOOL_NAMES.map((name) => [name, toolNamed(name)])),
    prepareStep: ({ messages }) => ({ messages: dropSuperseded(messages) }),
    stopWhen: [isAtHandoff, isStepCount(MOST_STEPS)],
  };
}
