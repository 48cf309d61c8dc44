import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { createMcpHandler, isLegacyRequest } from "@modelcontextprotocol/server";
import {
  callerSchema,
  LIMITS,
  parseOrThrow,
  WindowseatError,
  type BrowserService,
  type Caller,
} from "@windowseat/protocol";
import { Hono } from "hono";
import { toolServer, type ToolServerOptions } from "./tool-server.ts";

const SESSION_HEADER = "mcp-session-id";

/** Node reads each byte of a header as one character. */
function idHeader(headers: Headers, name: string): string | undefined {
  const bytes = Buffer.from(headers.get(name) ?? "", "latin1");
  if (isUtf8(bytes)) return bytes.toString() || undefined;
  throw new WindowseatError("bad_input", `The header ${name} is not UTF-8. Send the id's UTF-8 bytes.`);
}

function callerOf(headers: Headers): Caller {
  const session = headers.get(SESSION_HEADER);
  const threadId = idHeader(headers, "X-Thread-Id") ?? (session && `mcp-${session}`);
  if (!threadId) throw new WindowseatError("no_thread", "The call names no thread. Send the header X-Thread-Id.");
  const caller = { threadId, userId: idHeader(headers, "X-User-Id") };
  return parseOrThrow(callerSchema, caller, { subject: "X-Thread-Id and X-User-Id" });
}

/** `?procedures` alone asks for all of them, and `?procedures=a,b` for those. */
function proceduresIn(url = ""): ToolServerOptions["procedures"] {
  const names = URL.parse(url)?.searchParams.get("procedures") ?? undefined;
  return names === "" || names?.split(",");
}

/** A session is only a name for a thread. Nothing is kept for it, so it needs no expiry and outlasts a restart. */
export function mcpRoutes(service: BrowserService): Hono {
  const limit = { maxRequestBodySize: LIMITS.requestBytes };

  const handler = createMcpHandler(({ requestInfo }) => {
    const headers = requestInfo?.headers ?? new Headers();
    const idOf = (request: unknown): string => JSON.stringify([headers.get(SESSION_HEADER), request]);
    const server = toolServer({
      service,
      callerOf: (id) => ({ ...callerOf(headers), cancelId: idOf(id) }),
      signal: requestInfo?.signal,
      procedures: proceduresIn(requestInfo?.url),
    });
    // A cancellation comes in a request of its own, and so to another instance than the call did.
    server.setNotificationHandler("notifications/cancelled", async ({ params }) => {
      await service.cancelCall({ ...callerOf(headers), callId: idOf(params.requestId) });
    });
    return server;
  }, limit);

  return new Hono().all("/", async (c) => {
    const request = c.req.raw;
    if (request.headers.has(SESSION_HEADER)) return handler.fetch(request);
    if (await isLegacyRequest(request, undefined, limit)) {
      const response = await handler.fetch(request);
      response.headers.set(SESSION_HEADER, randomUUID());
      return response;
    }
    // Revisions from 2026-07-28 have no sessions. Refused here, a client that negotiates falls back to one that has.
    callerOf(request.headers);
    return handler.fetch(request);
  });
}
