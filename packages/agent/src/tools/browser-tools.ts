import type { DynamicStructuredTool, ToolRunnableConfig } from "@langchain/core/tools";
import { TOOL_NAMES, TOOLS, type Caller } from "@windowseat/protocol";
import type { BrowserBinding } from "../binding.ts";
import { declineEarlierHandoffs, isFirstBrowserCall } from "../job/new-message.ts";
import { callIdOf, canPause } from "../langgraph.ts";
import type { Attempt } from "./call-order.ts";
import { handOff, withoutLink, type ServiceCall } from "./handoff.ts";
import { orderedTool, type Call } from "./ordered-tool.ts";
import { awaitTakeOver, stoppedEarlier, stoppedIn } from "./take-over.ts";
import { messagesOf } from "./turn.ts";

async function callOnce({ service, request, signal }: ServiceCall, config: ToolRunnableConfig): Promise<Attempt> {
  let result = await service.call(request, signal);
  // A graph with only the tools has no hook for a new message, so the job's first call ends what the last job left.
  const isLeftOver = result.code === "in_handoff" && isFirstBrowserCall(messagesOf(config), config.toolCall?.id);
  const caller = { threadId: request.threadId, userId: request.userId ?? undefined };
  if (isLeftOver && (await declineEarlierHandoffs(service, caller, { withBranches: false })).length > 0)
    result = await service.call(request, signal);
  return { result: withoutLink(result) };
}

async function callOrPause({ binding, name, input, config }: Call, caller: Caller): Promise<Attempt> {
  const callId = callIdOf(config, config.toolCall?.id);
  const call = { service: binding.service(), request: { ...caller, tool: name, input, callId }, signal: config.signal };
  if (!canPause(config)) return callOnce(call, config);
  const earlier = await stoppedEarlier(config, callId);
  if (earlier) return awaitTakeOver(call, earlier);
  const attempted = await (name === "browser_handoff" ? handOff(call) : callOnce(call, config));
  const stopped = "result" in attempted && stoppedIn(attempted.result);
  return stopped ? awaitTakeOver(call, stopped) : attempted;
}

export function browserTools(binding: BrowserBinding): DynamicStructuredTool[] {
  return TOOL_NAMES.map((name) => orderedTool(binding, { name, ...TOOLS[name] }, callOrPause));
}
