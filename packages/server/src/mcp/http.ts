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
import { z } from "zod";
import { only, userOf, type Holder } from "../access.ts";
import { offersUrlElicitation } from "./handoffs.ts";
import { Sessions } from "./sessions.ts";
import { toolServer, type ToolServerOptions } from "./tool-server.ts";

const SESSION_HEADER = "mcp-session-id";
/** Ends the id of a session whose client can open a link, since any node may get its next request. */
const ELICITS = ".url";

const messageSchema = z.object({
  method: z.string(),
  params: z
    .object({ clientInfo: z.object({ name: z.string() }), capabilities: z.unknown() })
    .optional()
    .catch(undefined),
});

/** Node reads each byte of a header as one character. */
function idHeader(headers: Headers, name: string): string | undefined {
  const bytes = Buffer.from(headers.get(name) ?? "", "latin1");
  if (isUtf8(bytes)) return bytes.toString() || undefined;
  throw new WindowseatError("bad_input", `The header ${name} is not UTF-8. Send the id's UTF-8 bytes.`);
}

function callerOf(headers: Headers, holder: Holder, sessions: Sessions): Caller {
  const session = headers.get(SESSION_HEADER);
  const threadId = idHeader(headers, "X-Thread-Id") ?? (session && sessions.threadOf(session));
  if (!threadId) throw new WindowseatError("no_thread", "The call names no thread. Send the header X-Thread-Id.");
  const caller = { threadId, userId: userOf(holder, idHeader(headers, "X-User-Id")) };
  return parseOrThrow(callerSchema, caller, { subject: "X-Thread-Id and X-User-Id" });
}

/** `?procedures` alone asks for all of them, and `?procedures=a,b` for those. */
function proceduresIn(url: string): ToolServerOptions["procedures"] {
  const names = new URL(url).searchParams.get("procedures") ?? undefined;
  return names === "" || names?.split(",");
}

function serve(service: BrowserService, request: Request, caller: () => Caller): Promise<Response> {
  const session = request.headers.get(SESSION_HEADER);
  const idOf = (id: unknown): string => JSON.stringify([session, id]);
  const handler = createMcpHandler(
    () => {
      const server = toolServer({
        service,
        callerOf: (id) => ({ ...caller(), cancelId: idOf(id) }),
        signal: request.signal,
        procedures: proceduresIn(request.url),
        elicitsUnanswered: session?.endsWith(ELICITS),
      });
      // A cancellation comes in a request of its own, and so to another instance than the call did.
      server.setNotificationHandler("notifications/cancelled", async ({ params }) => {
        await service.cancelCall({ ...caller(), callId: idOf(params.requestId) });
      });
      return server;
    },
    { maxRequestBodySize: LIMITS.requestBytes },
  );
  return handler.fetch(request);
}

/** A session needs nothing to be kept for it, so it has no expiry, and outlasts a restart. */
export function mcpRoutes(service: BrowserService): Hono {
  const sessions = new Sessions();
  return new Hono().all("/", only("backend", "user"), async (c) => {
    const [request, holder, session] = [c.req.raw, c.get("holder"), c.req.header(SESSION_HEADER)];
    const caller = (): Caller => callerOf(request.headers, holder, sessions);
    if (session !== undefined && request.method === "DELETE") return (sessions.close(session), c.body(null, 200));
    const message = messageSchema.safeParse(
      await request
        .clone()
        .json()
        .catch(() => undefined),
    ).data;
    if (session !== undefined) {
      if (message?.method === "tools/list") sessions.noteListing(session);
      if (message?.method === "tools/call") sessions.noteCall(session);
      return serve(service, request, caller);
    }
    // Revisions from 2026-07-28 have no sessions. Refused here, a client that negotiates falls back to one that has.
    if (!(await isLegacyRequest(request, undefined, { maxRequestBodySize: LIMITS.requestBytes })))
      return (caller(), serve(service, request, caller));
    const opened = randomUUID() + (offersUrlElicitation(message?.params?.capabilities) ? ELICITS : "");
    sessions.open(opened, JSON.stringify([holder.id, c.req.header("X-User-Id"), message?.params?.clientInfo.name]));
    const response = await serve(service, request, caller);
    response.headers.set(SESSION_HEADER, opened);
    return response;
  });
}
