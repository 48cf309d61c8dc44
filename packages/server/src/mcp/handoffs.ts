// A handoff over MCP: the link goes to the person where the client can show one, and a snapshot waits for its end.
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  type InputRequiredResult,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { BrowserService, Caller, HandoffRequest, ToolResult } from "@windowseat/protocol";
import { z } from "zod";

/** Under the minute after which most clients give up on a call. */
const WAIT_SECONDS = 45;
const HOW_TO_WAIT = `Call browser_snapshot, which waits up to ${WAIT_SECONDS} s for them and says how it ended, or end your turn.`;

const capabilitiesSchema = z.object({ elicitation: z.object({ url: z.object({}) }) });
const answerSchema = z.object({ person: z.object({ action: z.enum(["accept", "decline", "cancel"]) }) });

export const offersUrlElicitation = (capabilities: unknown): boolean =>
  capabilitiesSchema.safeParse(capabilities).success;

export interface McpCall {
  server: Server;
  request: ServerContext["mcpReq"];
  service: BrowserService;
  caller: Caller & { cancelId?: string };
  signal: AbortSignal;
  /** The client can be asked to open a link, but its answer would go to another instance of the server. */
  elicitsUnanswered?: boolean;
}

/** A snapshot that meets a handoff waits a while for its end. */
export async function snapshotAfterHandoff(call: McpCall, input: unknown): Promise<ToolResult> {
  const { service, caller, signal } = call;
  const snapshot = (): Promise<ToolResult> => service.call({ ...caller, tool: "browser_snapshot", input }, signal);
  const first = await snapshot();
  if (first.code !== "in_handoff") return first;
  const { handoffs } = await service.listThreadHandoffs({ threadId: caller.threadId, userId: caller.userId }, signal);
  const open = handoffs.find(({ thread }) => thread === caller.threadId);
  if (open && (await service.readHandoff({ id: open.id, wait: WAIT_SECONDS }, signal)).state === "open")
    return { text: `The person still has the browser. ${HOW_TO_WAIT}`, isError: true, code: "in_handoff" };
  return snapshot();
}

/** Whether this call is the client's answer to `askPerson`. If the person would not open the link, the handoff ends. */
export async function takeAnswer({ request, service, caller, signal }: McpCall): Promise<boolean> {
  const id = request.requestState();
  if (id === undefined) return false;
  const { handoffs } = await service.listThreadHandoffs({ threadId: caller.threadId, userId: caller.userId }, signal);
  const open = handoffs.find((handoff) => handoff.id === id && !handoff.takenOver);
  const isAccepted = answerSchema.safeParse(request.inputResponses).data?.person.action === "accept";
  if (open && !isAccepted) await service.endHandoff({ id: open.id, state: "declined" });
  return true;
}

/** Gets the link to the person: through the client if it can, and else in words for the model to pass on. */
export async function askPerson(
  call: McpCall,
  handoff: HandoffRequest,
): Promise<{ ask: InputRequiredResult } | ToolResult> {
  const { server, request, signal } = call;
  const { id, reason: message, link: url, expiresAt } = handoff;
  if (call.elicitsUnanswered) {
    const params = { mode: "url", elicitationId: id, message, url };
    request
      .send({ method: "elicitation/create", params }, { signal, timeout: Date.parse(expiresAt) - Date.now() })
      .catch(() => {});
    return snapshotAfterHandoff(call, {});
  }
  if (offersUrlElicitation(Object(request.envelope)[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities()))
    return {
      ask: inputRequired({ inputRequests: { person: inputRequired.elicitUrl({ message, url }) }, requestState: id }),
    };
  const text = `The browser is waiting for the person. Give them this link, which works until ${expiresAt}:\n${url}\n${HOW_TO_WAIT}`;
  return { text, isError: false, artifact: handoff };
}
