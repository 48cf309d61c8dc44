import { Server, type CallToolResult } from "@modelcontextprotocol/server";
import { errorResult, parseToolName, TOOL_NAMES, TOOLS, type ToolName, type ToolResult } from "@windowseat/protocol";
import { readManifest } from "../manifest.ts";

export type CallTool = (
  tool: ToolName,
  input: unknown,
  request: { id: string | number; signal: AbortSignal },
) => Promise<ToolResult>;

/** The rest goes in `_meta`: given `structuredContent`, some clients show the model that in place of the text. */
function asMcpResult({ text, isError, image, code, artifact }: ToolResult): CallToolResult {
  return {
    content: [{ type: "text", text }, ...(image ? [{ type: "image" as const, ...image }] : [])],
    isError,
    ...((code ?? artifact) && { _meta: { "windowseat/code": code, "windowseat/artifact": artifact } }),
  };
}

/** The low-level server, since the other rewrites schemas and answers bad input in words of its own. */
export function toolServer(call: CallTool): Server {
  const server = new Server({ name: "windowseat", version: readManifest().version }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({
    tools: TOOL_NAMES.map((name) => ({
      name,
      description: TOOLS[name].description,
      inputSchema: TOOLS[name].parameters,
    })),
  }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq: { id, signal } }) => {
    try {
      return asMcpResult(await call(parseToolName(params.name), params.arguments, { id, signal }));
    } catch (error) {
      return asMcpResult(errorResult(error));
    }
  });
  return server;
}
