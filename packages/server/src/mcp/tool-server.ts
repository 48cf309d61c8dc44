import { Server, type CallToolResult, type InputRequiredResult, type Tool } from "@modelcontextprotocol/server";
import {
  answerOf,
  answerSchemaOf,
  BROWSER_RULES,
  errorResult,
  isProcedureTool,
  paramsSchema,
  parseOrThrow,
  parseToolName,
  plainJsonSchema,
  prepareFor,
  procedureToolsOf,
  TOOL_NAMES,
  TOOLS,
  type ProcedureTool,
  type ToolName,
  type ToolResult,
} from "@windowseat/protocol";
import { readManifest } from "../manifest.ts";
import { askPerson, snapshotAfterHandoff, takeAnswer, type McpCall } from "./handoffs.ts";

export interface ToolServerOptions extends Pick<McpCall, "service" | "elicitsUnanswered"> {
  /** Says whose a request is, and by which id it can be cancelled. It may throw. */
  callerOf(requestId: string | number): McpCall["caller"];
  /** Ends a call, as the client's own cancellation does. */
  signal?: AbortSignal;
  /** The procedures that are tools of their own: those named, or with `true` all. */
  procedures?: string[] | true;
}

type Answer = CallToolResult | InputRequiredResult;

const PROGRESS_EVERY_MS = 5000;
const TO_GO_ON = "Once they have handed back, call this tool again with the same input, and the run goes on.";

/** A client takes a tool without these for destructive, and some then refuse it. */
const ANNOTATIONS: Record<ToolName, Tool["annotations"]> = {
  browser_snapshot: { readOnlyHint: true },
  browser_screenshot: { readOnlyHint: true },
  browser_run: { destructiveHint: true },
  browser_handoff: { destructiveHint: false },
};

/** The rest goes in `_meta`: given `structuredContent`, some clients show the model that in place of the text. */
function asMcpResult({ text, isError, image, code, artifact }: ToolResult): CallToolResult {
  return {
    content: [{ type: "text", text }, ...(image ? [{ type: "image" as const, ...image }] : [])],
    isError,
    ...((code ?? artifact) && { _meta: { "windowseat/code": code, "windowseat/artifact": artifact } }),
  };
}

function describeTool(name: ToolName): Tool {
  const { description, parameters: inputSchema } = TOOLS[name];
  return { name, description, inputSchema, annotations: ANNOTATIONS[name] };
}

function describeProcedure(tool: ProcedureTool): Tool {
  const { name, description, params } = tool;
  const schemas = { inputSchema: plainJsonSchema(params), outputSchema: plainJsonSchema(answerSchemaOf(tool)) };
  return { name, description, ...schemas, annotations: ANNOTATIONS.browser_run };
}

async function callTool(call: McpCall, tool: ToolName, input: unknown): Promise<Answer> {
  if (tool === "browser_snapshot") return asMcpResult(await snapshotAfterHandoff(call, input));
  if (await takeAnswer(call)) return asMcpResult(await snapshotAfterHandoff(call, {}));
  const result = await call.service.call({ ...call.caller, tool, input }, call.signal);
  if (result.isError || result.artifact?.type !== "browser_handoff") return asMcpResult(result);
  const asked = await askPerson(call, result.artifact);
  return "ask" in asked ? asked.ask : asMcpResult(asked);
}

async function callProcedure(call: McpCall, name: string, input: unknown): Promise<Answer> {
  const params = parseOrThrow(paramsSchema, input ?? {}, { subject: "The input is not valid" });
  if (await takeAnswer(call)) {
    const page = await snapshotAfterHandoff(call, {});
    const isHandedBack = page.endedHandoffs?.at(-1)?.state === "handed_back";
    if (!isHandedBack) return asMcpResult({ ...page, isError: true, text: `${page.text}\n${TO_GO_ON}` });
  }
  const run = await call.service.runProcedure({ ...call.caller, name, params }, call.signal);
  const answer = answerOf(run);
  if (run.handoff) {
    const asked = await askPerson(call, run.handoff);
    if ("ask" in asked) return asked.ask;
    answer.message += `\n${asked.text}\n${TO_GO_ON}`;
  }
  const result = { text: JSON.stringify(answer), isError: run.status !== "succeeded", code: run.stop?.code };
  return { ...asMcpResult(result), structuredContent: answer };
}

/** A client that asks for progress takes it as a sign to go on waiting. Returns the function that stops it. */
function sendProgress({ _meta, notify }: McpCall["request"]): () => void {
  const [progressToken, began] = [_meta?.progressToken, Date.now()];
  if (progressToken === undefined) return () => {};
  const timer = setInterval(() => {
    const progress = Math.round((Date.now() - began) / 1000);
    const params = { progressToken, progress, message: `Still at work, after ${progress} s.` };
    notify({ method: "notifications/progress", params }).catch(() => {});
  }, PROGRESS_EVERY_MS);
  return () => clearInterval(timer);
}

/** The low-level server, since the other rewrites schemas and answers bad input in words of its own. */
export function toolServer(options: ToolServerOptions): Server {
  const { service, procedures, elicitsUnanswered } = options;
  const server = new Server(
    { name: "windowseat", version: readManifest().version },
    { capabilities: { tools: {} }, instructions: BROWSER_RULES },
  );
  const procedureTools = async (): Promise<ProcedureTool[]> =>
    procedures
      ? procedureToolsOf((await service.listProcedures({})).procedures, procedures === true ? undefined : procedures)
      : [];

  function prepare(): void {
    try {
      prepareFor(service, options.callerOf("prepare"));
    } catch {
      // A client that names no thread is told so at its first call.
    }
  }

  server.oninitialized = prepare;
  server.setRequestHandler("tools/list", async () => {
    // Revisions without sessions have no handshake, and many clients list the tools anew for each job.
    prepare();
    return { tools: [...TOOL_NAMES.map(describeTool), ...(await procedureTools()).map(describeProcedure)] };
  });
  server.setRequestHandler("tools/call", async ({ params: { name, arguments: input } }, { mcpReq: request }) => {
    const signal = AbortSignal.any([request.signal, ...(options.signal ? [options.signal] : [])]);
    const stopProgress = sendProgress(request);
    try {
      const call = { server, request, service, signal, elicitsUnanswered, caller: options.callerOf(request.id) };
      const tool = isProcedureTool(name) ? (await procedureTools()).find((each) => each.name === name) : undefined;
      return await (tool ? callProcedure(call, tool.procedure, input) : callTool(call, parseToolName(name), input));
    } catch (error) {
      return asMcpResult(errorResult(error));
    } finally {
      stopProgress();
    }
  });
  return server;
}
