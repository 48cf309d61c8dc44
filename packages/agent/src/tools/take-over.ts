import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { requestOf, type BrowserService, type Caller, type CallOptions, type ToolResult } from "@windowseat/protocol";
import { z } from "zod";
import type { Outcome } from "./call-order.ts";
import { withEnding } from "./handoff.ts";

/** A call that met a take-over. `said` is the service's answer, which tells how far the call got. */
export interface StoppedCall {
  handoffId: string;
  said: string;
}

const interruptSchema = z.object({ id: z.string(), stopped: z.object({ callId: z.string(), said: z.string() }) });

const resumingSchema = z.object({
  __pregel_resuming: z.literal(true),
  __pregel_checkpointer: z.custom<BaseCheckpointSaver>(Boolean),
  thread_id: z.unknown(),
  checkpoint_ns: z.string(),
  checkpoint_map: z.record(z.string(), z.string()),
});

export function stoppedIn({ code, artifact, text }: ToolResult): StoppedCall | undefined {
  return code === "in_handoff" && artifact?.type === "browser_handoff"
    ? { handoffId: artifact.id, said: text }
    : undefined;
}

/** The values on which this step paused before the graph was resumed. */
export async function earlierInterrupts(config: RunnableConfig): Promise<unknown[]> {
  const task = resumingSchema.safeParse(config.configurable).data;
  if (!task) return [];
  const graph = task.checkpoint_ns.split("|").slice(0, -1).join("|");
  const saved = await task.__pregel_checkpointer.getTuple({
    configurable: { thread_id: task.thread_id, checkpoint_ns: graph, checkpoint_id: task.checkpoint_map[graph] },
  });
  return (saved?.pendingWrites ?? [])
    .flatMap(([, channel, written]) => (channel === "__interrupt__" ? written : []))
    .map((written) => z.object({ value: z.unknown() }).safeParse(written).data?.value);
}

/**
 * Whether this call paused on a take-over before the graph was resumed. The service keeps no record of a call that it
 * refused, and would run it now, so this is read from the interrupt, which outlives a restart.
 */
export async function stoppedEarlier(config: RunnableConfig, callId?: string): Promise<StoppedCall | undefined> {
  const own = (await earlierInterrupts(config))
    .flatMap((value) => interruptSchema.safeParse(value).data ?? [])
    .find(({ stopped }) => stopped.callId === callId);
  return own && { handoffId: own.id, said: own.stopped.said };
}

/** Pauses while the person holds the window. Afterwards it shows the page, and never runs the call again. */
export async function awaitTakeOver(
  service: BrowserService,
  caller: Caller,
  { handoffId, said }: StoppedCall,
  { callId = "", signal }: CallOptions,
): Promise<Outcome> {
  const handoff = await service.handoff(handoffId, 0, signal);
  if (handoff.state === "open") return { pausedOn: { ...requestOf(handoff), stopped: { callId, said } } };
  const options = { callId: callId ? `${callId}|after ${handoffId}` : undefined, signal };
  const page = await service.call(caller, "browser_snapshot", {}, options);
  const again = stoppedIn(page);
  if (again) return awaitTakeOver(service, caller, { ...again, said }, { callId, signal });
  const lead = `${said}\nThat wait is over, and the call was not run again. Decide from the page what is left to do.\n`;
  return {
    result: { ...withEnding(page, handoff, lead), isError: true, code: page.code ?? "cancelled" },
    barredBy: "let a person change the page",
  };
}
