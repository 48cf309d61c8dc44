import { Server, type CallToolResult, type Tool } from "@modelcontextprotocol/server";
import {
  answerOf,
  answerSchemaOf,
  errorResult,
  isProcedureTool,
  paramsSchema,
  parseOrThrow,
  parseToolName,
  plainJsonSchema,
  procedureToolsOf,
  TOOL_NAMES,
  TOOLS,
  type BrowserService,
  type Caller,
  type ProcedureRun,
  type ProcedureTool,
  type ToolResult,
} from "@windowseat/protocol";
import { readManifest } from "../manifest.ts";

export interface ToolServerOptions {
  service: BrowserService;
  /** Says whose a request is, and by which id it can be cancelled. It may throw. */
  callerOf(requestId: string | number): Caller & { cancelId?: string };
  /** Ends a call, as the client's own cancellation does. */
  signal?: AbortSignal;
  /** The procedures that are tools of their own: those named, or with `true` all. */
  procedures?: string[] | true;
}

/** The rest goes in `_meta`: given `structuredContent`, some clients show the model that in place of the text. */
function asMcpResult({ text, isError, image, code, artifact }: ToolResult): CallToolResult {
  return {
    content: [{ type: "text", text }, ...(image ? [{ type: "image" as const, ...image }] : [])],
    isError,
    ...((code ?? artifact) && { _meta: { "windowseat/code": code, "windowseat/artifact": artifact } }),
  };
}

function runAsMcpResult(run: ProcedureRun): CallToolResult {
  const { status, stop, handoff } = run;
  const answer = answerOf(run);
  if (handoff)
    answer.message += ` Give the person this link: ${handoff.link} When they have handed back, call this tool again with the same input.`;
  const result = { text: JSON.stringify(answer), isError: status !== "succeeded", code: stop?.code, artifact: handoff };
  return { ...asMcpResult(result), structuredContent: answer };
}

function describeProcedure(tool: ProcedureTool): Tool {
  const { name, description, params } = tool;
  return {
    name,
    description,
    inputSchema: plainJsonSchema(params),
    outputSchema: plainJsonSchema(answerSchemaOf(tool)),
  };
}

/** The low-level server, since the other rewrites schemas and answers bad input in words of its own. */
export function toolServer(options: ToolServerOptions): Server {
  const { service, procedures } = options;
  const server = new Server({ name: "windowseat", version: readManifest().version }, { capabilities: { tools: {} } });
  const procedureTools = async (): Promise<ProcedureTool[]> =>
    procedures
      ? procedureToolsOf((await service.listProcedures({})).procedures, procedures === true ? undefined : procedures)
      : [];

  server.setRequestHandler("tools/list", async () => ({
    tools: [
      ...TOOL_NAMES.map((name) => ({
        name,
        description: TOOLS[name].description,
        inputSchema: TOOLS[name].parameters,
      })),
      ...(await procedureTools()).map(describeProcedure),
    ],
  }));
  server.setRequestHandler("tools/call", async ({ params: { name, arguments: input } }, { mcpReq }) => {
    const signal = AbortSignal.any([mcpReq.signal, ...(options.signal ? [options.signal] : [])]);
    try {
      const caller = options.callerOf(mcpReq.id);
      const tool = isProcedureTool(name) ? (await procedureTools()).find((each) => each.name === name) : undefined;
      if (!tool) return asMcpResult(await service.call({ ...caller, tool: parseToolName(name), input }, signal));
      const params = parseOrThrow(paramsSchema, input ?? {}, { subject: "The input is not valid" });
      return runAsMcpResult(await service.runProcedure({ ...caller, name: tool.procedure, params }, signal));
    } catch (error) {
      return asMcpResult(errorResult(error));
    }
  });
  return server;
}
