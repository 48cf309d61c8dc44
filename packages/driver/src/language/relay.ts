import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { CdpTransport } from "@windowseat/protocol";
import { WebSocketServer } from "ws";
import { parseMessage } from "../cdp/wire.ts";

export interface Relay {
  url: string;
  close(): void;
}

/**
 * Stagehand's SDK can only dial a WebSocket. This one is on loopback, has a token that never enters the browser,
 * refuses whatever names an origin, as every page must, and stops listening once it is taken.
 */
export async function openRelay(transport: CdpTransport): Promise<Relay> {
  const path = `/${randomUUID()}`;
  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((request) => request.destroy());
  server.on("upgrade", (request, stream, head) => {
    if (!server.listening || request.url !== path || request.headers.origin !== undefined) return void stream.destroy();
    server.close();
    sockets.handleUpgrade(request, stream, head, (socket) => {
      transport.onmessage = (message) => socket.send(JSON.stringify(message));
      transport.onclose = () => socket.terminate();
      socket.on("error", () => socket.terminate());
      socket.on("message", (data: Buffer) => {
        const message = parseMessage(data.toString());
        if (message) transport.send(message);
      });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `ws://127.0.0.1:${typeof address === "object" ? address?.port : ""}${path}`,
    close() {
      server.close().closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      transport.close();
    },
  };
}
