import {
  describeEnding,
  requestOf,
  type BrowserService,
  type GivenInput,
  type Handoff,
  type ToolResult,
} from "@windowseat/protocol";
import type { Attempt } from "./call-order.ts";

/** A tool's call, as it goes to the service. */
export interface ServiceCall {
  service: BrowserService;
  request: GivenInput<"call">;
  signal: AbortSignal | undefined;
}

/** Reads the page under an id that follows from the call's, so that a replay of the call gets the same answer. */
export function snapshotAfter({ service, request, signal }: ServiceCall, suffix: string): Promise<ToolResult> {
  const callId = request.callId && `${request.callId}|${suffix}`;
  return service.call({ ...request, tool: "browser_snapshot", input: {}, callId }, signal);
}

export const NOT_PAUSED =
  "The browser is waiting for the person, and the application has the link for them. Tell them what to do there, and end your turn. " +
  "The other browser tools are locked until they hand it back; the first call after that says how it ended.";

/** A link is a key to a signed-in window. The artifact takes it to the application, and no model is sent that. */
export function withoutLink(result: ToolResult): ToolResult {
  return !result.isError && result.artifact?.type === "browser_handoff" ? { ...result, text: NOT_PAUSED } : result;
}

/** The service tells of an ending once, to whichever call comes first, and that may not have been this one. */
export function withEnding(page: ToolResult, handoff: Handoff, before = ""): ToolResult {
  const isTold = page.endedHandoffs?.some(({ id }) => id === handoff.id);
  const lead = isTold ? before : `${before}${describeEnding(handoff)}\n`;
  const { artifact } = page;
  return {
    ...page,
    text: lead + page.text,
    artifact: artifact?.type === "browser_view" ? { ...artifact, at: artifact.at + lead.length } : artifact,
  };
}

/** `browser_handoff` in a graph that can pause. All of it runs again on each resume. */
export async function handOff({ service, request, signal }: ServiceCall): Promise<Attempt> {
  const opened = await service.call(request, signal);
  if (opened.isError || opened.artifact?.type !== "browser_handoff") return { result: opened, barredBy: "failed" };
  const handoff = await service.readHandoff({ id: opened.artifact.id }, signal);
  if (handoff.state === "open") return { pausedOn: requestOf(handoff) };
  const page = await snapshotAfter({ service, request, signal }, "page");
  return {
    // A take-over has followed. The service tells both endings when that is over.
    result: page.code === "in_handoff" ? page : withEnding(page, handoff),
    barredBy: handoff.state === "handed_back" ? undefined : `ended as ${handoff.state}`,
  };
}
