import type { DynamicStructuredTool, ToolRunnableConfig } from "@langchain/core/tools";
import {
  answerOf,
  describeEnding,
  paramsSchema,
  parseOrThrow,
  plainJsonSchema,
  procedureToolsOf,
  requestOf,
  type Caller,
  type ProcedureRun,
  type ToolResult,
} from "@windowseat/protocol";
import type { BrowserBinding } from "../binding.ts";
import { callIdOf, canPause } from "../langgraph.ts";
import type { Attempt } from "./call-order.ts";
import { NOT_PAUSED } from "./handoff.ts";
import { orderedTool, type Call } from "./ordered-tool.ts";

/** A login that is asked for again and again does not take, and nobody should be asked without end. */
const MOST_HANDOFFS = 5;

function resultOf(run: ProcedureRun, more?: string): ToolResult {
  const text = [JSON.stringify(answerOf(run)), more].filter(Boolean).join("\n");
  return { text, isError: run.status !== "succeeded", code: run.stop?.code, run: { ...run, handoff: undefined } };
}

/** All of this runs again on each resume. Each round has a `callId` of its own, and so gives its first answer again. */
async function runOrPause(name: string, { binding, input, config }: Call, caller: Caller): Promise<Attempt> {
  const service = binding.service();
  const params = parseOrThrow(paramsSchema, input, { subject: "The input is not valid", remedy: "Nothing ran." });
  const callId = callIdOf(config, config.toolCall?.id) ?? crypto.randomUUID();
  for (let round = 0; ; round++) {
    const run = await service.runProcedure({ ...caller, name, params, callId: `${callId} ${round}` }, config.signal);
    if (!run.handoff) return { result: resultOf(run) };
    if (!canPause(config))
      return { result: { ...resultOf(run, `${NOT_PAUSED} Then call this tool again.`), artifact: run.handoff } };
    const handoff = await (round < MOST_HANDOFFS
      ? service.readHandoff({ id: run.handoff.id }, config.signal)
      : service.endHandoff({ id: run.handoff.id, state: "declined" }));
    if (handoff.state === "open") return { pausedOn: requestOf(handoff) };
    if (handoff.state !== "handed_back")
      return { result: resultOf(run, describeEnding(handoff)), barredBy: `ended as ${handoff.state}` };
  }
}

/** A tool for each procedure. Where one needs a person, the graph pauses as it does for `browser_handoff`. */
export async function procedureTools(
  binding: BrowserBinding,
  names?: string[],
  signal?: ToolRunnableConfig["signal"],
): Promise<DynamicStructuredTool[]> {
  const { procedures } = await binding.service().listProcedures({}, signal);
  return procedureToolsOf(procedures, names).map(({ name, description, params, procedure }) =>
    orderedTool(binding, { name, description, parameters: plainJsonSchema(params) }, (call, caller) =>
      runOrPause(procedure, call, caller),
    ),
  );
}
