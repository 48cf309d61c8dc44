// What the middlewares that can end a job have in common.
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { outcomeSchema, type Outcome } from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import { z } from "zod";
import type { BrowserBinding } from "../binding.ts";
import { callIdOf } from "../langgraph.ts";
import { callerOfAgent } from "../tools/branch.ts";
import { handoffLeftOpen, resultsOf, stepsOf, viewIn } from "./history.ts";
import type { Job } from "./job.ts";

const MOST_STEPS_TOLD = 15;

/** `outcome` is null until the job has ended. */
export const outcomeState = z.object({ outcome: outcomeSchema.nullish() });

export type Ending = Pick<Outcome, "status" | "reason" | "summary"> & { evidence?: Partial<Outcome["evidence"]> };

/** For `beforeAgent`: forgets the last job's outcome, and takes back a window that it left to a person. */
export async function beginJob(binding: BrowserBinding, last: Outcome | null | undefined): Promise<{ outcome: null }> {
  if (last?.handoff) {
    const ending = { state: "handed_back" as const, note: "They sent a new message." };
    // If the service is away, the job's first call says so.
    await (async () => binding.service().endHandoff({ id: last.handoff?.id ?? "", ...ending }))().catch(
      () => undefined,
    );
  }
  return { outcome: null };
}

/** An escalation stands even if there is no window to give. */
async function handOver({ binding, messages, config }: Job, reason: string): Promise<Outcome["handoff"]> {
  if (resultsOf(messages).length === 0) return undefined;
  try {
    const options = { callId: callIdOf(config, "escalation"), signal: config.signal };
    const input = { reason: shortened(reason, 1500) };
    const { artifact } = await binding
      .service()
      .call(
        { ...(await callerOfAgent(binding, config)), tool: "browser_handoff", input, callId: options.callId },
        options.signal,
      );
    return artifact?.type === "browser_handoff" ? artifact : undefined;
  } catch {
    return undefined;
  }
}

const textIn = (result: BaseMessage | undefined, key: "thread" | "callId"): string | undefined =>
  z.object({ [key]: z.string() }).safeParse(result?.response_metadata).data?.[key];

/** The timeline is for people to look at, so a job ends whether or not this reaches it. */
async function noteInTimeline({ binding, config }: Job, { status, summary }: Outcome): Promise<void> {
  const note = async (): Promise<unknown> =>
    binding
      .service()
      .noteOutcome({ ...(await callerOfAgent(binding, config)), status, summary: shortened(summary, 1500) });
  await note().catch(() => {});
}

export async function outcomeOf(job: Job, { evidence, ...ending }: Ending): Promise<Outcome> {
  const results = resultsOf(job.messages);
  const url = results.map(viewIn).findLast(Boolean)?.url;
  const leavesWindow = ending.status === "escalated" && ending.reason !== "question";
  const alreadyOpen = ending.reason === "handoff" ? handoffLeftOpen(results) : undefined;
  const outcome = {
    ...ending,
    evidence: { url, steps: stepsOf(job.messages), ...evidence },
    thread: textIn(results.at(-1), "thread") ?? String(job.config.configurable?.thread_id ?? ""),
    calls: results.flatMap((result) => textIn(result, "callId") ?? []),
    handoff: alreadyOpen ?? (leavesWindow ? await handOver(job, ending.summary) : undefined),
  };
  if (results.length > 0) await noteInTimeline(job, outcome);
  return outcome;
}

/** The link stays in the outcome: it is a key to a signed-in window, and the next job's model reads this message. */
export function lastWord({ summary, handoff }: Outcome): AIMessage {
  const offer = handoff ? "\n\nThe browser is yours, where the job stopped." : "";
  return new AIMessage({ id: crypto.randomUUID(), content: summary + offer });
}

/** For `wrapModelCall`, in place of the model's turn. A jump from `beforeModel` would skip every `afterAgent`. */
export async function endJob(job: Job, ending: Ending): Promise<Command> {
  const steps = stepsOf(job.messages);
  const earlier = steps.length > MOST_STEPS_TOLD ? [`${steps.length - MOST_STEPS_TOLD} earlier steps`] : [];
  const done = [...earlier, ...steps.slice(-MOST_STEPS_TOLD)].map((step) => `- ${step}`).join("\n");
  const summary = `${ending.summary}\n\n${done ? `What was done:\n${done}` : "Nothing was done in the browser."}`;
  const outcome = await outcomeOf(job, { ...ending, summary });
  return new Command({ update: { outcome, messages: [lastWord(outcome)] } });
}
