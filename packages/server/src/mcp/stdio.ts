import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { LIMITS } from "@windowseat/protocol";
import { toolServer, type ToolServerOptions } from "./tool-server.ts";

/** Serves the tools on this process's stdin and stdout, and resolves when the client has gone. */
export function serveMcpStdio(options: ToolServerOptions): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: LIMITS.requestBytes });
  serveStdio(() => toolServer(options), { transport });
  return new Promise((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
  });
}
