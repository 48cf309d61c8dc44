// What the four tools and the procedures' tools share: their caller, their order within a message, and their pause.
import { ToolMessage } from "@langchain/core/messages";
import { DynamicStructuredTool, type ToolRunnableConfig } from "@langchain/core/tools";
import { errorResult, WindowseatError, type Caller, type ToolResult } from "@windowseat/protocol";
import { traced } from "@windowseat/runtime";
import type { BrowserBinding } from "../binding.ts";
import { callIdOf, canPause, requireSupportedLangGraph, tasksOf } from "../langgraph.ts";
import { callerOfTool } from "./branch.ts";
import { inOrder, type Attempt, type Clearance } from "./call-order.ts";
import { endAsDecided, pause } from "./review.ts";
import { turnOf } from "./turn.ts";

export interface Call {
  binding: BrowserBinding;
  name: string;
  input: unknown;
  config: ToolRunnableConfig;
}

type Work = (call: Call, caller: Caller) => Promise<Attempt>;

interface Shown {
  name: string;
  description: string;
  parameters: { type: "object" };
}

async function attempt(work: Work, call: Call, { pausedOn, barredBy }: Clearance): Promise<Attempt> {
  const { name, config } = call;
  if (pausedOn) return { pausedOn };
  try {
    if (barredBy) {
      throw new WindowseatError(
        "cancelled",
        `This call did not run, because the handoff before it ${barredBy}. Look at the page before you go on.`,
      );
    }
    if (tasksOf(config).length > 0) await requireSupportedLangGraph();
    const caller = await callerOfTool(call.binding, config);
    const first = await work(call, caller);
    const isDecided = first.pausedOn && (await endAsDecided(call.binding.service(), first.pausedOn, config));
    return { ...(isDecided ? await work(call, caller) : first), threadId: caller.threadId };
  } catch (error) {
    const pausable = name === "browser_handoff" && canPause(config);
    return { result: errorResult(error), barredBy: barredBy ?? (pausable ? "failed" : undefined) };
  }
}

function messageFor({ name, config }: Call, result: ToolResult, thread?: string): ToolMessage {
  const { text, image, isError, code, reason, steps, endedHandoffs, artifact, run } = result;
  return new ToolMessage({
    name,
    tool_call_id: config.toolCall?.id ?? "",
    status: isError ? "error" : "success",
    content: image
      ? [
          { type: "text", text },
          { type: "image", ...image },
        ]
      : text,
    response_metadata: { callId: callIdOf(config, config.toolCall?.id), thread },
    artifact: {
      ...artifact,
      ...(code && { code, reason }),
      ...(steps && { steps }),
      ...(run && { run }),
      ...(endedHandoffs && { endedHandoffs }),
    },
  });
}

async function answer(work: Work, call: Call): Promise<ToolMessage> {
  const attributes = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": call.name };
  const codeOf = (ended: Attempt): string | undefined => ("result" in ended ? ended.result.code : undefined);
  const attempted = await traced(`execute_tool ${call.name}`, { attributes, codeOf }, () =>
    inOrder(turnOf(call.config), (clearance) => attempt(work, call, clearance)),
  );
  return "result" in attempted ? messageFor(call, attempted.result, attempted.threadId) : pause(attempted.pausedOn);
}

/** A failure is a `ToolMessage` with status "error"; only LangGraph's interrupt is thrown. */
export function orderedTool(
  binding: BrowserBinding,
  { name, description, parameters }: Shown,
  work: Work,
): DynamicStructuredTool {
  const fields = {
    name,
    description,
    func: (input: unknown, _run: unknown, config: ToolRunnableConfig = {}) =>
      answer(work, { binding, name, input, config }),
  };
  // LangChain holds input to the schema that the model is sent, and throws. The service is more lenient and says
  // what is wrong, so calls go through a twin whose schema accepts anything.
  const unchecked = new DynamicStructuredTool({ ...fields, schema: {} });
  const shown = new DynamicStructuredTool({ ...fields, schema: parameters });
  return Object.assign(shown, { call: unchecked.call.bind(unchecked) });
}
